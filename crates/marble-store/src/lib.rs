//! Files for Marble Escape: bounded reads, atomic writes and the data folder.

mod data_folder;
mod names;
mod read;
mod write;

pub use data_folder::DataFolder;
pub use names::{file_stem_for, name_from_path};
pub use read::{level_files, open, read_document};
pub use write::{WriteError, create_file, create_numbered, replace_file};
