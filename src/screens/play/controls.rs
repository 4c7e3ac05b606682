//! The controls, taught on the levels that first need them.

use marble_core::Direction::{Down, Left, Right, Up};
use marble_core::{Status, Tile};

use crate::input::Action;
use crate::locale::{Words, say};
use crate::model::game::{Game, Origin};
use crate::model::saving::{Preferences, Saved};
use crate::panels::prompts::Prompts;
use crate::ui::interface::Element;
use crate::ui::theme::*;
use bevy::prelude::*;

/// Stands in a sentence for the keys, so that a translation can put them where it likes.
const KEYS: &str = "\u{E000}";

pub(super) fn teach(game: &Game, prompts: &Prompts) -> Option<Element> {
    let Origin::Chapter(chapter, index) = &game.origin else { return None };
    let (device, _) = device_of(prompts);
    let (sentence, actions): (Words, &[Action]) = match chapter.ids(*index)? {
        _ if game.session().status() != Status::Playing => return None,
        ("first-rolls", "first-tilt" | "corner") => return Some(how_to_tilt(prompts)),
        ("first-rolls", "wrong-turn") => {
            (say!("lesson-undo", device = device, key = KEYS), &[Action::Undo])
        }
        ("first-rolls", "stepping-stones") => {
            (say!("lesson-help", device = device, key = KEYS), &[Action::Help])
        }
        _ => return None,
    };
    Some(with_keys(&sentence, actions, prompts))
}

/// For someone who has come by a link or a file, and so has seen no first level.
pub(super) fn welcome(game: &Game, saved: &Saved, prompts: &Prompts) -> Option<Element> {
    let is_new =
        !prompts.settings.knows_how_to_play && saved.progress().wins() == 0 && !game.is_test_run();
    let blues = game.level().board().grid().count(Tile::Blue);
    is_new.then(|| {
        column(0.0)
            .centred()
            .announced()
            .children([body(say!("goal", blues = blues)).centred(), how_to_tilt(prompts)])
    })
}

pub(super) fn note_the_first_move(game: Res<Game>, mut settings: ResMut<Preferences>) {
    if !settings.knows_how_to_play && (game.session().move_count() > 0 || game.can_redo()) {
        settings.knows_how_to_play = true;
    }
}

fn how_to_tilt(prompts: &Prompts) -> Element {
    let sentence = say!("lesson-tilt", device = device_of(prompts).0, keys = KEYS);
    with_keys(&sentence, &[Up, Left, Down, Right].map(Action::Tilt), prompts)
}

/// As an argument, which messages select on, and as a picture.
fn device_of(prompts: &Prompts) -> (&'static str, Icon) {
    match prompts.pointing.0 {
        _ if prompts.is_touch() => ("touch", Icon::Pointer),
        true => ("mouse", Icon::Mouse),
        false => ("keys", Icon::Keyboard),
    }
}

fn with_keys(sentence: &str, actions: &[Action], prompts: &Prompts) -> Element {
    let words = |part: &str| (!part.trim().is_empty()).then(|| label(part.trim()).coloured(ACCENT));
    let line = row(6.0).centred().announced();
    match sentence.split_once(KEYS) {
        Some((before, after)) => line
            .children(words(before))
            .children(actions.iter().map(|&it| prompts.key(it)))
            .children(words(after)),
        None => {
            line.child(icon(device_of(prompts).1, 18.0).coloured(ACCENT)).children(words(sentence))
        }
    }
}
