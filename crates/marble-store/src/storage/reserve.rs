//! Imported files that could not be stored, which are at hand until the program ends.

use std::io::{self, ErrorKind, Read};

use super::{Facts, FileName, Fill, Guard, Memory, Mode, Storage};

/// A storage, and over it the files in `reserve`. Nothing is ever written to those through this,
/// so a write that succeeds has really been stored.
pub(crate) struct WithReserve<S> {
    pub storage: S,
    pub reserve: Memory,
}

impl<S: Storage> WithReserve<S> {
    fn is_in_reserve(&self, name: &FileName) -> bool {
        self.reserve.facts(name).is_some_and(|it| it.is_file)
    }

    fn holder(&self, name: &FileName) -> &dyn Storage {
        if self.is_in_reserve(name) { &self.reserve } else { &self.storage }
    }
}

impl<S: Storage> Storage for WithReserve<S> {
    fn open(&self, name: &FileName) -> io::Result<Box<dyn Read>> {
        self.holder(name).open(name)
    }

    fn write(&self, name: &FileName, mode: Mode, fill: Fill) -> io::Result<()> {
        if mode == Mode::Create && self.is_in_reserve(name) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.storage.write(name, mode, fill)?;
        self.reserve.remove(name)
    }

    fn rename(&self, from: &FileName, to: &FileName) -> io::Result<()> {
        self.holder(from).rename(from, to)
    }

    fn remove(&self, name: &FileName) -> io::Result<()> {
        self.holder(name).remove(name)
    }

    fn facts(&self, name: &FileName) -> Option<Facts> {
        self.holder(name).facts(name).or_else(|| self.reserve.facts(name))
    }

    fn list(&self, folder: &FileName, depth: usize) -> Vec<(FileName, io::Result<()>)> {
        let mut files = self.storage.list(folder, depth);
        files.retain(|(name, _)| !self.is_in_reserve(name));
        files.extend(self.reserve.list(folder, depth));
        files
    }

    fn lock(&self) -> io::Result<Guard> {
        self.storage.lock()
    }

    fn claim(&self, name: &FileName) -> io::Result<Option<Guard>> {
        self.storage.claim(name)
    }

    fn is_read_only(&self, name: &FileName) -> bool {
        self.storage.is_read_only(name)
    }

    fn lasts(&self, name: &FileName) -> bool {
        self.storage.lasts(name)
    }

    fn resolve(&self, name: FileName) -> FileName {
        self.storage.resolve(name)
    }

    fn show(&self, name: &FileName) -> String {
        self.storage.show(name)
    }

    fn tidy(&self) {
        self.storage.tidy();
    }
}
