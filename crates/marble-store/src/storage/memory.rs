//! Files that last as long as the program.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind, Read};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use super::{Facts, FileName, Fill, Guard, Mode, Storage};

/// A [`Storage`] in memory. Its clones share their files, as running copies share a folder.
#[derive(Clone, Default)]
pub struct Memory(Arc<(Mutex<Contents>, Condvar)>);

#[derive(Default)]
struct Contents {
    /// Each file's bytes, and the number of the change that wrote it, which serves as its timestamp.
    files: BTreeMap<FileName, (Arc<[u8]>, u64)>,
    changes: u64,
    /// The names that are claimed. The lock is a claim on the root.
    claimed: BTreeSet<FileName>,
}

impl Contents {
    fn put(&mut self, name: &FileName, mode: Mode, bytes: Arc<[u8]>) -> io::Result<()> {
        if mode == Mode::Create && self.files.contains_key(name) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.changes += 1;
        self.files.insert(name.clone(), (bytes, self.changes));
        Ok(())
    }

    fn bytes(&self, name: &FileName) -> io::Result<Arc<[u8]>> {
        Ok(Arc::clone(&self.files.get(name).ok_or(ErrorKind::NotFound)?.0))
    }

    fn under<'a>(&'a self, folder: &'a FileName) -> impl Iterator<Item = &'a FileName> {
        self.files.range(folder..).map(|(name, _)| name).take_while(|name| name.is_in(folder))
    }
}

struct Claim(Memory, FileName);

impl Drop for Claim {
    fn drop(&mut self) {
        self.0.contents().claimed.remove(&self.1);
        self.0.0.1.notify_all();
    }
}

impl Memory {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn open(&self, name: &FileName) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(io::Cursor::new(self.contents().bytes(name)?)))
    }

    fn write(&self, name: &FileName, mode: Mode, fill: Fill) -> io::Result<()> {
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        self.contents().put(name, mode, bytes.into())
    }

    fn rename(&self, from: &FileName, to: &FileName) -> io::Result<()> {
        let mut contents = self.contents();
        let bytes = contents.bytes(from)?;
        contents.put(to, Mode::Create, bytes)?;
        contents.files.remove(from);
        Ok(())
    }

    fn remove(&self, name: &FileName) -> io::Result<()> {
        self.contents().files.remove(name);
        Ok(())
    }

    fn facts(&self, name: &FileName) -> Option<Facts> {
        let contents = self.contents();
        let Some((bytes, change)) = contents.files.get(name) else {
            return contents
                .under(name)
                .next()
                .map(|_| Facts { is_folder: true, ..Facts::default() });
        };
        let changed = Some(SystemTime::UNIX_EPOCH + Duration::from_secs(*change));
        Some(Facts { is_file: true, bytes: bytes.len() as u64, changed, ..Facts::default() })
    }

    fn list(&self, folder: &FileName, depth: usize) -> Vec<(FileName, io::Result<()>)> {
        let depth_of = |name: &FileName| name.0.iter().count() - folder.0.iter().count();
        let contents = self.contents();
        let found = contents.under(folder).filter(|name| (1..=depth).contains(&depth_of(name)));
        found.map(|name| (name.clone(), Ok(()))).collect()
    }

    fn lock(&self) -> io::Result<Guard> {
        let root = FileName::default();
        drop(self.0.1.wait_while(self.contents(), |it| !it.claimed.insert(root.clone())));
        Ok(Box::new(Claim(self.clone(), root)))
    }

    fn claim(&self, name: &FileName) -> io::Result<Option<Guard>> {
        let is_free = self.contents().claimed.insert(name.clone());
        Ok(is_free.then(|| Box::new(Claim(self.clone(), name.clone())) as Guard))
    }
}
