//! Saving progress at a cost that does not grow with it.

use std::time::SystemTime;

use crate::progress_files::ProgressFiles;
use crate::{Change, DataFolder, Progress, StoreError};

/// Saves each change in a small file beside `progress.ron`, and writes back what disappears from disk.
///
/// ```
/// # use marble_core::{Board, Direction, Level, Replay};
/// use marble_store::{Change, DataFolder, ProgressKeeper};
/// # let folder = tempfile::tempdir()?;
/// # let level = Level::new(Board::from_rows(&["R.O"])?);
/// let (mut keeper, _trouble) = ProgressKeeper::open(DataFolder::at(folder.path()));
/// keeper.save(Change::won(&Replay::new(level.clone(), &[Direction::Right])?, false).as_slice())?;
/// assert!(keeper.progress().shortest_win(&level).is_some());
/// keeper.gather()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct ProgressKeeper {
    folder: DataFolder,
    known: Progress,
    /// Of the main file, when the files last had every known win.
    stamp: Option<(u64, SystemTime)>,
}

impl ProgressKeeper {
    /// Loads as [`DataFolder::load_progress`] does.
    pub fn open(folder: DataFolder) -> (Self, Option<StoreError>) {
        let stamp = stamp(&folder);
        let (known, trouble) = folder.load_progress();
        (Self { folder, known, stamp: stamp.filter(|_| trouble.is_none()) }, trouble)
    }

    /// What was loaded, with all that has been saved since.
    pub fn progress(&self) -> &Progress {
        &self.known
    }

    /// Stores `changes`, and returns word of any damage that was mended on the way.
    pub fn save(&mut self, changes: &[Change]) -> Result<Option<StoreError>, StoreError> {
        let (files, now) = (ProgressFiles(self.folder.path()), stamp(&self.folder));
        // A full look is needed only if something else has replaced the main file.
        let (is_whole, trouble) = match now {
            None => (false, None),
            _ if now == self.stamp => (true, None),
            _ => {
                let (stored, trouble) = files.load();
                (trouble.is_none() && stored.has_the_wins_of(&self.known), trouble)
            }
        };
        let damage =
            if is_whole { files.append(changes)? } else { files.gather(&self.known, changes)?.1 };
        self.stamp = if is_whole { now } else { stamp(&self.folder) };
        changes.iter().for_each(|change| self.known.apply(change));
        Ok(trouble.or(damage))
    }

    /// Moves the recent changes into `progress.ron`. Nothing is lost if this is never called.
    /// Damage is left for the next load to mend, which can tell the player.
    pub fn gather(&self) -> Result<(), StoreError> {
        let (files, is_as_we_left_it) =
            (ProgressFiles(self.folder.path()), stamp(&self.folder) == self.stamp);
        let has_work = !(is_as_we_left_it && files.recent_numbers().is_empty())
            && self.known != Progress::default();
        let is_damaged = || {
            files.are_any_recent_damaged()
                || !is_as_we_left_it && files.main().is_damaged::<Progress>()
        };
        if has_work && !is_damaged() {
            files.gather(&self.known, &[])?;
        }
        Ok(())
    }
}

fn stamp(folder: &DataFolder) -> Option<(u64, SystemTime)> {
    let facts = ProgressFiles(folder.path()).main().path().metadata().ok()?;
    Some((facts.len(), facts.modified().unwrap_or(SystemTime::UNIX_EPOCH)))
}
