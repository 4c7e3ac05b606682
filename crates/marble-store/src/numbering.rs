//! Names for new files that replace no other.

use std::fs;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::{WriteError, create_file};

/// `STEM.ENDING` for 1, `STEM-2.ENDING` for 2, and so on.
fn numbered(folder: &Path, stem: &str, ending: &str, number: u64) -> PathBuf {
    let suffix = if number == 1 { String::new() } else { format!("-{number}") };
    folder.join(format!("{stem}{suffix}.{ending}"))
}

/// The first numbered path in `folder` that is not taken. The folder is made if need be.
pub(crate) fn first_free(folder: &Path, stem: &str, ending: &str) -> Result<PathBuf, WriteError> {
    fs::create_dir_all(folder).map_err(WriteError::at(folder))?;
    let mut paths = (1..).map(|number| numbered(folder, stem, ending, number));
    Ok(paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default())
}

/// Stores `bytes` in `folder` as `STEM.ENDING`, or else `STEM-2.ENDING` and so on, and returns the
/// path. No file is replaced; one that already holds the same bytes is used as it is.
pub(crate) fn create_numbered(
    folder: &Path,
    stem: &str,
    ending: &str,
    bytes: &[u8],
) -> Result<PathBuf, WriteError> {
    fs::create_dir_all(folder).map_err(WriteError::at(folder))?;
    let mut number = 1_u64;
    loop {
        let path = numbered(folder, stem, ending, number);
        if path.symlink_metadata().is_err() {
            match create_file(&path, bytes) {
                Err(error) if error.cause().kind() == ErrorKind::AlreadyExists => {}
                written => return written.map(|()| path),
            }
        }
        if holds(&path, bytes) {
            return Ok(path);
        }
        number += 1;
    }
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    let mut found = Vec::new();
    path.is_file()
        && fs::File::open(path)
            .and_then(|file| file.take(bytes.len() as u64 + 1).read_to_end(&mut found))
            .is_ok()
        && found == bytes
}
