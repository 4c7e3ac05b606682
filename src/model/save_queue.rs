//! What is waiting to be written to the data folder, and the writing of it.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use marble_core::Replay;
use marble_store::{Change, DataFolder, Draft, Progress, Settings, StoreError};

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
    writing: Mutex<()>,
}

#[derive(Default)]
pub(super) struct Written {
    /// The file as it now stands, with what any other copy of the game has added.
    pub progress: Option<Progress>,
    pub troubles: Vec<StoreError>,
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
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, unsaved: Mutex::default(), writing: Mutex::default() }
    }

    pub fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn write(&self) -> Written {
        let _one_writer = self.writing.lock();
        let Batch(_, left) = &mut Batch(self, std::mem::take(&mut *self.unsaved()));
        #[cfg(test)]
        assert!(!left.panics, "a test asked this save to panic");
        let mut written = Written::default();
        if !left.changes.is_empty() {
            match self.folder.update_progress(&left.changes) {
                Ok((progress, damage)) => {
                    left.changes.clear();
                    written = Written {
                        progress: Some(progress),
                        troubles: damage.into_iter().collect(),
                    };
                }
                Err(error) => written.troubles.push(error),
            }
        }
        left.replays.retain(|replay| {
            self.folder
                .save_replay(replay)
                .map_err(|error| written.troubles.push(error.into()))
                .is_err()
        });
        left.settings.take_if(|settings| {
            let saved = self.folder.save_settings(settings);
            let is_saved = saved.is_ok();
            written.troubles.extend(saved.unwrap_or_else(Some));
            is_saved
        });
        left.drafts.retain(|&id, draft| {
            self.folder
                .save_draft(id, draft.as_ref())
                .map_err(|error| written.troubles.push(error.into()))
                .is_err()
        });
        written
    }
}
