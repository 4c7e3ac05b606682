//! Packs: levels in order.

use std::collections::HashSet;

use super::level::bounded;
use crate::limits::{MAX_NAME_CHARS, MAX_NOTE_CHARS};
use crate::{Level, LevelError};

/// One or more levels in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    id: String,
    name: String,
    author: String,
    note: String,
    place: String,
    revision: Option<u32>,
    levels: Vec<Level>,
}

impl Pack {
    /// A pack with no name.
    pub fn new(levels: Vec<Level>) -> Result<Self, LevelError> {
        if levels.is_empty() {
            return Err(LevelError::EmptyPack);
        }
        let [id, name, author, note, place] = Default::default();
        Ok(Self { id, name, author, note, place, revision: None, levels })
    }

    /// The pack with another identity. An empty one is none.
    pub fn with_id(self, id: &str) -> Result<Self, LevelError> {
        Ok(Self { id: bounded("id", id, MAX_NAME_CHARS)?, ..self })
    }

    /// The pack with another name.
    pub fn with_name(self, name: &str) -> Result<Self, LevelError> {
        Ok(Self { name: bounded("name", name, MAX_NAME_CHARS)?, ..self })
    }

    /// The pack with another author.
    pub fn with_author(self, author: &str) -> Result<Self, LevelError> {
        Ok(Self { author: bounded("author", author, MAX_NAME_CHARS)?, ..self })
    }

    /// The pack with another note.
    pub fn with_note(self, note: &str) -> Result<Self, LevelError> {
        Ok(Self { note: bounded("note", note, MAX_NOTE_CHARS)?, ..self })
    }

    /// The pack in another place.
    pub fn with_place(self, place: &str) -> Result<Self, LevelError> {
        Ok(Self { place: bounded("place", place, MAX_NAME_CHARS)?, ..self })
    }

    /// The pack with another revision, or none.
    pub fn with_revision(self, revision: Option<u32>) -> Self {
        Self { revision, ..self }
    }

    /// What all editions of the pack have in common, whatever they are called. It may be empty.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Whether the two are one pack at different times.
    pub fn is_edition_of(&self, other: &Self) -> bool {
        if !self.id.is_empty() && !other.id.is_empty() {
            return self.id == other.id;
        }
        let boards: HashSet<_> = self.levels.iter().map(Level::board).collect();
        (&self.name, &self.author) == (&other.name, &other.author)
            && other.levels.iter().any(|level| boards.contains(level.board()))
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Who made it.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// A line for the player.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// The [place](Level::place) of those of its levels that have none.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// Which edition of the pack this is, as its author counts.
    pub fn revision(&self) -> Option<u32> {
        self.revision
    }

    /// The levels: at least one.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// One level, to stand alone: with the pack's place, unless it has its own.
    pub fn level_alone(&self, index: usize) -> Option<Level> {
        let level = self.levels.get(index)?.clone();
        if level.place().is_empty() { level.with_place(&self.place).ok() } else { Some(level) }
    }
}
