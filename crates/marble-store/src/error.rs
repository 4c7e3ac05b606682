//! What can go wrong with a stored file.

use std::io;

/// A file that could not be written.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", marble_core::printable(file))]
pub struct WriteError {
    /// The file's name as it is shown to the player.
    pub file: String,
    /// What the system said. Its kind is `AlreadyExists` where a file was in the way.
    pub cause: io::Error,
}

impl WriteError {
    /// Whether there was no room for it.
    pub fn is_full(&self) -> bool {
        matches!(self.cause.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
    }
}

/// Something that the player should be told about a stored file.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum StoreError {
    #[error("{file} was damaged ({cause}). It was set aside as {set_aside}, and {}",
        if *restored { "the last good copy was loaded" } else { "there was no good copy to load" })]
    Damaged { file: String, cause: String, set_aside: String, restored: bool },
    #[error("{0} was missing, and has been restored from its backup")]
    Restored(String),
    #[error(
        "{0} is from a newer release of Marble Escape, so it is left as it is and changes are not saved"
    )]
    Newer(String),
    #[error(
        "settings.ron has settings that this release does not know, which are kept but have no effect: {0}"
    )]
    UnknownSettings(String),
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
    #[error("another running copy of the game is editing this draft")]
    DraftInUse,
    #[error("{0} is not an export of Marble Escape")]
    NoExport(String),
    #[error("{0} is cut short or damaged")]
    DamagedExport(String),
    #[error("{file} is damaged in {part} ({cause})")]
    DamagedPart { file: String, part: String, cause: String },
    #[error("it was cancelled")]
    Cancelled,
    /// A file could not be moved to the trash, and is still in place.
    /// [`DataFolder::without_trash`](crate::DataFolder::without_trash) skips the trash.
    #[error("the trash cannot take it: {0}")]
    Trash(WriteError),
    #[error("an export holds at most 256 MiB in 200000 files")]
    ExportTooLarge,
    #[error(transparent)]
    Unwritable(#[from] WriteError),
}
