//! The libraries' errors in the player's words.
//!
//! The libraries speak English, for the command. What has no message here, such as a slip in RON,
//! is passed on as they put it.

use bevy::clipboard::ClipboardError;
use marble_core::limits::{MAX_MARBLES, MAX_MOVES, MAX_SIDE};
use marble_core::{BoardError, Cause, Diagnostic, GaveUp, GenerateError, LevelError};
use marble_store::{StoreError, WriteError};

use super::{Language, Words, say};

pub trait Explain {
    fn explain(&self) -> Words;
}

fn as_given(error: &impl ToString) -> Words {
    say!("cause-as-given", cause = error.to_string())
}

/// Without the file and the place.
pub fn cause_of(fault: &Diagnostic) -> Words {
    // The library's own English says more.
    match fault.cause().filter(|_| Language::current() != Language::ENGLISH) {
        Some(Cause::Board(error)) => error.explain(),
        Some(Cause::NoBoard) => say!("cause-no-board"),
        Some(&Cause::RowCount(count)) => say!("cause-row-count", count = count),
        Some(&Cause::LongRow(count)) => say!("cause-long-row", count = count),
        Some(Cause::BadCode) => say!("cause-bad-code"),
        Some(Cause::NewerCode) => say!("cause-newer-code"),
        None => as_given(&fault.message()),
    }
}

impl Explain for Diagnostic {
    fn explain(&self) -> Words {
        let cause = cause_of(self);
        match (self.file(), self.place()) {
            (Some(file), Some((line, column))) => {
                say!("cause-in-file-at", file = file, line = line, column = column, cause = cause)
            }
            (Some(file), None) => say!("cause-in-file", file = file, cause = cause),
            // The very start is where a fault of the whole text is put.
            (None, None | Some((1, 1))) => cause,
            (None, Some((line, column))) => {
                say!("cause-at", line = line, column = column, cause = cause)
            }
        }
    }
}

impl Explain for BoardError {
    fn explain(&self) -> Words {
        match *self {
            Self::Empty => say!("cause-no-board"),
            Self::TooLarge { rows, columns } => {
                say!("cause-too-large", rows = rows, columns = columns, most = MAX_SIDE)
            }
            Self::StrayCharacter { found, .. } => say!("cause-stray", found = format!("{found:?}")),
            Self::PieceInText { found, .. } => {
                say!("cause-piece-in-text", found = format!("{found:?}"))
            }
            Self::UnevenRow { row, found, expected } => {
                say!("cause-uneven", row = row + 1, found = found, expected = expected)
            }
            Self::NoRed => say!("cause-no-red"),
            Self::NoHole => say!("cause-no-hole"),
            Self::LoneMouth { cell, .. } => {
                say!("cause-lone-mouth", row = cell.row + 1, column = cell.column + 1)
            }
            Self::ThirdMouth { cell, .. } => {
                say!("cause-third-mouth", row = cell.row + 1, column = cell.column + 1)
            }
            Self::Ring { cell, .. } => {
                say!("cause-ring", row = cell.row + 1, column = cell.column + 1)
            }
            Self::TooManyMarbles(count) => {
                say!("cause-too-many-marbles", count = count, limit = MAX_MARBLES)
            }
        }
    }
}

impl Explain for LevelError {
    fn explain(&self) -> Words {
        match *self {
            Self::TooLong { field, limit } => say!("cause-too-long", field = field, limit = limit),
            Self::MoveLimit => say!("cause-move-limit", most = MAX_MOVES),
            Self::EmptyPack => say!("cause-empty-pack"),
            Self::PackTooLarge => say!("cause-pack-too-large"),
            Self::NoSuchLevel => as_given(self),
            Self::TooManyAttempts => say!("cause-too-many-attempts"),
        }
    }
}

impl Explain for GaveUp {
    fn explain(&self) -> Words {
        match self {
            Self::OutOfMemory => say!("cause-out-of-memory"),
            Self::Cancelled => say!("cause-cancelled"),
        }
    }
}

impl Explain for GenerateError {
    fn explain(&self) -> Words {
        match self {
            Self::NotFound => say!("cause-no-board-found"),
            Self::NoRoom => say!("cause-no-room"),
            Self::Cancelled => say!("cause-cancelled"),
            Self::Size | Self::Pieces | Self::Par => as_given(self),
        }
    }
}

impl Explain for WriteError {
    fn explain(&self) -> Words {
        say!("cause-unwritable", path = &self.file, cause = self.cause.to_string())
    }
}

impl Explain for StoreError {
    fn explain(&self) -> Words {
        match self {
            Self::Damaged { file, cause, set_aside, restored: true } => {
                say!("cause-damaged-restored", file = file, cause = cause, copy = set_aside)
            }
            Self::Damaged { file, cause, set_aside, .. } => {
                say!("cause-damaged", file = file, cause = cause, copy = set_aside)
            }
            Self::Newer(file) => say!("cause-newer", file = file),
            Self::Unreadable(file, cause) => {
                say!("cause-unreadable", file = file, cause = cause.to_string())
            }
            Self::Restored(file) => say!("cause-restored", file = file),
            Self::DraftInUse => say!("cause-draft-in-use"),
            Self::NoExport(file, cause) => say!("cause-no-export", file = file, cause = cause),
            Self::ExportTooLarge => say!("cause-export-too-large"),
            Self::Unwritable(error) => error.explain(),
        }
    }
}

impl Explain for ClipboardError {
    fn explain(&self) -> Words {
        match self {
            Self::ContentNotAvailable => say!("clipboard-empty"),
            Self::ClipboardOccupied => say!("clipboard-busy"),
            Self::ClipboardNotSupported => say!("clipboard-missing"),
            _ => say!("clipboard-failed", cause = self.to_string()),
        }
    }
}
