//! Files for Marble Escape: bounded reads, atomic writes and the data folder.
//!
//! ```
//! use marble_core::{Board, Direction, Level, Replay};
//! use marble_store::{Change, DataFolder};
//!
//! # let folder = tempfile::tempdir()?;
//! let data = DataFolder::at(folder.path());
//! let level = Level::new(Board::from_rows(&["R.O"])?);
//! let win = Change::won(&Replay::new(level.clone(), &[Direction::Right])?, false);
//! data.update_progress(win.as_slice())?;
//! assert_eq!(data.load_progress().0.best_moves(&level), Some(vec![Direction::Right]));
//!
//! let path = data.add_own("My level", &level.to_ron())?;
//! assert_eq!(marble_store::read_document(&path)?.0.levels(), [level]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod data_folder;
mod drafts;
mod keeper;
mod names;
mod numbering;
mod own_levels;
mod progress;
mod progress_files;
mod read;
mod settings;
mod versioned;
mod write;

pub use data_folder::DataFolder;
pub use drafts::Draft;
pub use keeper::ProgressKeeper;
pub use names::{file_stem_for, name_from_path};
pub use progress::{Change, Progress};
pub use read::{level_files, open, read_bytes, read_document, share_code_in};
pub use settings::{Quality, Settings};
pub use versioned::StoreError;
pub use write::{WriteError, create_file, replace_file, write_with};
