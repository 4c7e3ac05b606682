//! Atomic writes: whatever happens, a file is the old one or the new one, never a part.

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// A file that could not be written.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", marble_core::printable(&path.to_string_lossy()))]
pub struct WriteError {
    path: PathBuf,
    cause: io::Error,
}

impl WriteError {
    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self { path: path.to_owned(), cause }
    }

    /// What the system said. Its kind is `AlreadyExists` where a file was in the way.
    pub fn cause(&self) -> &io::Error {
        &self.cause
    }
}

/// Writes `bytes` to `path` in place of whatever file is there. A link is followed, not replaced.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    write_with(path, true, |file| file.write_all(bytes))
}

/// Writes `bytes` to a new file at `path`. It fails if one is there, even one that appears meanwhile.
pub fn create_file(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    write_with(path, false, |file| file.write_all(bytes))
}

/// As [`replace_file`] or [`create_file`], with what `fill` writes. If that fails, nothing is left.
pub fn write_with(
    path: &Path,
    replace: bool,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), WriteError> {
    let fill = |file: &mut dyn Write| {
        let mut buffered = BufWriter::new(file);
        fill(&mut buffered).and_then(|()| buffered.flush())
    };
    let write = || {
        if !replace {
            let folder =
                path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
            let mut file = tempfile::Builder::new()
                .make_in(folder, |temporary| fs::File::create_new(temporary))?;
            fill(file.as_file_mut())?;
            file.as_file().sync_all()?;
            return file.persist_noclobber(path).map(drop).map_err(|failed| failed.error);
        }
        let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        // Renaming over a device such as /dev/null would destroy it.
        if real.exists() && !real.is_file() {
            return fill(&mut fs::File::create(real)?);
        }
        let mut file = AtomicWriteFile::open(real)?;
        fill(&mut file)?;
        file.commit()
    };
    write().map_err(WriteError::at(path))
}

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
                Err(error) if error.cause.kind() == ErrorKind::AlreadyExists => {}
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
