//! Where whatever is deleted, discarded or replaced stays until the player empties it.
//!
//! The trash mirrors the data folder: `trash/levels/a.ron` goes back to `levels/a.ron`.

mod versions;

use std::time::SystemTime;

use marble_core::{Diagnostic, Document};

use crate::drafts::draft_file;
use crate::own_levels::level_file_for;
use crate::versioned::{Contents, to_text};
use crate::{DataFolder, Draft, FileName, Progress, Shelf, StoreError, WriteError};

/// Where release 306fcd2 put earlier versions. Those are never thinned.
const EARLIER: &str = "earlier";
/// What was left behind by starting afresh.
const PROGRESS: &str = "progress";

/// One file of the trash.
pub struct Trashed {
    /// Where it is now.
    pub file: FileName,
    /// When it came there.
    pub since: Option<SystemTime>,
    /// What it holds, or why that cannot be told.
    pub kind: Result<TrashedKind, Diagnostic>,
}

/// What can be in the trash.
pub enum TrashedKind {
    /// A level, a pack or a replay.
    Deleted(Document),
    /// What a level or a pack was before it was saved again.
    Earlier(Document),
    /// Changes that were discarded.
    Draft(Draft),
    /// Wins and games from before a fresh start.
    Progress(Progress),
    /// An export of everything, which another has replaced.
    Export,
}

fn in_trash(name: &FileName) -> FileName {
    FileName(Shelf::Trash.folder().0.join(&name.0))
}

fn is_under(file: &FileName, folder: &str) -> bool {
    file.is_in(&Shelf::Trash.folder().join(folder))
}

fn is_an_earlier_version(file: &FileName) -> bool {
    is_under(file, EARLIER) || is_under(file, versions::FOLDER)
}

/// Where `file` is restored to. A file from outside the data folder goes among the player's levels.
fn home_of(file: &FileName) -> FileName {
    let is_shelved = [Shelf::Levels, Shelf::Drafts, Shelf::Replays, Shelf::Results]
        .map(|it| file.is_in(&it.folder()));
    match is_shelved.contains(&true) {
        true => file.clone(),
        false => on_shelf(Shelf::Levels, file),
    }
}

fn on_shelf(shelf: Shelf, file: &FileName) -> FileName {
    shelf.folder().join(file.last_part().trim_start_matches('.'))
}

/// Where something is in the trash now. None if it has gone for good.
type Binned = Result<Option<FileName>, StoreError>;

impl DataFolder {
    /// The same folder, for a player who has agreed to lose what the trash cannot take.
    pub fn without_trash(&self) -> Self {
        Self { uses_trash: false, ..self.clone() }
    }

    fn bin(&self, put: impl FnOnce() -> Result<FileName, WriteError>) -> Binned {
        self.uses_trash.then(put).transpose().map_err(StoreError::Trash)
    }

    /// Moves a file to the trash.
    pub fn throw_away(&self, file: &FileName) -> Binned {
        if !self.uses_trash {
            self.remove(file)?;
        }
        self.bin(|| self.move_to(file, &in_trash(&home_of(file))))
    }

    /// Copies to the trash a file that is about to be replaced by something else.
    pub fn trash_a_copy(&self, file: &FileName) -> Binned {
        let trashed = self.first_free(&in_trash(&home_of(file)));
        self.bin(|| self.copy(file, &trashed).map(|()| trashed))
    }

    /// Keeps `bytes` in the trash as an earlier version of `file`, which is about to be saved again.
    pub fn trash_earlier(&self, file: &FileName, bytes: &[u8]) -> Binned {
        self.bin(|| self.add_version(file, bytes))
    }

    /// Puts in the trash the text of a level called `name`, which has no file of its own.
    pub fn trash_level(&self, name: &str, text: &str) -> Binned {
        self.bin(|| self.add(&in_trash(&level_file_for(name)), text.as_bytes()))
    }

    /// Puts in the trash a draft that is being discarded.
    pub fn trash_draft(&self, id: u64, draft: &Draft) -> Binned {
        let file = in_trash(&draft_file(id));
        self.bin(|| self.add(&file, &self.bytes_of(draft, &file)?))
    }

