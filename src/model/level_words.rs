//! A level's name, note and hint in the player's language. What is stored or shared keeps its own words.

use marble_core::Level;

use super::campaign::CHAPTERS;
use crate::locale::{Language, level_text};

/// A text of `level`, if that is one of the campaign's, also from a replay or a saved game. None in
/// English, whose words the level itself holds.
fn translated(level: &Level, field: &str, text: fn(&Level) -> &str) -> Option<String> {
    if Language::current() == Language::ENGLISH {
        return None;
    }
    let is_it = |known: &Level| text(known) == text(level) && known.board() == level.board();
    CHAPTERS.iter().find_map(|chapter| {
        level_text(field, chapter.ids(chapter.levels.iter().position(is_it)?)?.1)
    })
}

pub fn shown_name(level: &Level) -> String {
    let generated =
        super::daily::translated(level.name()).or_else(|| super::endless::translated(level.name()));
    generated
        .map(String::from)
        .or_else(|| translated(level, "name", Level::name))
        .unwrap_or_else(|| level.name().to_owned())
}

pub fn shown_note(level: &Level) -> String {
    translated(level, "note", Level::note).unwrap_or_else(|| level.note().to_owned())
}

pub fn shown_hint(level: &Level) -> String {
    translated(level, "hint", Level::hint).unwrap_or_else(|| level.hint().to_owned())
}
