//! Atomic writes: whatever happens, a file is the old one or the new one, never a part.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Begins the name of a new file until it is whole.
const UNFINISHED: &str = ".marble-unfinished-";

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

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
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
                .prefix(UNFINISHED)
                .make_in(folder, |temporary| fs::File::create_new(temporary))?;
            fill(file.as_file_mut())?;
            file.as_file().sync_all()?;
            return file
                .persist_noclobber(path)
                .map(drop)
                .or_else(|failed| claim_then_rename(failed, path));
        }
        let real = path.canonicalize().unwrap_or_else(|_| {
            path.read_link()
                .map_or(path.to_owned(), |missing| path.with_file_name("").join(missing))
        });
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

/// Removes what a killed program left unfinished in `folder`, unless it may still be growing.
pub(crate) fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED)
            && age().is_some_and(|age| age.as_secs() > 600)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// For file systems that can neither rename without replacing nor link, such as exFAT and some
/// network drives. For an instant the new file is empty.
fn claim_then_rename(failed: tempfile::PersistError, path: &Path) -> io::Result<()> {
    if failed.error.kind() == io::ErrorKind::AlreadyExists {
        return Err(failed.error);
    }
    fs::File::create_new(path)?;
    failed.file.persist(path).map(drop).map_err(|failed| {
        _ = fs::remove_file(path);
        failed.error
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_unfinished_files_that_have_stopped_growing_are_removed() {
        let folder = tempfile::tempdir().unwrap();
        let names = [format!("{UNFINISHED}old"), format!("{UNFINISHED}new"), "old.gif".to_owned()];
        for name in &names {
            let file = fs::File::create(folder.path().join(name)).unwrap();
            if name.contains("old") {
                file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30))
                    .unwrap();
            }
        }
        remove_leftovers(folder.path());
        assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, true, true]);
    }

    #[test]
    fn a_file_system_that_cannot_refuse_to_replace_gets_its_file_and_loses_none() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.ron");
        let create = |text: &str| {
            let mut file = tempfile::NamedTempFile::new_in(folder.path()).unwrap();
            file.write_all(text.as_bytes()).unwrap();
            let error = io::ErrorKind::Unsupported.into();
            claim_then_rename(tempfile::PersistError { error, file }, &path).map_err(|it| it.kind())
        };
        assert_eq!(
            [create("first"), create("second")],
            [Ok(()), Err(io::ErrorKind::AlreadyExists)]
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
