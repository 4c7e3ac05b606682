//! What is waiting to be written to the data folder, and the writing of it.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};

use marble_core::{Control, Replay};
use marble_store::{
    Change, DataFolder, Draft, FileName, OwnedDraft, Progress, ProgressKeeper, Settings,
    StoreError, Transfer,
};

use super::documents::is_saved_already;
use super::safeguards::Safeguard;
use super::trashing::{Failure, Trash};

/// What a write was of. A replay counts as progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kept {
    Progress,
    Draft,
    Settings,
}

pub type Troubles = Vec<(Kept, StoreError)>;

/// What quitting now would lose.
#[derive(Debug, Default, PartialEq)]
pub struct Unwritten {
    pub drafts: usize,
    pub wins: usize,
    pub has_a_game: bool,
}

/// What could not be written stays here, and is tried again with the next change.
#[derive(Default)]
struct Unsaved {
    changes: Vec<Change>,
    replays: Vec<Replay>,
    /// The settings as last written, and as they are now.
    settings: Option<(Settings, Settings)>,
    /// None removes a draft.
    drafts: BTreeMap<u64, (Arc<OwnedDraft>, Option<Draft>)>,
    /// Errors from a write that could not report them. The next write does.
    troubles: Troubles,
    has_news: bool,
}

impl Unsaved {
    /// What quitting would lose. None if no win, game or draft is waiting.
    fn work(&self) -> Option<Unwritten> {
        let work = Unwritten {
            drafts: self.drafts.values().filter(|(_, draft)| draft.is_some()).count(),
            wins: self.changes.iter().filter(|it| it.is_win()).count(),
            has_a_game: self.changes.iter().any(Change::is_a_game),
        };
        (work != Unwritten::default()).then_some(work)
    }
}

pub struct SaveQueue {
    data: DataFolder,
    unsaved: Mutex<Unsaved>,
    /// Held by whoever is writing.
    keeper: Mutex<ProgressKeeper>,
}

/// What is being written. However that ends, even in a panic, what is left goes back to the queue.
struct Batch<'a>(&'a SaveQueue, Unsaved);

impl Drop for Batch<'_> {
    fn drop(&mut self) {
        let (mut unsaved, mut left) = (self.0.unsaved(), std::mem::take(&mut self.1));
        left.drafts.append(&mut unsaved.drafts);
        unsaved.drafts = left.drafts;
        unsaved.changes.splice(..0, left.changes);
        unsaved.replays.splice(..0, left.replays);
        if let Some((before, after)) = left.settings {
            unsaved.settings = Some((before, unsaved.settings.take().map_or(after, |it| it.1)));
        }
    }
}

impl SaveQueue {
    pub fn new(data: DataFolder, keeper: ProgressKeeper) -> Self {
        Self { data, unsaved: Mutex::default(), keeper: Mutex::new(keeper) }
    }

    pub fn data(&self) -> &DataFolder {
        &self.data
    }

    fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keeper(&self) -> MutexGuard<'_, ProgressKeeper> {
        self.keeper.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn put(&self, change: impl FnOnce(&mut Unsaved)) {
        let mut unsaved = self.unsaved();
        unsaved.has_news = true;
        change(&mut unsaved);
    }

    pub fn put_change(&self, change: Change) {
        self.put(|unsaved| {
            unsaved.changes.retain(|earlier| !change.supersedes(earlier));
            unsaved.changes.push(change);
        });
    }

    pub fn put_replay(&self, replay: Replay) {
        self.put(|unsaved| unsaved.replays.push(replay));
    }

    pub fn put_settings(&self, before: Settings, after: Settings) {
        self.put(|it| it.settings = Some((it.settings.take().map_or(before, |it| it.0), after)));
    }

    pub fn put_draft(&self, owned: &Arc<OwnedDraft>, draft: Option<Draft>) {
        self.put(|unsaved| _ = unsaved.drafts.insert(owned.id(), (Arc::clone(owned), draft)));
    }

    /// Whether anything has been queued since the last write began.
    pub fn has_news(&self) -> bool {
        self.unsaved().has_news
    }

    /// Writes what is waiting, and returns whatever the player should be told.
    pub fn write(&self) -> Troubles {
        let mut keeper = self.keeper();
        let Batch(_, left) = &mut Batch(self, std::mem::take(&mut *self.unsaved()));
        let mut troubles = std::mem::take(&mut left.troubles);
        let mut is_done = |kept: Kept, result: Result<Option<StoreError>, StoreError>| {
            let is_done = result.is_ok();
            troubles.extend(result.unwrap_or_else(Some).map(|error| (kept, error)));
            is_done
        };
        if !left.changes.is_empty() && is_done(Kept::Progress, keeper.save(&left.changes)) {
            left.changes.clear();
        }
        let save_replay = |replay: &Replay| Ok(self.data.save_replay(replay).map(|_| None)?);
        left.replays.retain(|it| !is_done(Kept::Progress, save_replay(it)));
        left.settings.take_if(|(before, after)| {
            if !Safeguard::OnlyChangedSettingsAreSaved.holds() {
                *before = self.data.load_settings().0;
            }
            is_done(Kept::Settings, self.data.save_settings(before, after))
        });
        let mut save = |(owned, draft): &(Arc<OwnedDraft>, Option<Draft>)| {
            is_done(Kept::Draft, self.data.save_draft(owned, draft.as_ref()).map(|()| None))
        };
        left.drafts.retain(|_, it| it.1.is_none() || !save(it));
        // Removals wait until all drafts are written, since a removed draft's level may have moved
        // to another.
        if left.drafts.values().all(|it| it.1.is_none()) {
            left.drafts.retain(|_, it| !save(it));
        }
        troubles
    }

