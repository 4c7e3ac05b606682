//! Files in a folder of the file system.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use walkdir::{DirEntry, WalkDir};

use super::atomic::{self, remove_if_left_over};
use super::{Facts, FileName, Fill, Guard, Mode, Storage};

/// Begins the name of the empty file whose lock says that the file beside it is claimed.
const CLAIM: &str = ".marble-claim-";

/// A [`Storage`] in a folder, which is not created until something is saved.
#[derive(Clone, Debug)]
pub struct Disk {
    root: PathBuf,
}

impl Disk {
    /// The folder at `root`.
    pub fn at(root: &Path) -> Self {
        Self { root: FileName::from(root).0 }
    }

    /// A storage with no root folder, whose names are paths as they were typed.
    pub(crate) fn here() -> Self {
        Self { root: PathBuf::new() }
    }

    /// `marble-escape` in the platform's usual place. None if the user has no home folder.
    pub fn usual() -> Option<Self> {
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self::at(&platform.data_dir().join("marble-escape")))
    }

    /// Where the file is.
    pub fn path(&self, name: &FileName) -> PathBuf {
        self.root.join(&name.0)
    }

    /// The path of `name`, after creating its folder if it is in the data folder. A missing folder elsewhere
    /// is not created, since it is more likely a typo or a missing drive.
    fn prepared(&self, name: &FileName) -> io::Result<PathBuf> {
        if name.is_own() {
            // Its `AlreadyExists`, for a file in the way, would pass for the name being taken.
            fs::create_dir_all(self.path(&name.folder())).map_err(|error| match error.kind() {
                ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
                _ => error,
            })?;
        }
        Ok(self.path(name))
    }
}

struct Claim {
    _lock: File,
    mark: PathBuf,
    claimed: PathBuf,
}

/// Removes the lock file only if the claimed file is gone. Until then another copy may be about to lock it.
impl Drop for Claim {
    fn drop(&mut self) {
        if !self.claimed.exists() {
            _ = fs::remove_file(&self.mark);
        }
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

impl Storage for Disk {
    fn open(&self, name: &FileName) -> io::Result<Box<dyn Read>> {
        match File::open(self.path(name)) {
            Err(error) if is_absent(&error) => Err(ErrorKind::NotFound.into()),
            opened => Ok(Box::new(opened?)),
        }
    }

    fn write(&self, name: &FileName, mode: Mode, fill: Fill) -> io::Result<()> {
        if !name.is_own() {
            atomic::tidy_beside(&name.0);
        }
        atomic::write(&self.prepared(name)?, mode, fill)
    }

    fn rename(&self, from: &FileName, to: &FileName) -> io::Result<()> {
        let (old, new) = (self.path(from), self.prepared(to)?);
        if new.symlink_metadata().is_ok() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        match fs::rename(&old, &new) {
            // A subfolder may be a link to another drive.
            Err(error) if error.kind() == ErrorKind::CrossesDevices => {
                let mut file = File::open(&old)?;
                self.write(to, Mode::Create, Box::new(|out| io::copy(&mut file, out).map(drop)))?;
                return self.remove(from);
            }
            renamed => renamed?,
        }
        if new.symlink_metadata().is_ok_and(|it| it.is_file()) {
            _ = File::options().append(true).open(new).map(|it| it.set_modified(SystemTime::now()));
        }
        Ok(())
    }

    fn remove(&self, name: &FileName) -> io::Result<()> {
        fs::remove_file(self.path(name)).or_else(|it| if is_absent(&it) { Ok(()) } else { Err(it) })
    }

    fn facts(&self, name: &FileName) -> Option<Facts> {
        let path = self.path(name);
        let itself = path.symlink_metadata().ok()?;
        let is_link = itself.is_symlink();
        let target = if is_link { path.metadata().unwrap_or(itself) } else { itself };
        Some(Facts {
            is_file: target.is_file(),
            is_folder: target.is_dir(),
            is_link,
            bytes: target.len(),
            changed: target.modified().ok(),
        })
    }

    fn list(&self, folder: &FileName, depth: usize) -> Vec<(FileName, io::Result<()>)> {
        // A folder that links lead to twice is entered once.
        let mut entered = HashSet::new();
        let is_wanted = |entry: &DirEntry| {
            !entry.file_name().as_encoded_bytes().starts_with(b".")
                && (!entry.file_type().is_dir() || entered.insert(entry.path().canonicalize().ok()))
        };
        let name_of = |path: &Path| FileName(path.strip_prefix(&self.root).unwrap_or(path).into());
        let listed = |entry: walkdir::Result<DirEntry>| match entry {
            // A pipe would block its reader for good.
            Ok(entry) => entry.file_type().is_file().then(|| (name_of(entry.path()), Ok(()))),
            Err(error) => {
                let (name, depth) = (name_of(error.path()?), error.depth());
                match error.into_io_error()? {
                    _ if depth > 0 && name.last_part().starts_with('.') => None,
                    // A broken link is worth its reader's error.
                    error if is_absent(&error) => (depth > 0).then_some((name, Ok(()))),
                    error => Some((name, Err(error))),
                }
            }
        };
        let walk = WalkDir::new(self.path(folder)).min_depth(1).max_depth(depth).follow_links(true);
        walk.sort_by_file_name().into_iter().filter_entry(is_wanted).filter_map(listed).collect()
    }

    fn lock(&self) -> io::Result<Guard> {
        let file = File::create(self.prepared(&FileName::new(".lock"))?)?;
        // Some network drives have no locks; saving without one beats not saving.
        _ = file.lock();
        Ok(Box::new(file))
    }

    fn claim(&self, name: &FileName) -> io::Result<Option<Guard>> {
        let mark = self.prepared(&name.folder().join(&format!("{CLAIM}{}", name.last_part())))?;
        let file = File::create(&mark)?;
        Ok(match file.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            _ => Some(Box::new(Claim { _lock: file, mark, claimed: self.path(name) })),
        })
    }

    fn is_read_only(&self, name: &FileName) -> bool {
        let path = self.path(name);
        let is_refused = || {
            let opened = File::options().write(true).open(&path);
            opened.is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
        };
        path.metadata()
            .is_ok_and(|it| it.is_file() && (it.permissions().readonly() || is_refused()))
    }

    fn resolve(&self, name: FileName) -> FileName {
        let within = name.0.strip_prefix(&self.root).map(|rest| FileName(rest.to_owned()));
        within.ok().filter(FileName::is_own).unwrap_or(name)
    }

    fn show(&self, name: &FileName) -> String {
        self.path(name).to_string_lossy().into_owned()
    }

    fn tidy(&self) {
        // The data folder may be one that holds much else.
        let shelves = crate::Shelf::ALL.map(|shelf| WalkDir::new(self.path(&shelf.folder())));
        for entry in shelves.into_iter().chain([WalkDir::new(&self.root).max_depth(1)]).flatten() {
            let Ok(entry) = entry else { continue };
            let name = self.resolve(FileName(entry.path().to_owned()));
            match name.last_part().strip_prefix(CLAIM) {
                Some(claimed) => drop(self.claim(&name.folder().join(claimed))),
                None => remove_if_left_over(entry.path()),
            }
        }
    }
}
