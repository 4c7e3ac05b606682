//! Levels, packs and replays as tidy RON: one row a line, and `\n` on every platform.

use std::slice;

use crate::formats::version_for;
use crate::limits::MAX_FILE_BYTES;
use crate::{Level, LevelError, Pack, Replay, format_moves};

const INDENT: &str = "    ";

pub(super) fn quoted(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if crate::printable(letter.encode_utf8(&mut [0; 4])).starts_with(letter) => {
            letter.to_string()
        }
        _ => letter.escape_default().to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// A field's name and, unless it may be left out, its value.
type Field = (&'static str, Option<String>);

fn text_field(name: &'static str, text: &str) -> Field {
    (name, (!text.is_empty()).then(|| quoted(text)))
}

pub(super) fn optional_fields(level: &Level) -> [Field; 4] {
    [
        text_field("name", level.name()),
        text_field("author", level.author()),
        text_field("note", level.note()),
        ("move_limit", level.move_limit().map(|limit| limit.to_string())),
    ]
}

/// `items`, one a line and indented, between `open` and `close`.
fn block(open: &str, items: impl IntoIterator<Item = String>, close: &str) -> String {
    let line = |item: String| format!("{INDENT}{},\n", item.replace('\n', &format!("\n{INDENT}")));
    format!("{open}\n{}{close}", items.into_iter().map(line).collect::<String>())
}

fn record(name: &str, fields: impl IntoIterator<Item = Field>) -> String {
    let present =
        fields.into_iter().filter_map(|(name, value)| Some(format!("{name}: {}", value?)));
    block(&format!("{name}("), present, ")")
}

fn file(name: &str, levels: &[Level], fields: impl IntoIterator<Item = Field>) -> String {
    record(name, [("version", Some(version_for(levels).to_string()))].into_iter().chain(fields))
        + "\n"
}

fn level_fields(level: &Level) -> impl Iterator<Item = Field> {
    let rows = block("[", level.board().grid().to_rows().iter().map(|row| quoted(row)), "]");
    optional_fields(level).into_iter().chain([("rows", Some(rows))])
}

impl Level {
    /// The text of a level file.
    pub fn to_ron(&self) -> String {
        file("Level", slice::from_ref(self), level_fields(self))
    }
}

impl Pack {
    /// The text of a pack file, unless that would be too large to read back.
    pub fn to_ron(&self) -> Result<String, LevelError> {
        let levels = self.levels().iter().map(|level| record("Level", level_fields(level)));
        let levels = ("levels", Some(block("[", levels, "]")));
        let text = file(
            "Pack",
            self.levels(),
            [text_field("name", self.name()), text_field("author", self.author()), levels],
        );
        if text.len() > MAX_FILE_BYTES { Err(LevelError::PackTooLarge) } else { Ok(text) }
    }
}

impl Replay {
    /// The text of a replay file.
    pub fn to_ron(&self) -> String {
        let level = ("level", Some(record("Level", level_fields(self.level()))));
        file(
            "Replay",
            slice::from_ref(self.level()),
            [level, ("moves", Some(quoted(&format_moves(self.moves()))))],
        )
    }
}