    /// Writes what is waiting, on whichever thread calls it. The next write tells of any trouble.
    pub fn flush(&self) {
        let troubles = self.write();
        if !troubles.is_empty() {
            self.put(|unsaved| unsaved.troubles = troubles);
        }
    }

    /// Writes what is waiting, then compacts the stored progress. If compacting fails, the recent
    /// changes stay where they are, and still load from there.
    pub fn finish(&self) {
        self.write();
        _ = self.keeper().gather();
    }

    /// Waits for any write that is under way, which has the queue's contents meanwhile.
    fn settled<T>(&self, look: impl FnOnce(&Unsaved) -> T) -> T {
        let _writing = self.keeper();
        look(&self.unsaved())
    }

    /// Writes what is waiting, and says whether the draft with this id is now stored as it was last put.
    pub fn secure(&self, id: u64) -> bool {
        self.flush();
        self.settled(|it| it.drafts.get(&id).is_none_or(|(_, draft)| draft.is_none()))
    }

    pub fn unwritten_drafts(&self) -> Vec<(u64, Draft)> {
        self.settled(|it| {
            it.drafts.iter().filter_map(|(&id, it)| Some((id, it.1.clone()?))).collect()
        })
    }

    /// Whether a win, a game or a draft is not known to be stored. It does not wait for a write to end.
    pub fn may_have_unwritten_work(&self) -> bool {
        let writer = self.keeper.try_lock();
        matches!(writer, Err(TryLockError::WouldBlock)) || self.unsaved().work().is_some()
    }

    /// What quitting now would lose. None if no win, game or draft is waiting.
    pub fn unwritten(&self) -> Option<Unwritten> {
        self.settled(Unsaved::work)
    }

    /// Writes what it can. The player is to be asked about anything that is left.
    pub fn prepare_to_quit(&self) -> Result<(), Unwritten> {
        self.flush();
        self.unwritten().filter(|_| Safeguard::QuittingAsks.holds()).map_or(Ok(()), Err)
    }

    /// Exports all of the player's data, including whatever could not be written.
    pub fn export_all(
        &self,
        (progress, settings): (Progress, Settings),
        (file, trash): (&FileName, Trash),
        control: &Control,
    ) -> Result<(), StoreError> {
        self.flush();
        let (drafts, replays) = (self.unwritten_drafts(), self.settled(|it| it.replays.clone()));
        let own = Transfer { progress, settings, drafts, replays };
        trash.applied_to(&self.data).export_all(&own, file, control)
    }

    /// The drafts that no editor has open, in this copy of the game or another, newest first.
    /// One that could not be written is among them.
    pub fn drafts(&self) -> Vec<(u64, Draft)> {
        self.flush();
        let waiting = self.settled(|unsaved| {
            let drafts = unsaved.drafts.iter();
            let is_free = |owned| Arc::strong_count(owned) == 1;
            Vec::from_iter(drafts.map(|(&id, it)| (id, it.1.clone().filter(|_| is_free(&it.0)))))
        });
        let stored = self.data.drafts().into_iter().filter_map(|(_, read)| read.ok());
        let stored = stored.filter(|&(id, _)| !self.data.is_draft_in_use(id));
        let stored = stored.filter(|(id, draft)| {
            !(is_saved_already(*id, draft, &self.data) && self.drop_if_saved(*id))
        });
        let all: BTreeMap<_, _> =
            stored.map(|(id, draft)| (id, Some(draft))).chain(waiting).collect();
        all.into_iter().rev().filter_map(|(id, draft)| Some((id, draft?))).collect()
    }

    /// Removes a draft that is already saved. It is read again under its claim, since another
    /// running copy of the game may have changed it.
    fn drop_if_saved(&self, id: u64) -> bool {
        self.data.take_draft(id).is_ok_and(|(owned, draft)| {
            is_saved_already(id, &draft, &self.data) && self.data.save_draft(&owned, None).is_ok()
        })
    }

    /// Takes over one of [`Self::drafts`].
    pub fn take_draft(&self, id: u64) -> Result<(Arc<OwnedDraft>, Draft), StoreError> {
        match self.settled(|unsaved| unsaved.drafts.get(&id).cloned()) {
            Some((owned, _)) if Arc::strong_count(&owned) > 2 => Err(StoreError::DraftInUse),
            Some((owned, Some(draft))) => Ok((owned, draft)),
            Some(_) => Err(StoreError::Unreadable(id.to_string(), ErrorKind::NotFound.into())),
            None => self.data.take_draft(id).map(|(owned, draft)| (Arc::new(owned), draft)),
        }
    }

    /// Moves one of [`Self::drafts`] to the trash, and returns where it is now.
    pub fn discard_draft(&self, id: u64, trash: Trash) -> Result<Option<FileName>, Failure> {
        let (owned, draft) = self.take_draft(id)?;
        let trashed = trash.applied_to(&self.data).trash_draft(id, &draft)?;
        self.put_draft(&owned, None);
        Ok(trashed)
    }

    pub fn merge_progress(&self, other: &Progress) -> Result<(), StoreError> {
        self.keeper().merge(other)
    }

    /// Moves all progress to the trash, with the wins that are still waiting.
    pub fn start_afresh(&self) -> Result<Option<FileName>, StoreError> {
        let mut keeper = self.keeper();
        let waiting = self.unsaved().changes.clone();
        keeper.save(&waiting)?;
        self.unsaved().changes.clear();
        keeper.start_afresh()
    }
}
