//! A storage that fills up, is cut off by a kill, or has a rule taken out.

use std::io::{self, ErrorKind, Read};
use std::sync::{Arc, Mutex, MutexGuard};

use marble_store::{Facts, FileName, Fill, Guard, Mode, Shelf, Storage};

use super::files::Files;

/// A rule that is taken out, to show that the test needs it.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum Fault {
    NoDrafts,
    TheFileWinsAConflict,
    NoTrash,
    FailedWritesCountAsSaved,
    ClosingNeverAsks,
    DraftsHaveNoOwner,
    SettingsAreSavedWhole,
    PacksGoByName,
    NoBackup,
}

#[derive(Default)]
pub struct Condition {
    pub is_full: bool,
    pub changes_until_a_kill: Option<usize>,
    pub is_killed: bool,
    pub panics: bool,
}

#[derive(Clone, Default)]
pub struct Flaky {
    pub files: Files,
    pub fault: Option<Fault>,
    pub condition: Arc<Mutex<Condition>>,
}

impl Flaky {
    pub fn condition(&self) -> MutexGuard<'_, Condition> {
        self.condition.lock().unwrap()
    }

    fn change(&self) -> io::Result<()> {
        let mut condition = self.condition();
        condition.is_killed |= condition.changes_until_a_kill == Some(0);
        condition.changes_until_a_kill =
            condition.changes_until_a_kill.map(|it| it.saturating_sub(1));
        if condition.is_killed { Err(ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }

    fn swallows(&self, name: &FileName) -> bool {
        match self.fault {
            Some(Fault::NoDrafts) => name.is_in(&Shelf::Drafts.folder()),
            Some(Fault::NoTrash) => name.is_in(&Shelf::Trash.folder()),
            Some(Fault::NoBackup) => name.stem().ends_with("backup"),
            Some(Fault::FailedWritesCountAsSaved) => self.condition().is_full,
            _ => false,
        }
    }
}

impl Storage for Flaky {
    fn open(&self, name: &FileName) -> io::Result<Box<dyn Read>> {
        self.files.open(name)
    }

    fn write(&self, name: &FileName, mode: Mode, fill: Fill) -> io::Result<()> {
        let panics = std::mem::take(&mut self.condition().panics);
        assert!(!panics, "on purpose");
        self.change()?;
        if self.swallows(name) {
            Ok(())
        } else if self.condition().is_full {
            Err(ErrorKind::StorageFull.into())
        } else {
            self.files.write(name, mode, fill)
        }
    }

    fn rename(&self, from: &FileName, to: &FileName) -> io::Result<()> {
        self.change()?;
        if self.swallows(to) { self.files.remove(from) } else { self.files.rename(from, to) }
    }

    fn remove(&self, name: &FileName) -> io::Result<()> {
        self.change().and_then(|()| self.files.remove(name))
    }

    fn facts(&self, name: &FileName) -> Option<Facts> {
        self.files.facts(name)
    }

    fn list(&self, folder: &FileName, depth: usize) -> Vec<(FileName, io::Result<()>)> {
        self.files.list(folder, depth)
    }

    fn lock(&self) -> io::Result<Guard> {
        self.files.lock()
    }

    fn claim(&self, name: &FileName) -> io::Result<Option<Guard>> {
        if self.fault == Some(Fault::DraftsHaveNoOwner) {
            Ok(Some(Box::new(())))
        } else {
            self.files.claim(name)
        }
    }
}