    pub(crate) fn trash_progress(&self, progress: &Progress) -> Binned {
        let file = self.first_free(&Shelf::Trash.folder().join(PROGRESS).join("progress.ron"));
        self.bin(|| self.add(&file, to_text(progress).map_err(self.failed(&file))?.as_bytes()))
    }

    fn trashed_files(&self, folder: &FileName) -> Vec<FileName> {
        let listed = self.storage.list(folder, usize::MAX).into_iter();
        self.newest_first(listed.filter_map(|(file, listed)| listed.ok().map(|()| file)).collect())
    }

    /// Everything in the trash, newest first, but with earlier versions last.
    pub fn trash(&self) -> Vec<Trashed> {
        let mut files = self.trashed_files(&Shelf::Trash.folder());
        files.sort_by_key(is_an_earlier_version);
        let since = |file: &FileName| self.facts(file)?.changed;
        let trashed = |file| Trashed { kind: self.kind_of(&file), since: since(&file), file };
        files.into_iter().map(trashed).collect()
    }

    /// The progress file that the last fresh start put in the trash.
    pub fn trashed_progress(&self) -> Option<FileName> {
        self.trashed_files(&Shelf::Trash.folder().join(PROGRESS)).into_iter().next()
    }

    fn kind_of(&self, file: &FileName) -> Result<TrashedKind, Diagnostic> {
        if is_under(file, PROGRESS)
            && let Ok(Contents::Good(progress)) = self.read_versioned(file)
        {
            return Ok(TrashedKind::Progress(progress));
        }
        if file.is_in(&in_trash(&Shelf::Drafts.folder())) {
            return self.read_draft(file).map(TrashedKind::Draft);
        }
        if self.is_export(file) {
            return Ok(TrashedKind::Export);
        }
        let kind =
            if is_an_earlier_version(file) { TrashedKind::Earlier } else { TrashedKind::Deleted };
        Ok(kind(self.read_document(file)?.0))
    }

    /// Brings a file back, beside whatever has its name by now. Progress is handed to `merge`, and
    /// leaves the trash once that has stored it. What no list shows goes among the exports, and its
    /// name there is returned.
    pub fn restore(
        &self,
        file: &FileName,
        merge: impl FnOnce(&Progress) -> Result<(), StoreError>,
    ) -> Result<Option<FileName>, StoreError> {
        let home = file.moved(&Shelf::Trash.folder(), &FileName::default()).unwrap_or_default();
        match self.kind_of(file) {
            Ok(TrashedKind::Progress(progress)) => merge(&progress)?,
            Ok(TrashedKind::Draft(draft)) => {
                self.add_draft(&home, |owned| self.save_draft(owned, Some(&draft)))?
            }
            // Under an ending that is not a level's it would be listed nowhere.
            Ok(TrashedKind::Deleted(_) | TrashedKind::Earlier(_)) => {
                _ = self.move_to(file, &home_of(&home).or_ending("ron"))?
            }
            Err(_) if file.is_level_file() => _ = self.move_to(file, &home_of(&home))?,
            Ok(TrashedKind::Export) | Err(_) => {
                return Ok(Some(self.move_to(file, &on_shelf(Shelf::Exports, file))?));
            }
        }
        self.remove(file)?;
        Ok(None)
    }

    /// Permanently deletes everything in the trash.
    pub fn empty_trash(&self) -> Result<(), WriteError> {
        // Never through a link to a folder, whose files are not ours.
        let is_within = |file: &FileName| {
            let folders = std::iter::successors(Some(file.folder()), |it| Some(it.folder()));
            let mut folders = folders.take_while(|it| *it != Shelf::Trash.folder());
            folders.all(|folder| self.facts(&folder).is_some_and(|it| !it.is_link))
        };
        let files = self.trashed_files(&Shelf::Trash.folder());
        files.iter().filter(|file| is_within(file)).try_for_each(|file| self.remove(file))
    }
}
