//! The controls, taught on the levels that first need them.

use marble_core::Direction::{Down, Left, Right, Up};
use marble_core::Status;

use crate::input::Action;
use crate::locale::{Words, say};
use crate::model::game::{Game, Origin};
use crate::panels::prompts::Prompts;
use crate::ui::interface::Element;
use crate::ui::theme::*;

/// Stands in a sentence for a key, so that a translation can put the keys where it likes.
const KEY_PLACES: [&str; 2] = ["\u{E000}", "\u{E001}"];

pub(super) fn lesson(game: &Game, prompts: &Prompts) -> Option<Element> {
    let Origin::Chapter(chapter, index) = &game.origin else { return None };
    let device = if prompts.pointing.0 { "mouse" } else { "keys" };
    let [first, second] = KEY_PLACES;
    let (sentence, keys): (Words, [&[Action]; 2]) = match chapter.ids(*index)? {
        _ if game.session().status() != Status::Playing => return None,
        ("first-rolls", "first-tilt" | "corner") => (
            say!("lesson-tilt", device = device, keys = first),
            [&[Action::Tilt(Up), Action::Tilt(Left), Action::Tilt(Down), Action::Tilt(Right)], &[]],
        ),
        ("first-rolls", "wrong-turn") => {
            (say!("lesson-undo", device = device, key = first), [&[Action::Undo], &[]])
        }
        ("first-rolls", "stepping-stones") => (
            say!("lesson-ghosts", device = device, nudge = first, hint = second),
            [&[Action::Nudge], &[Action::Hint]],
        ),
        _ => return None,
    };
    let mut line = row(6.0).centred().announced();
    if !sentence.contains(first) {
        line = line.child(icon(Icon::Mouse, 18.0).coloured(ACCENT));
    }
    for part in
        sentence.split_inclusive(|it: char| KEY_PLACES.iter().any(|place| place.contains(it)))
    {
        let place = KEY_PLACES.iter().position(|place| part.ends_with(place));
        let words = part.trim_end_matches(first).trim_end_matches(second).trim();
        line = line
            .children((!words.is_empty()).then(|| label(words).unbroken().coloured(ACCENT)))
            .children(
                place.iter().flat_map(|&place| keys[place]).map(|&action| prompts.key(action)),
            );
    }
    Some(line)
}
