//! Files as a command line names them: by a path as it was typed, or by a share code in its place.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use marble_core::{Diagnostic, Document, Reader};

use crate::storage::atomic;
use crate::{DataFolder, Disk, FileName, Mode, WriteError};

fn here(path: &Path) -> (DataFolder, FileName) {
    (DataFolder::new(Disk::here()), FileName(path.to_owned()))
}

/// The share code that was given in place of a path. An existing file of the same name wins.
pub fn share_code_in(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| {
        marble_core::is_share_code(text)
            && Path::new(text.rsplit('#').next().unwrap_or(text))
                .extension()
                .is_none_or(|it| it.is_empty())
            && !path.exists()
    })
}

/// The name that a level without one takes from its file.
pub fn name_from_path(path: &Path) -> String {
    share_code_in(path).map_or_else(|| here(path).1.stem(), |_| "Shared level".to_owned())
}

/// Opens the file at `path` for reading. An error names the file.
pub fn open(path: &Path) -> Result<Box<dyn Read>, Diagnostic> {
    let (disk, name) = here(path);
    match share_code_in(path) {
        Some(code) => Ok(Box::new(io::Cursor::new(code.to_owned()))),
        None => disk.open(&name),
    }
}

/// As [`DataFolder::read_document`].
pub fn read_document(path: &Path) -> Result<(Document, Vec<Diagnostic>), Diagnostic> {
    let (disk, name) = here(path);
    match share_code_in(path).map(str::as_bytes) {
        Some(code) => Reader::new(code).into_document().map_err(|it| it.in_file("share code")),
        None => disk.read_document(&name),
    }
}

/// As [`DataFolder::level_files`].
pub fn level_files(folder: &Path) -> Vec<Result<PathBuf, Diagnostic>> {
    let (disk, name) = here(folder);
    disk.level_files(&name).into_iter().map(|file| file.map(|name| name.0)).collect()
}

/// Writes what `fill` gives, atomically. If that fails, nothing is left.
pub fn write_with(
    path: &Path,
    mode: Mode,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), WriteError> {
    atomic::tidy_beside(path);
    atomic::write(path, mode, Box::new(fill))
        .map_err(|cause| WriteError { file: path.to_string_lossy().into_owned(), cause })
}
