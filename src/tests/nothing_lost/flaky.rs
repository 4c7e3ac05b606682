//! A storage that fills up, is cut off by a kill, or breaks a promise.

use std::io::{self, ErrorKind, Read};
use std::sync::{Arc, Mutex, MutexGuard};

use marble_core::Control;
use marble_store::{Facts, FileName, Fill, Guard, Mode, Shelf, Storage};

use super::files::Files;

/// A promise that the storage breaks, to show that the test would notice.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum Fault {
    NoDrafts,
    FailedWritesCountAsSaved,
    DraftsHaveNoOwner,
    NoBackup,
}

#[derive(Default)]
pub struct Condition {
    pub is_full: bool,
    /// Likewise, but only for the trash.
    pub is_trash_full: bool,
    /// Files outside the data folder can still be written, as in a browser.
    pub is_blocked: bool,
    /// It is cancelled as this many more files have been opened or written.
    pub cancels: Option<(usize, Control)>,
    pub changes_until_a_kill: Option<usize>,
    pub is_killed: bool,
    pub panics: bool,
    /// Whoever reads or writes a file under this name waits.
    stalls_at: Option<FileName>,
    stalled: usize,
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

    pub fn stall_at(&self, name: FileName) {
        self.condition().stalls_at = Some(name);
    }

    /// Whether anyone is waiting.
    pub fn is_stalled(&self) -> bool {
        self.condition().stalled > 0
    }

    pub fn go_on(&self) {
        self.condition().stalls_at = None;
    }

    fn wait_at(&self, name: &FileName) {
        let is_held = || self.condition().stalls_at.as_ref().is_some_and(|it| name.is_in(it));
        if is_held() {
            self.condition().stalled += 1;
            while is_held() {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
            self.condition().stalled -= 1;
        }
    }

    fn change(&self) -> io::Result<()> {
        let mut condition = self.condition();
        condition.is_killed |= condition.changes_until_a_kill == Some(0);
        condition.changes_until_a_kill =
            condition.changes_until_a_kill.map(|it| it.saturating_sub(1));
        if condition.is_killed { Err(ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }

    fn count_down_to_cancel(&self) {
        if let Some((left, control)) = &mut self.condition().cancels {
            *left = left.saturating_sub(1);
            if *left == 0 {
                control.cancel();
            }
        }
    }

    fn make_room_for(&self, name: &FileName) -> io::Result<()> {
        let condition = self.condition();
        if condition.is_blocked && name.is_own() {
            Err(crate::platform::state::storage_is_blocked())
        } else if condition.is_trash_full && name.is_in(&Shelf::Trash.folder()) {
            Err(ErrorKind::StorageFull.into())
        } else {
            Ok(())
        }
    }

    fn swallows(&self, name: &FileName) -> bool {
        match self.fault {
            Some(Fault::NoDrafts) => name.is_in(&Shelf::Drafts.folder()),

            Some(Fault::NoBackup) => name.stem().ends_with("backup"),
            Some(Fault::FailedWritesCountAsSaved) => self.condition().is_full,
            _ => false,
        }
    }
}

impl Storage for Flaky {
    fn open(&self, name: &FileName) -> io::Result<Box<dyn Read>> {
        self.wait_at(name);
        self.count_down_to_cancel();
        self.files.open(name)
    }

    fn write(&self, name: &FileName, mode: Mode, fill: Fill) -> io::Result<()> {
        self.wait_at(name);
        let panics = std::mem::take(&mut self.condition().panics);
        assert!(!panics, "on purpose");
        self.change()?;
        self.count_down_to_cancel();
        self.make_room_for(name)?;
        if self.swallows(name) {
            Ok(())
        } else if self.condition().is_full && name.is_own() {
            Err(ErrorKind::StorageFull.into())
        } else {
            self.files.write(name, mode, fill)
        }
    }

    fn rename(&self, from: &FileName, to: &FileName) -> io::Result<()> {
        self.change()?;
        self.make_room_for(to)?;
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
