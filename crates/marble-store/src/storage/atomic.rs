//! Atomic writes: whatever happens, a file is the old one or the new one, never a part.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use super::{Fill, Mode};

/// Begins the name of a file until it is whole. Its writer holds its lock.
const UNFINISHED: &str = ".marble-unfinished-";
/// Where there are no locks, an unfinished file that has not grown for so long is nobody's.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// Writes a file atomically. A symbolic link is followed, not replaced, and a file keeps its permissions.
pub(crate) fn write(path: &Path, mode: Mode, fill: Fill) -> io::Result<()> {
    let fill = |file: &mut File| {
        let mut buffered = BufWriter::new(file);
        fill(&mut buffered).and_then(|()| buffered.flush())
    };
    let real = match mode {
        Mode::Create => path.to_owned(),
        Mode::Replace => path.canonicalize().unwrap_or_else(|_| {
            path.read_link().map_or(path.to_owned(), |missing| folder_of(path).join(missing))
        }),
    };
    let old = real.metadata().ok().filter(|_| mode == Mode::Replace);
    // Renaming over a device such as /dev/null would destroy it.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fill(&mut File::create(real)?);
    }
    let mut file = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder_of(&real), |temporary| File::create_new(temporary))?;
    _ = file.as_file().try_lock();
    old.iter().for_each(|old| inherit(file.as_file(), old));
    fill(file.as_file_mut())?;
    unless_unsupported(file.as_file().sync_all())?;
    match mode {
        Mode::Create => {
            file.persist_noclobber(&real).map(drop).or_else(|it| claim_then_rename(it, &real))?
        }
        Mode::Replace => replace(file, &real, old)?,
    }
    // Not every system can sync a folder, and the file is in place either way.
    _ = File::open(folder_of(&real)).and_then(|folder| folder.sync_all());
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn inherit(file: &File, old: &fs::Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        _ = fchown(file, Some(old.uid()), Some(old.gid()));
    }
    _ = file.set_permissions(old.permissions());
}

fn replace(
    file: tempfile::NamedTempFile,
    path: &Path,
    old: Option<fs::Metadata>,
) -> io::Result<()> {
    // Windows will not rename over a file that is marked read-only.
    let marked = old.map(|it| it.permissions()).filter(|it| cfg!(windows) && it.readonly());
    if let Some(mut writable) = marked.clone() {
        #[expect(clippy::permissions_set_readonly_false, reason = "never on Unix")]
        writable.set_readonly(false);
        _ = fs::set_permissions(path, writable);
    }
    // Unlike `persist`, this replaces a file that another program is reading, also on Windows.
    let renamed = fs::rename(file.path(), path);
    _ = marked.map(|marked| fs::set_permissions(path, marked));
    renamed
}

/// Ignores the error that syncing is unsupported, as on macOS network shares and some other file systems.
fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    const UNSUPPORTED: &[i32] = cfg_select! {
        // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
        windows => { &[1, 50] }
        // ENOTTY and ENOTSUP.
        target_vendor = "apple" => { &[25, 45] }
        _ => { &[25] }
    };
    synced.or_else(|error| match (error.kind(), error.raw_os_error()) {
        (ErrorKind::Unsupported | ErrorKind::InvalidInput, _) => Ok(()),
        (_, Some(number)) if UNSUPPORTED.contains(&number) => Ok(()),
        _ => Err(error),
    })
}

/// Creates an empty file at `path`, then renames over it. This is the fallback for file systems with neither
/// hard links nor a non-replacing rename, such as exFAT and some network drives.
fn claim_then_rename(failed: tempfile::PersistError, path: &Path) -> io::Result<()> {
    if failed.error.kind() == ErrorKind::AlreadyExists {
        return Err(failed.error);
    }
    File::create_new(path)?;
    failed.file.persist(path).map(drop).map_err(|failed| {
        _ = fs::remove_file(path);
        failed.error
    })
}

pub(crate) fn tidy_beside(path: &Path) {
    let entries = fs::read_dir(folder_of(path)).into_iter().flatten().flatten();
    entries.for_each(|entry| remove_if_left_over(&entry.path()));
}

/// Removes the file at `path` if it is one that a killed program left unfinished.
pub(super) fn remove_if_left_over(path: &Path) {
    let is_ours = path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(UNFINISHED));
    let Some(Ok(file)) = (is_ours && path.is_file()).then(|| File::open(path)) else { return };
    let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
    let is_abandoned = match file.try_lock() {
        // An empty one may be about to be locked.
        Ok(()) if file.metadata().is_ok_and(|it| it.len() > 0) => true,
        Ok(()) => age() > Some(Duration::from_secs(5)),
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => age() > Some(ABANDONED_AFTER),
    };
    if is_abandoned {
        _ = fs::remove_file(path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_killed_writer_left_is_removed_and_what_a_living_one_writes_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let [left, other, written] =
            [&format!("{UNFINISHED}x"), ".hidden", "a.gif"].map(|name| folder.path().join(name));
        [&left, &other].iter().for_each(|path| fs::write(path, "half").unwrap());
        let fill = |file: &mut dyn Write| {
            file.write_all(b"whole").and_then(|()| file.flush())?;
            tidy_beside(&written);
            Ok(())
        };
        write(&written, Mode::Create, Box::new(fill)).unwrap();
        assert_eq!([left, other, written].map(|path| path.exists()), [false, true, true]);
    }

    #[test]
    fn a_file_system_that_cannot_sync_is_no_failure_but_a_full_one_is() {
        let is_saved = |error: io::Error| unless_unsupported(Err(error)).is_ok();
        assert!(
            is_saved(ErrorKind::Unsupported.into()) && is_saved(ErrorKind::InvalidInput.into())
        );
        assert!(
            !is_saved(ErrorKind::StorageFull.into()) && !is_saved(io::Error::from_raw_os_error(5))
        );
    }

    #[test]
    fn a_file_system_that_cannot_refuse_to_replace_gets_its_file_and_loses_none() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.ron");
        let create = |text: &str| {
            let mut file = tempfile::NamedTempFile::new_in(folder.path()).unwrap();
            file.write_all(text.as_bytes()).unwrap();
            let error = ErrorKind::Unsupported.into();
            claim_then_rename(tempfile::PersistError { error, file }, &path).map_err(|it| it.kind())
        };
        assert_eq!([create("first"), create("second")], [Ok(()), Err(ErrorKind::AlreadyExists)]);
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
