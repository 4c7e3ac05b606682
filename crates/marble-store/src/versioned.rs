//! The game's own files: versioned, kept with a spare copy, and changed under a lock.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{WriteError, replace_file};

const MAX_BYTES: usize = 64 << 20;

/// Something that the player should be told about a stored file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum StoreError {
    #[error("{file} was damaged ({cause}). It was set aside as {set_aside}, and {}",
        if *restored { "the last good copy was loaded" } else { "there was no good copy to load" })]
    Damaged { file: String, cause: String, set_aside: String, restored: bool },
    #[error(
        "{0} is from a newer release of Marble Escape, so it is left as it is and changes are not saved"
    )]
    Newer(String),
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
    #[error(transparent)]
    Unwritable(#[from] WriteError),
}

pub(crate) trait Versioned: Default + Serialize + DeserializeOwned {
    const VERSION: u64;
}

/// The version that a file says it has. It is chosen on writing, so it makes no two values differ.
#[derive(Clone, Copy, Debug, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct FileVersion(pub u64);

impl PartialEq for FileVersion {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

pub(crate) enum Contents<T> {
    Absent,
    Newer,
    Good(T),
    Damaged(String),
}

/// Keeps other copies of the game from writing to `folder`, until it is dropped. An error names
/// `file`, which was to be written.
pub(crate) fn lock(folder: &Path, file: &str) -> Result<File, WriteError> {
    fs::create_dir_all(folder).map_err(WriteError::at(folder))?;
    let lock = File::create(folder.join(".lock")).map_err(WriteError::at(&folder.join(file)))?;
    // Some network drives have no locks; saving without one beats not saving.
    let _ = lock.lock();
    Ok(lock)
}

/// One stored file of a data folder, with its spare copy.
pub(crate) struct Slot<'a> {
    pub folder: &'a Path,
    pub stem: String,
}

impl Slot<'_> {
    /// Never fails: whatever is wrong is reported beside the best value that could be had.
    pub fn load<T: Versioned>(&self) -> (T, Option<StoreError>) {
        match self.read::<T>("ron") {
            Ok(Contents::Absent) => (T::default(), None),
            Ok(Contents::Good(value)) => (value, None),
            Ok(Contents::Newer) => (T::default(), Some(StoreError::Newer(self.name("ron")))),
            Ok(Contents::Damaged(_)) => self
                .update(|_| ())
                .unwrap_or_else(|error| (self.spare().unwrap_or_default(), Some(error))),
            Err(error) => (T::default(), Some(error)),
        }
    }

    /// Changes what is on disk now, not what was once loaded, so two games never undo each other.
    pub fn update<T: Versioned>(
        &self,
        change: impl FnOnce(&mut T),
    ) -> Result<(T, Option<StoreError>), StoreError> {
        let _lock = lock(self.folder, &self.name("ron"))?;
        let (mut value, damage) = self.take_up()?;
        change(&mut value);
        self.write(&value)?;
        Ok((value, damage))
    }

    /// The value, for someone who holds the lock and will write it.
    pub fn take_up<T: Versioned>(&self) -> Result<(T, Option<StoreError>), StoreError> {
        match self.read::<T>("ron")? {
            Contents::Absent => Ok((T::default(), None)),
            Contents::Good(value) => Ok((value, None)),
            Contents::Newer => Err(StoreError::Newer(self.name("ron"))),
            Contents::Damaged(cause) => {
                let (file, set_aside, spare) = (self.name("ron"), self.set_aside()?, self.spare());
                let damage =
                    StoreError::Damaged { file, cause, set_aside, restored: spare.is_some() };
                Ok((spare.unwrap_or_default(), Some(damage)))
            }
        }
    }

    pub fn write<T: Versioned>(&self, value: &T) -> Result<(), WriteError> {
        let text = to_text(value).map_err(WriteError::at(&self.path()))?;
        let write = |ending| replace_file(&self.folder.join(self.name(ending)), text.as_bytes());
        write("ron").and_then(|()| write("backup.ron"))
    }

    /// The spare goes first, since only the file itself is looked for.
    pub fn remove(&self) -> Result<(), WriteError> {
        let _ = fs::remove_file(self.folder.join(self.name("backup.ron")));
        fs::remove_file(self.path()).map_err(WriteError::at(&self.path()))
    }

    pub fn is_damaged<T: Versioned>(&self) -> bool {
        matches!(self.read::<T>("ron"), Ok(Contents::Damaged(_)))
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(self.name("ron"))
    }

    fn name(&self, ending: &str) -> String {
        format!("{}.{ending}", self.stem)
    }

    fn spare<T: Versioned>(&self) -> Option<T> {
        match self.read("backup.ron") {
            Ok(Contents::Good(value)) => Some(value),
            _ => None,
        }
    }

    /// A copy, not a move: a missing file means a fresh start, which a kill just after must not cause.
    fn set_aside(&self) -> Result<String, WriteError> {
        let name = (1_u64..)
            .map(|number| self.name(&format!("damaged-{number}.ron")))
            .find(|name| !self.folder.join(name).exists());
        let name = name.unwrap_or_default();
        fs::copy(self.path(), self.folder.join(&name))
            .map_err(WriteError::at(&self.folder.join(&name)))?;
        Ok(name)
    }

    fn read<T: Versioned>(&self, ending: &str) -> Result<Contents<T>, StoreError> {
        read(&self.folder.join(self.name(ending)), T::VERSION)
            .map_err(|error| StoreError::Unreadable(self.name(ending), error))
    }
}

/// `version` is the newest that can be read.
pub(crate) fn read<T: DeserializeOwned>(path: &Path, version: u64) -> io::Result<Contents<T>> {
    let mut bytes = Vec::new();
    let decoded = File::open(path).map(encoding_rs_io::DecodeReaderBytes::new);
    match decoded.and_then(|text| text.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Contents::Absent);
        }
        read => read?,
    };
    let text = &String::from_utf8_lossy(&bytes);
    if version_of(text) > Some(version) {
        return Ok(Contents::Newer);
    }
    Ok(match options().from_str(text) {
        _ if bytes.len() > MAX_BYTES => Contents::Damaged("over the limit of 64 MiB".to_owned()),
        Ok(value) => Contents::Good(value),
        Err(error) => Contents::Damaged(format!(
            "line {}, column {}",
            error.span.end.line, error.span.end.col
        )),
    })
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

/// Whatever the other fields are.
fn version_of(text: &str) -> Option<u64> {
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }
    options().from_str::<Head>(text).ok().map(|head| head.version)
}

pub(crate) fn to_text(value: &impl Serialize) -> io::Result<String> {
    let layout = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
    let text = options().to_string_pretty(value, layout).map_err(io::Error::other)? + "\n";
    if text.len() > MAX_BYTES {
        Err(io::Error::other("it would be over the limit of 64 MiB"))
    } else {
        Ok(text)
    }
}
