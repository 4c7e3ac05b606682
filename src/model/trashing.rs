//! Whether what is replaced or deleted goes to the trash, and what follows if the trash cannot take it.

use marble_store::{DataFolder, StoreError, WriteError};

use super::safeguards::Safeguard;
use crate::locale::{Explain, Words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trash {
    Use,
    /// Skip the trash: it could not take something, and the player has agreed to lose that.
    Skip,
}

impl Trash {
    pub fn applied_to(self, data: &DataFolder) -> DataFolder {
        match self {
            Self::Use if Safeguard::TrashComesFirst.holds() => data.clone(),
            Self::Use | Self::Skip => data.without_trash(),
        }
    }
}

/// Why something that uses the trash was not done, each with its cause.
#[derive(Debug, PartialEq)]
pub enum Failure {
    /// It could be done with [`Trash::Skip`].
    NoTrash(Words),
    Other(Words),
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Trash(error) => Self::NoTrash(error.explain()),
            other => Self::Other(other.explain()),
        }
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        Self::Other(error.explain())
    }
}

impl From<Words> for Failure {
    fn from(cause: Words) -> Self {
        Self::Other(cause)
    }
}
