//! Where whatever is deleted, discarded or replaced stays until the player empties it.
//!
//! The trash mirrors the data folder: `trash/levels/a.ron` goes back to `levels/a.ron`.

use marble_core::{Diagnostic, Document, Level};

use crate::drafts::draft_file;
use crate::own_levels::level_file_for;
use crate::versioned::{Contents, to_text};
use crate::{DataFolder, Draft, FileName, Progress, Shelf, StoreError, WriteError};

/// What a file held before its author saved over it.
const EARLIER: &str = "earlier";
/// What was left behind by starting afresh.
const PROGRESS: &str = "progress";

/// One file of the trash.
pub struct Trashed {
    /// Where it is now.
    pub file: FileName,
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
}

fn in_trash(name: &FileName) -> FileName {
    FileName(Shelf::Trash.folder().0.join(&name.0))
}

fn is_under(file: &FileName, folder: &str) -> bool {
    file.is_in(&Shelf::Trash.folder().join(folder))
}

/// A file from elsewhere comes back among the player's levels.
fn home_of(file: &FileName) -> FileName {
    let is_shelved =
        [Shelf::Levels, Shelf::Drafts, Shelf::Replays].map(|it| file.is_in(&it.folder()));
    match is_shelved.contains(&true) {
        true => file.clone(),
        false => Shelf::Levels.folder().join(file.last_part().trim_start_matches('.')),
    }
}

impl DataFolder {
    /// Moves a file to the trash, and returns where it is now.
    pub fn throw_away(&self, file: &FileName) -> Result<FileName, WriteError> {
        self.move_to(file, &in_trash(&home_of(file)))
    }

    /// Puts a copy there of a file that is about to be replaced by something else.
    pub fn trash_a_copy(&self, file: &FileName) -> Result<FileName, WriteError> {
        let trashed = self.first_free(&in_trash(&home_of(file)));
        self.copy(file, &trashed).map(|()| trashed)
    }

    /// Puts there what `file` held, as it is about to be saved again.
    pub fn trash_earlier(&self, file: &FileName, bytes: &[u8]) -> Result<FileName, WriteError> {
        self.add(&Shelf::Trash.folder().join(EARLIER).join(&home_of(file).last_part()), bytes)
    }

    /// Puts there a level that has no file of its own.
    pub fn trash_level(&self, level: &Level) -> Result<FileName, WriteError> {
        self.add(&in_trash(&level_file_for(level.name())), level.to_ron().as_bytes())
    }

    /// Puts there changes that are being discarded.
    pub fn trash_draft(&self, id: u64, draft: &Draft) -> Result<FileName, WriteError> {
        let file = in_trash(&draft_file(id));
        self.add(&file, &self.bytes_of(draft, &file)?)
    }

    pub(crate) fn trash_progress(&self, progress: &Progress) -> Result<FileName, WriteError> {
        let file = self.first_free(&Shelf::Trash.folder().join(PROGRESS).join("progress.ron"));
        self.add(&file, to_text(progress).map_err(self.failed(&file))?.as_bytes())
    }

    fn trashed_files(&self, folder: &FileName) -> Vec<FileName> {
        let listed = self.storage.list(folder, usize::MAX).into_iter();
        self.newest_first(listed.filter_map(|(file, listed)| listed.ok().map(|()| file)).collect())
    }

    /// All that is there, the newest first, but earlier versions last.
    pub fn trash(&self) -> Vec<Trashed> {
        let mut files = self.trashed_files(&Shelf::Trash.folder());
        files.sort_by_key(|file| is_under(file, EARLIER));
        files.into_iter().map(|file| Trashed { kind: self.kind_of(&file), file }).collect()
    }

    /// What the last fresh start left there.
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
        let kind =
            if is_under(file, EARLIER) { TrashedKind::Earlier } else { TrashedKind::Deleted };
        Ok(kind(self.read_document(file)?.0))
    }

    /// Brings a file back, beside whatever has its name by now. Progress is handed to `merge`, and
    /// leaves the trash once that has stored it.
    pub fn restore(
        &self,
        file: &FileName,
        merge: impl FnOnce(&Progress) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let home = file.moved(&Shelf::Trash.folder(), &FileName::default()).unwrap_or_default();
        match self.kind_of(file) {
            Ok(TrashedKind::Progress(progress)) => merge(&progress)?,
            Ok(TrashedKind::Draft(draft)) => self.add_draft(&home, &draft)?,
            // Under an ending that is not a level's it would be listed nowhere.
            Ok(_) => return Ok(self.move_to(file, &home_of(&home).or_ending("ron")).map(drop)?),
            Err(_) => return Ok(self.move_to(file, &home_of(&home)).map(drop)?),
        }
        Ok(self.remove(file)?)
    }

    /// Stores a draft under the first id after that of `file` that nobody has.
    pub(crate) fn add_draft(&self, file: &FileName, draft: &Draft) -> Result<(), StoreError> {
        let first: u64 = file.stem().split('-').next().and_then(|it| it.parse().ok()).unwrap_or(1);
        for id in (first..u64::MAX).chain(1..) {
            // An editor that has no draft just now still has its id.
            let id = id + 1;
            if self.facts(&draft_file(id)).is_none() {
                match self.save_draft(&crate::OwnedDraft::new(id), Some(draft)) {
                    Err(StoreError::DraftInUse) => {}
                    saved => return saved,
                }
            }
        }
        Ok(())
    }

    /// Deletes all that is there, for good.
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
