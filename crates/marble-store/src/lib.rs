//! Files for Marble Escape: bounded reads, atomic writes and the data folder.

mod data_folder;
mod names;
mod own_levels;
mod progress;
mod read;
mod settings;
mod versioned;
mod write;

pub use data_folder::DataFolder;
pub use names::{file_stem_for, name_from_path};
pub use own_levels::{Draft, read_bytes};
pub use progress::{Change, Progress};
pub use read::{level_files, open, read_document, share_code_in};
pub use settings::{Quality, Settings};
pub use versioned::StoreError;
pub use write::{WriteError, create_file, replace_file, write_with};
