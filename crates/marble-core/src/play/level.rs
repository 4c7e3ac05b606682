//! Levels: boards with a name and a move limit.

use serde::{Deserialize, Serialize};

use crate::limits::{
    MAX_ATTEMPTS, MAX_IDEA_EVENTS, MAX_MOVES, MAX_NAME_CHARS, MAX_NOTE_CHARS, MAX_SIDE,
};
use crate::{Board, MarbleEvent};

/// A value that a level or a pack may not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum LevelError {
    #[error("the {field} is over the limit of {limit} characters")]
    TooLong { field: &'static str, limit: usize },
    #[error("a move limit is from 1 to {MAX_MOVES}")]
    MoveLimit,
    #[error("an idea has at most {MAX_IDEA_EVENTS} events, in rows and columns up to {MAX_SIDE}")]
    Idea,
    #[error("the pack has no levels")]
    EmptyPack,
    #[error("the pack would be over the limit of 1 MiB for a file")]
    PackTooLarge,
    #[error("the pack has no level of that number")]
    NoSuchLevel,
    #[error("results hold at most {MAX_ATTEMPTS} attempts, with {MAX_MOVES} moves in all")]
    TooManyAttempts,
}

pub(crate) fn bounded(field: &'static str, text: &str, limit: usize) -> Result<String, LevelError> {
    match text.chars().nth(limit) {
        Some(_) => Err(LevelError::TooLong { field, limit }),
        None => Ok(text.to_owned()),
    }
}

/// A board with an optional name, author, note, hint, place, move limit and idea. Text that is absent is empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Level {
    board: Board,
    name: String,
    author: String,
    note: String,
    hint: String,
    place: String,
    move_limit: Option<u32>,
    idea: Vec<MarbleEvent>,
}

impl Level {
    /// A level with no name and no move limit.
    pub fn new(board: Board) -> Self {
        let [name, author, note, hint, place] = Default::default();
        Self { board, name, author, note, hint, place, move_limit: None, idea: Vec::new() }
    }

    /// The level with another name.
    pub fn with_name(self, name: &str) -> Result<Self, LevelError> {
        Ok(Self { name: bounded("name", name, MAX_NAME_CHARS)?, ..self })
    }

    /// The level with `fallback` for its name if it has none, cut to the limit for names.
    pub fn named_or(mut self, fallback: &str) -> Self {
        if self.name.trim().is_empty() {
            self.name = fallback.chars().take(MAX_NAME_CHARS).collect();
        }
        self
    }

    /// The level with another author.
    pub fn with_author(self, author: &str) -> Result<Self, LevelError> {
        Ok(Self { author: bounded("author", author, MAX_NAME_CHARS)?, ..self })
    }

    /// The level with another note.
    pub fn with_note(self, note: &str) -> Result<Self, LevelError> {
        Ok(Self { note: bounded("note", note, MAX_NOTE_CHARS)?, ..self })
    }

    /// The level with another hint.
    pub fn with_hint(self, hint: &str) -> Result<Self, LevelError> {
        Ok(Self { hint: bounded("hint", hint, MAX_NAME_CHARS)?, ..self })
    }

    /// The level in another place.
    pub fn with_place(self, place: &str) -> Result<Self, LevelError> {
        Ok(Self { place: bounded("place", place, MAX_NAME_CHARS)?, ..self })
    }

    /// The level with another move limit, or none.
    pub fn with_move_limit(self, move_limit: Option<u32>) -> Result<Self, LevelError> {
        match move_limit {
            Some(limit) if !(1..=MAX_MOVES).contains(&limit) => Err(LevelError::MoveLimit),
            _ => Ok(Self { move_limit, ..self }),
        }
    }

    /// The level with another idea. An empty one is none.
    pub fn with_idea(self, idea: &[MarbleEvent]) -> Result<Self, LevelError> {
        let is_too_far = |event: &MarbleEvent| {
            event.cell.is_some_and(|it| usize::from(it.row.max(it.column)) >= MAX_SIDE)
        };
        match idea.len() > MAX_IDEA_EVENTS || idea.iter().any(is_too_far) {
            true => Err(LevelError::Idea),
            false => Ok(Self { idea: idea.to_vec(), ..self }),
        }
    }

    /// The events that its author wants every win to have.
    pub fn idea(&self) -> &[MarbleEvent] {
        &self.idea
    }

    pub(crate) fn most_moves(&self) -> u32 {
        self.move_limit.unwrap_or(u32::MAX)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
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

    /// The level's idea in a sentence, for a player who asks for help.
    pub fn hint(&self) -> &str {
        &self.hint
    }

    /// Where the game sets the board out, such as `kitchen`. Empty leaves that to the game.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// The most moves that a win may take.
    pub fn move_limit(&self) -> Option<u32> {
        self.move_limit
    }

    /// Whether they differ at most in their words, place and idea.
    pub fn plays_like(&self, other: &Self) -> bool {
        (&self.board, self.move_limit) == (&other.board, other.move_limit)
    }
}
