//! What Marble Escape keeps: progress, settings, levels, drafts and the trash, in any [`Storage`].
//!
//! ```
//! use marble_core::{Board, Level};
//! use marble_store::{DataFolder, Memory};
//!
//! let data = DataFolder::new(Memory::default());
//! let level = Level::new(Board::from_rows(&["R.O"])?);
//! let file = data.add_own("My level", &level.to_ron())?;
//! assert_eq!(data.read_document(&file)?.0.levels(), [level]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(unreachable_pub)]

mod data_folder;
mod documents;
mod drafts;
mod error;
mod own_levels;
mod paths;
mod progress;
mod recent_packs;
mod results;
mod settings;
mod storage;
mod transfer;
mod trash;
mod versioned;

pub use data_folder::{DataFolder, Shelf};
pub use drafts::{Draft, LevelText, OwnedDraft, PlaceInPack};
pub use error::{StoreError, WriteError};
pub use paths::{level_files, name_from_path, open, read_document, share_code_in, write_with};
pub use progress::{Change, Progress, ProgressKeeper};
pub use settings::{Quality, Settings};
pub use storage::{
    Disk, Facts, FileName, Fill, Guard, Keyed, Keys, Memory, Mode, Storage, file_stem_for,
};
pub use transfer::{Import, Imported, Transfer};
pub use trash::{Trashed, TrashedKind};
