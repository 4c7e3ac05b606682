//! Progress on disk: `progress.ron`, and after it the changes in `recent-1.ron`, `recent-2.ron` and so on.

use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::versioned::{Slot, Versioned, lock, to_text};
use crate::{Change, Progress, StoreError};

/// A file of changes that is longer than this takes no more.
const FULL_BYTES: usize = 8000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Recent {
    version: u64,
    changes: Vec<Change>,
}

impl Default for Recent {
    fn default() -> Self {
        Self { version: Self::VERSION, changes: Vec::new() }
    }
}

impl Versioned for Recent {
    const VERSION: u64 = Progress::VERSION;
}

/// The files of progress in one data folder.
pub(crate) struct ProgressFiles<'a>(pub &'a Path);

impl ProgressFiles<'_> {
    pub fn main(&self) -> Slot<'_> {
        Slot { folder: self.0, stem: "progress".to_owned() }
    }

    fn recent(&self, number: u32) -> Slot<'_> {
        Slot { folder: self.0, stem: format!("recent-{number}") }
    }

    /// Oldest first.
    pub fn recent_numbers(&self) -> Vec<u32> {
        let number = |entry: fs::DirEntry| {
            let name = entry.file_name();
            let number =
                name.to_str()?.strip_prefix("recent-")?.strip_suffix(".ron")?.parse().ok()?;
            (entry.path() == self.recent(number).path()).then_some(number)
        };
        let mut numbers: Vec<u32> =
            fs::read_dir(self.0).into_iter().flatten().flatten().filter_map(number).collect();
        numbers.sort_unstable();
        numbers
    }

    /// Deleting the main file is how to start afresh, so without it the changes do not count.
    pub fn load(&self) -> (Progress, Option<StoreError>) {
        let numbers = if self.main().path().exists() { self.recent_numbers() } else { Vec::new() };
        // These first: if another game gathers them meanwhile, they are seen twice and not missed.
        let recent: Vec<(Recent, _)> =
            numbers.into_iter().map(|it| self.recent(it).load()).collect();
        let (mut progress, mut trouble) = self.main().load::<Progress>();
        for (recent, its_trouble) in recent {
            recent.changes.iter().for_each(|change| progress.apply(change));
            trouble = trouble.or(its_trouble);
        }
        (progress, trouble)
    }

    pub fn are_any_recent_damaged(&self) -> bool {
        self.recent_numbers().into_iter().any(|number| self.recent(number).is_damaged::<Recent>())
    }

    /// Touches only the newest file of changes, or that and the next.
    pub fn append(&self, changes: &[Change]) -> Result<Option<StoreError>, StoreError> {
        let _lock = lock(self.0, "progress.ron")?;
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

    /// Puts everything in the main file: what is on disk, the wins of `known`, and `changes`.
    /// Where the main file is gone, all of `known` takes its place.
    pub fn gather(
        &self,
        known: &Progress,
        changes: &[Change],
    ) -> Result<(Progress, Option<StoreError>), StoreError> {
        let _lock = lock(self.0, "progress.ron")?;
        let (mut progress, mut damage) = self.main().take_up::<Progress>()?;
        if !self.main().path().exists() {
            self.remove_recent()?;
            progress.clone_from(known);
        }
        for number in self.recent_numbers() {
            let (recent, its_damage) = self.recent(number).take_up::<Recent>()?;
            recent.changes.iter().for_each(|change| progress.apply(change));
            damage = damage.or(its_damage);
        }
        progress.add_wins_of(known);
        changes.iter().for_each(|change| progress.apply(change));
        self.main().write(&progress)?;
        self.remove_recent()?;
        Ok((progress, damage))
    }

    /// Oldest first, so that a kill leaves only the latest changes, which do no harm a second time.
    fn remove_recent(&self) -> Result<(), StoreError> {
        Ok(self.recent_numbers().into_iter().try_for_each(|number| self.recent(number).remove())?)
    }
}
