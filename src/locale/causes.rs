//! The libraries' errors in the player's words.
//!
//! The libraries speak English, for the command. What has no message here, such as a slip in RON,
//! is passed on as they put it.

use std::io::{self, ErrorKind};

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

/// The message of a diagnostic, without its file and position.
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
            // An error that concerns the whole text is reported at line 1, column 1.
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
            Self::Idea => say!("idea-full", most = marble_core::limits::MAX_IDEA_EVENTS),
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
            Self::Size | Self::Pieces | Self::Par | Self::Idea => as_given(self),
        }
    }
}

/// What went wrong with the storage, and what would mend it.
impl Explain for io::Error {
    fn explain(&self) -> Words {
        let usual = match self.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("cause-disk-full"),
            ErrorKind::PermissionDenied => say!("cause-no-permission"),
            ErrorKind::ReadOnlyFilesystem => say!("cause-disk-read-only"),
            ErrorKind::NotFound => say!("cause-not-there"),
            ErrorKind::NotADirectory | ErrorKind::IsADirectory | ErrorKind::AlreadyExists => {
                say!("cause-in-the-way")
            }
            _ => as_given(&self.to_string().split(" (os error").next().unwrap_or_default()),
        };
        // A browser's storage has worded its own errors.
        let is_worded = self.get_ref().is_some_and(|it| it.is::<Worded>());
        Words { fault: Some(usual.id), ..if is_worded { as_given(self) } else { usual } }
    }
}

/// An error that is in the player's words already.
#[derive(Debug)]
pub struct Worded(pub Words);

impl std::fmt::Display for Worded {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Worded {}

/// Gives only the cause. The caller says what is at risk, which the name of a file would not.
impl Explain for WriteError {
    fn explain(&self) -> Words {
        self.cause.explain()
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
                say!("cause-unreadable", file = file, cause = cause.explain())
            }
            Self::Restored(file) => say!("cause-restored", file = file),
            Self::UnknownSettings(names) => say!("cause-unknown-settings", names = names),
            Self::DraftInUse => say!("cause-draft-in-use"),
            Self::NoExport(file) => say!("cause-no-export", file = file),
            Self::DamagedExport(file) => say!("cause-damaged-export", file = file),
            Self::DamagedPart { file, part, cause } => {
                say!("cause-damaged-part", file = file, part = part, cause = cause)
            }
            Self::Cancelled => say!("cause-cancelled"),
            Self::ExportTooLarge => say!("cause-export-too-large"),
            Self::Unwritable(error) | Self::Trash(error) => error.explain(),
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
