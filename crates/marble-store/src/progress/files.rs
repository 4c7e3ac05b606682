//! Stored progress: `progress.ron`, and after it the changes in `recent-1.ron`, `recent-2.ron` and so on.

use serde::{Deserialize, Serialize};

use crate::versioned::{Loaded, Slot, Version, Versioned, to_text};
use crate::{Change, DataFolder, FileName, Progress, StoreError};

/// A file of changes that is longer than this takes no more.
const FULL_BYTES: usize = 8000;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Recent {
    version: Version<{ Progress::VERSION }>,
    changes: Vec<Change>,
}

impl Versioned for Recent {
    const VERSION: u64 = Progress::VERSION;
}

impl DataFolder {
    /// The stored progress, or the last good copy of it, or none; and anything to tell the player.
    pub fn load_progress(&self) -> Loaded<Progress> {
        let files = ProgressFiles(self);
        // Read the changes first: if another running copy merges them meanwhile, they are seen
        // twice and not missed.
        let recent: Vec<(Recent, _)> =
            files.recent_numbers().into_iter().map(|it| files.recent(it).load()).collect();
        let (mut progress, mut trouble) = files.main().load::<Progress>();
        for (recent, its_trouble) in recent {
            recent.changes.iter().for_each(|change| progress.apply(change));
            trouble = trouble.or(its_trouble);
        }
        (progress, trouble)
    }
}

/// The files of progress in one data folder.
pub(super) struct ProgressFiles<'a>(pub &'a DataFolder);

impl ProgressFiles<'_> {
    pub(crate) fn main(&self) -> Slot<'_> {
        Slot { data: self.0, stem: "progress".to_owned() }
    }

    fn recent(&self, number: u32) -> Slot<'_> {
        Slot { data: self.0, stem: format!("recent-{number}") }
    }

    /// The numbers of the files of changes, oldest first.
    pub(crate) fn recent_numbers(&self) -> Vec<u32> {
        let number = |(file, _): (FileName, _)| {
            let number = file.stem().strip_prefix("recent-")?.parse().ok()?;
            (file == self.recent(number).file()).then_some(number)
        };
        let files = self.0.storage.list(&FileName::default(), 1);
        let mut numbers: Vec<u32> = files.into_iter().filter_map(number).collect();
        numbers.sort_unstable();
        numbers
    }

    pub(crate) fn are_any_recent_damaged(&self) -> bool {
        self.recent_numbers().into_iter().any(|number| self.recent(number).is_damaged::<Recent>())
    }

    /// Appends `changes` to the newest file of changes, or starts the next file if that one is full.
    pub(crate) fn append(&self, changes: &[Change]) -> Result<Option<StoreError>, StoreError> {
        let _lock = self.main().lock()?;
        let mut number = self.recent_numbers().pop().unwrap_or(1);
        let (mut recent, damage) = self.recent(number).take_up::<Recent>()?;
        recent.changes.retain(|earlier| !changes.iter().any(|change| change.supersedes(earlier)));
        let is_full = to_text(&recent).is_ok_and(|text| text.len() > FULL_BYTES);
        if is_full && damage.is_none() && number < u32::MAX {
            (number, recent) = (number + 1, Recent::default());
        }
        recent.changes.extend_from_slice(changes);
        self.recent(number).write(&recent)?;
        Ok(damage)
    }

    /// Puts in the main file all that is stored, with what has gone missing of `known`, and then
    /// `change`. The caller holds the lock.
    pub(crate) fn gather(
        &self,
        known: &Progress,
        change: impl FnOnce(&mut Progress),
    ) -> Result<Loaded<Progress>, StoreError> {
        let (mut progress, mut damage) = self.main().take_up::<Progress>()?;
        if !self.main().exists() && progress.fresh_starts <= known.fresh_starts {
            progress.fresh_starts = known.fresh_starts;
            progress.merge(known);
        }
        for number in self.recent_numbers() {
            let (recent, its_damage) = self.recent(number).take_up::<Recent>()?;
            recent.changes.iter().for_each(|change| progress.apply(change));
            damage = damage.or(its_damage);
        }
        if progress.fresh_starts <= known.fresh_starts {
            progress.add_wins_of(known);
        }
        change(&mut progress);
        self.main().write(&progress)?;
        // Oldest first, so that a kill leaves only the latest changes, which do no harm a second time.
        self.recent_numbers().into_iter().try_for_each(|number| self.recent(number).remove())?;
        Ok((progress, damage))
    }
}
