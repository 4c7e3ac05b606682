//! The one way to wherever files are kept.

pub(crate) mod atomic;
mod disk;
mod keyed;
mod memory;
mod name;
pub(crate) mod reserve;

use std::io::{self, Read, Write};
use std::time::SystemTime;

pub use disk::Disk;
pub use keyed::{Keyed, Keys};
pub use memory::Memory;
pub use name::{FileName, file_stem_for};

/// Holds a lock or a claim until it is dropped, or the program ends in any way.
pub type Guard = Box<dyn Send + Sync>;

/// Writes a file's bytes. If it fails, nothing is left.
pub type Fill<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

/// What a write does to a file that is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The write fails with `AlreadyExists`, even if the file appears meanwhile.
    Create,
    /// The write replaces the existing file.
    Replace,
}

/// What is at a name. A pipe, a device or a broken link is neither a file nor a folder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Facts {
    pub is_file: bool,
    pub is_folder: bool,
    pub is_link: bool,
    pub bytes: u64,
    pub changed: Option<SystemTime>,
}

/// Files by name, shared by every running copy of the game. The data folder's own subfolders come
/// into being as files are put in them.
pub trait Storage: Send + Sync + 'static {
    /// Opens a file for reading. Fails with `NotFound` if it does not exist.
    fn open(&self, name: &FileName) -> io::Result<Box<dyn Read>>;

    /// Writes a file atomically: afterwards it is either the old file or the new one, never a partial one.
    fn write(&self, name: &FileName, mode: Mode, fill: Fill) -> io::Result<()>;

    /// Moves a file, which counts as a change to it. It never replaces an existing file.
    fn rename(&self, from: &FileName, to: &FileName) -> io::Result<()>;

    /// Deletes a file. It also succeeds if the file does not exist.
    fn remove(&self, name: &FileName) -> io::Result<()>;

    /// The metadata of what is at `name`. None if nothing is there.
    fn facts(&self, name: &FileName) -> Option<Facts>;

    /// The files down to `depth` under `folder` that are not hidden, with an error in place of each
    /// part that cannot be listed.
    fn list(&self, folder: &FileName, depth: usize) -> Vec<(FileName, io::Result<()>)>;

    /// Waits until no other running copy is changing shared files. The lock is not re-entrant.
    fn lock(&self) -> io::Result<Guard>;

    /// Claims a file, which need not exist yet, for the caller. None if someone else has claimed it.
    fn claim(&self, name: &FileName) -> io::Result<Option<Guard>>;

    /// Whether the file is marked, or owned, so that it is not to be written.
    fn is_read_only(&self, _name: &FileName) -> bool {
        false
    }

    /// Whether a file of this name can be read again in a later run. A browser's uploads and downloads cannot.
    fn lasts(&self, _name: &FileName) -> bool {
        true
    }

    /// The name that listings would give this file.
    fn resolve(&self, name: FileName) -> FileName {
        name
    }

    /// What messages call the file.
    fn show(&self, name: &FileName) -> String {
        name.to_string()
    }

    /// Removes what killed programs left unfinished.
    fn tidy(&self) {}
}
