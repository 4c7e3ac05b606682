//! Saving progress at a cost that does not grow with it.

use super::files::ProgressFiles;
use crate::{Change, DataFolder, Facts, FileName, Progress, StoreError};

/// Saves each change in a small file beside `progress.ron`, and writes back what disappears.
pub struct ProgressKeeper {
    data: DataFolder,
    known: Progress,
    /// The main file's metadata from the last time that the files held every known win.
    stamp: Option<Facts>,
}

impl ProgressKeeper {
    /// Loads as [`DataFolder::load_progress`] does.
    pub fn open(data: DataFolder) -> (Self, Option<StoreError>) {
        let stamp = stamp(&data);
        let (known, trouble) = data.load_progress();
        (Self { data, known, stamp: stamp.filter(|_| trouble.is_none()) }, trouble)
    }

    /// What was loaded, with all that has been saved since.
    pub fn progress(&self) -> &Progress {
        &self.known
    }

    /// Stores `changes`, and returns word of any damage that was mended on the way.
    pub fn save(&mut self, changes: &[Change]) -> Result<Option<StoreError>, StoreError> {
        let now = stamp(&self.data);
        // A full look is needed only if something else has replaced the main file.
        let (is_whole, trouble) = match now {
            None => (false, None),
            _ if now == self.stamp => (true, None),
            _ => {
                let (stored, trouble) = self.data.load_progress();
                let is_same_start = stored.fresh_starts == self.known.fresh_starts;
                (trouble.is_none() && is_same_start && stored.has_the_wins_of(&self.known), trouble)
            }
        };
        let apply = |progress: &mut Progress| changes.iter().for_each(|it| progress.apply(it));
        if !is_whole {
            return Ok(trouble.or(self.rewrite(apply)?));
        }
        let damage = ProgressFiles(&self.data).append(changes)?;
        self.stamp = now;
        apply(&mut self.known);
        Ok(damage)
    }

    /// Stores what [`Progress::merge`] adds. If that fails, its wins go with the next save.
    pub fn merge(&mut self, other: &Progress) -> Result<(), StoreError> {
        self.rewrite(|progress| progress.merge(other)).map(drop).inspect_err(|_| {
            self.known.merge(other);
            self.stamp = None;
        })
    }

    /// Moves all progress to the trash, and returns where it is now.
    pub fn start_afresh(&mut self) -> Result<Option<FileName>, StoreError> {
        let files = ProgressFiles(&self.data);
        let _lock = files.main().lock()?;
        let (old, _) = files.gather(&self.known, |_| ())?;
        let trashed = self.data.trash_progress(&old)?;
        let fresh =
            Progress { fresh_starts: old.fresh_starts.saturating_add(1), ..Progress::default() };
        files.main().write(&fresh)?;
        (self.known, self.stamp) = (fresh, stamp(&self.data));
        Ok(trashed)
    }

    /// Moves the recent changes into `progress.ron`. Nothing is lost if this is never called.
    /// Damage is left for the next load to mend, which can tell the player.
    pub fn gather(&mut self) -> Result<(), StoreError> {
        let (files, is_as_we_left_it) =
            (ProgressFiles(&self.data), stamp(&self.data) == self.stamp);
        let has_work = !(is_as_we_left_it && files.recent_numbers().is_empty())
            && self.known != Progress::default();
        let is_damaged = || {
            files.are_any_recent_damaged()
                || !is_as_we_left_it && files.main().is_damaged::<Progress>()
        };
        if has_work && !is_damaged() {
            self.rewrite(|_| ())?;
        }
        Ok(())
    }

    fn rewrite(
        &mut self,
        change: impl FnOnce(&mut Progress),
    ) -> Result<Option<StoreError>, StoreError> {
        let files = ProgressFiles(&self.data);
        let _lock = files.main().lock()?;
        let (stored, damage) = files.gather(&self.known, change)?;
        (self.known, self.stamp) = (stored, stamp(&self.data));
        Ok(damage)
    }
}

fn stamp(data: &DataFolder) -> Option<Facts> {
    data.facts(&ProgressFiles(data).main().file())
}
