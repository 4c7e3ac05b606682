//! Levels, packs and replays as tidy RON: one row a line, and `\n` on every platform.

use std::slice;

use crate::formats::{version_for, version_of_pack};
use crate::limits::MAX_FILE_BYTES;
use crate::{Attempt, Level, LevelError, Pack, Replay, Results, format_moves};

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
pub(super) type Field = (&'static str, Option<String>);

fn text_field(name: &'static str, text: &str) -> Field {
    (name, (!text.is_empty()).then(|| quoted(text)))
}

pub(super) fn optional_fields(level: &Level) -> [Field; 7] {
    let events = Vec::from_iter(level.idea().iter().map(|event| quoted(&event.to_string())));
    [
        text_field("name", level.name()),
        text_field("author", level.author()),
        text_field("note", level.note()),
        text_field("hint", level.hint()),
        text_field("place", level.place()),
        ("move_limit", level.move_limit().map(|limit| limit.to_string())),
        ("idea", (!events.is_empty()).then(|| format!("[{}]", events.join(", ")))),
    ]
}

pub(super) fn pack_fields(pack: &Pack) -> [Field; 6] {
    [
        text_field("name", pack.name()),
        text_field("author", pack.author()),
        text_field("note", pack.note()),
        text_field("place", pack.place()),
        ("revision", pack.revision().map(|revision| revision.to_string())),
        text_field("id", pack.id()),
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

fn file(name: &str, version: u64, fields: impl IntoIterator<Item = Field>) -> String {
    record(name, [("version", Some(version.to_string()))].into_iter().chain(fields)) + "\n"
}

fn level_fields(level: &Level) -> impl Iterator<Item = Field> {
    let rows = block("[", level.board().grid().to_rows().iter().map(|row| quoted(row)), "]");
    optional_fields(level).into_iter().chain([("rows", Some(rows))])
}

pub(super) fn nested_level(level: &Level) -> String {
    record("Level", level_fields(level))
}

impl Level {
    /// The text of a level file.
    pub fn to_ron(&self) -> String {
        file("Level", version_for(slice::from_ref(self)), level_fields(self))
    }
}

fn all_pack_fields(pack: &Pack) -> impl Iterator<Item = Field> {
    let levels = block("[", pack.levels().iter().map(nested_level), "]");
    pack_fields(pack).into_iter().chain([("levels", Some(levels))])
}

fn readable(text: String) -> Result<String, LevelError> {
    if text.len() > MAX_FILE_BYTES { Err(LevelError::PackTooLarge) } else { Ok(text) }
}

impl Pack {
    /// The text of a pack file, unless that would be too large to read back.
    pub fn to_ron(&self) -> Result<String, LevelError> {
        readable(file("Pack", version_of_pack(self), all_pack_fields(self)))
    }
}

impl Results {
    /// The text of a file of results, unless that would be too large to read back.
    pub fn to_ron(&self) -> Result<String, LevelError> {
        let line = |Attempt { level, moves, help }: &Attempt| {
            format!(
                "(level: {}, moves: \"{}\", help: \"{}\")",
                level + 1,
                format_moves(moves),
                help.name()
            )
        };
        let fields = [
            text_field("player", self.player()),
            ("attempts", Some(block("[", self.attempts().iter().map(line), "]"))),
            ("pack", Some(record("Pack", all_pack_fields(self.pack())))),
        ];
        readable(file("Results", version_of_pack(self.pack()).max(3), fields))
    }
}

impl Replay {
    /// The text of a replay file.
    pub fn to_ron(&self) -> String {
        let level = ("level", Some(nested_level(self.level())));
        file(
            "Replay",
            version_for(slice::from_ref(self.level())),
            [level, ("moves", Some(quoted(&format_moves(self.moves()))))],
        )
    }
}
