//! The controls, taught on the levels that first need them.

use marble_core::Direction::{Down, Left, Right, Up};
use marble_core::Status;

use crate::game::{Game, Origin};
use crate::input::{Action, Device, Prompts};
use crate::interface::Element;
use crate::theme::*;

pub(super) fn lesson(game: &Game, prompts: &Prompts) -> Option<Element> {
    let words = |text: &str| label(text).unbroken().coloured(ACCENT);
    let by_mouse = *prompts.device == Device::Mouse;
    let line = row(6.0).centred();
    let press = |action: Action, what: &str| {
        row(6.0).children([
            words(if by_mouse { "Click" } else { "Press" }),
            prompts.key(action),
            words(what),
        ])
    };
    Some(match (game.level().name(), &game.origin) {
        (_, origin) if !matches!(origin, Origin::Chapter(..)) => return None,
        _ if game.session().status() == Status::Won => return None,
        ("First Tilt" | "Corner", _) if by_mouse => line.children([
            icon(Icon::Mouse, 18.0).coloured(ACCENT),
            words("Drag across the board, or click its edge, to tilt"),
        ]),
        ("First Tilt" | "Corner", _) => {
            let keys =
                [Up, Left, Down, Right].map(|direction| prompts.key(Action::Tilt(direction)));
            line.child(words("Press")).children(keys).child(words("to tilt"))
        }
        ("Wrong Turn", _) => line.child(press(Action::Undo, "to take back a move")),
        ("Stepping Stones", _) => line.children([
            press(Action::Hint, "for a ghost of the next move, or"),
            prompts.key(Action::Route),
            words("for the route"),
        ]),
        _ => return None,
    })
}
