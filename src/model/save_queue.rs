//! What is waiting to be written to the data folder, and the writing of it.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use marble_core::Replay;
use marble_store::{Change, DataFolder, Draft, ProgressKeeper, Settings, StoreError};

/// What could not be written stays here, and is tried again with the next change.
#[derive(Default)]
pub(super) struct Unsaved {
    pub changes: Vec<Change>,
    pub replays: Vec<Replay>,
    pub settings: Option<Settings>,
    /// None removes a draft.
    pub drafts: HashMap<u64, Option<Draft>>,
    #[cfg(test)]
    pub panics: bool,
}

pub(super) struct SaveQueue {
    folder: DataFolder,
    unsaved: Mutex<Unsaved>,
    /// Held by whoever is writing.
    keeper: Mutex<ProgressKeeper>,
}

/// What is being written. However that ends, even in a panic, what is left goes back to the queue.
struct Batch<'a>(&'a SaveQueue, Unsaved);

impl Drop for Batch<'_> {
    fn drop(&mut self) {
        let (mut unsaved, mut left) = (self.0.unsaved(), std::mem::take(&mut self.1));
        left.drafts.extend(unsaved.drafts.drain());
        unsaved.drafts = left.drafts;
        unsaved.changes.splice(..0, left.changes);
        unsaved.replays.splice(..0, left.replays);
        unsaved.settings = unsaved.settings.take().or(left.settings);
    }
}

impl SaveQueue {
    pub fn new(folder: DataFolder, keeper: ProgressKeeper) -> Self {
        Self { folder, unsaved: Mutex::default(), keeper: Mutex::new(keeper) }
    }

    pub fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keeper(&self) -> MutexGuard<'_, ProgressKeeper> {
        self.keeper.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// If the gathering fails, the recent changes stay where they are, and load as well from there.
    pub fn finish(&self) {
        self.write();
        let _ = self.keeper().gather();
    }

    /// Returns whatever the player should be told.
    pub fn write(&self) -> Vec<StoreError> {
        let mut keeper = self.keeper();
        let Batch(_, left) = &mut Batch(self, std::mem::take(&mut *self.unsaved()));
        #[cfg(test)]
        assert!(!left.panics, "a test asked this save to panic");
        let mut troubles = Vec::new();
        if !left.changes.is_empty() {
            troubles.extend(
                keeper.save(&left.changes).inspect(|_| left.changes.clear()).unwrap_or_else(Some),
            );
        }
        left.replays.retain(|replay| {
            self.folder.save_replay(replay).map_err(|error| troubles.push(error.into())).is_err()
        });
        left.settings.take_if(|settings| {
            let saved = self.folder.save_settings(settings);
            let is_saved = saved.is_ok();
            troubles.extend(saved.unwrap_or_else(Some));
            is_saved
        });
        left.drafts.retain(|&id, draft| {
            self.folder
                .save_draft(id, draft.as_ref())
                .map_err(|error| troubles.push(error.into()))
                .is_err()
        });
        troubles
    }
}
