//! The controls, taught on the levels that first need them.

use marble_core::Direction::{Down, Left, Right, Up};
use marble_core::Status;

use crate::input::Action;
use crate::locale::{Words, say};
use crate::model::game::{Game, Origin};
use crate::panels::prompts::Prompts;
use crate::ui::interface::Element;
use crate::ui::theme::*;

/// Stands in a sentence for the keys, so that a translation can put them where it likes.
const KEYS: &str = "\u{E000}";

pub(super) fn teach(game: &Game, prompts: &Prompts) -> Option<Element> {
    let Origin::Chapter(chapter, index) = &game.origin else { return None };
    let (device, symbol) = match prompts.pointing.0 {
        _ if prompts.is_touch() => ("touch", Icon::Pointer),
        true => ("mouse", Icon::Mouse),
        false => ("keys", Icon::Keyboard),
    };
    let (sentence, actions): (Words, &[Action]) = match chapter.ids(*index)? {
        _ if game.session().status() != Status::Playing => return None,
        ("first-rolls", "first-tilt" | "corner") => (
            say!("lesson-tilt", device = device, keys = KEYS),
            &[Up, Left, Down, Right].map(Action::Tilt),
        ),
        ("first-rolls", "wrong-turn") => {
            (say!("lesson-undo", device = device, key = KEYS), &[Action::Undo])
        }
        ("first-rolls", "stepping-stones") => {
            (say!("lesson-help", device = device, key = KEYS), &[Action::Help])
        }
        _ => return None,
    };
    let words = |part: &str| (!part.trim().is_empty()).then(|| label(part.trim()).coloured(ACCENT));
    let line = row(6.0).centred().announced();
    Some(match sentence.split_once(KEYS) {
        Some((before, after)) => line
            .children(words(before))
            .children(actions.iter().map(|&it| prompts.key(it)))
            .children(words(after)),
        None => line.child(icon(symbol, 18.0).coloured(ACCENT)).children(words(&sentence)),
    })
}
