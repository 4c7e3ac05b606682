//! What the player is owed, and what can still be reached.

use std::collections::{HashMap, HashSet};

use marble_core::{Document, Grid};
use marble_store::{DataFolder, Draft, Progress, Shelf, TrashedKind};

use super::files::Files;
use super::flaky::Flaky;
use crate::model::documents::{Content, PackSketch, Sketch};

pub type Boards = HashSet<Grid>;

pub fn boards_of(document: &Document) -> Boards {
    document.levels().iter().map(|level| level.board().grid().clone()).collect()
}

pub fn boards_of_draft(draft: &Draft) -> Boards {
    let levels = PackSketch::from_draft(draft).unwrap().levels;
    let of_pack = levels.iter().map(|level| level.board().grid().clone());
    of_pack.chain(Sketch::from_draft(draft).map(|it| it.grid)).collect()
}

/// What a player who starts the game now would find.
#[derive(Default)]
pub struct Stored {
    pub in_files: Boards,
    pub in_drafts: Boards,
    pub in_trash: Boards,
    /// Those that only an earlier version has, which may give way.
    pub only_in_versions: Boards,
    pub progress: Progress,
    pub trashed_progress: Progress,
}

impl Stored {
    pub fn of(files: &Files) -> Self {
        // Loading would mend a missing file, which is for the copies to do.
        let storage = Flaky { files: files.clone(), ..Flaky::default() };
        storage.condition().is_killed = true;
        let data = DataFolder::new(storage);
        let mut stored = Self { progress: data.load_progress().0, ..Self::default() };
        for file in data.level_files(&Shelf::Levels.folder()) {
            stored.in_files.extend(boards_of(&data.read_document(&file.unwrap()).unwrap().0));
        }
        stored
            .in_drafts
            .extend(data.drafts().into_iter().flat_map(|it| boards_of_draft(&it.1.unwrap().1)));
        for trashed in data.trash() {
            match trashed.kind.unwrap() {
                TrashedKind::Deleted(it) => stored.in_trash.extend(boards_of(&it)),
                TrashedKind::Earlier(it) => stored.only_in_versions.extend(boards_of(&it)),
                TrashedKind::Export => {}
                TrashedKind::Draft(draft) => stored.in_trash.extend(boards_of_draft(&draft)),
                TrashedKind::Progress(progress) => stored.trashed_progress.merge(&progress),
            }
        }
        stored.only_in_versions =
            stored.only_in_versions.iter().filter(|it| !stored.has(it)).cloned().collect();
        stored.in_trash.extend(stored.only_in_versions.iter().cloned());
        stored
    }

    pub fn has(&self, board: &Grid) -> bool {
        [&self.in_files, &self.in_drafts, &self.in_trash].iter().any(|it| it.contains(board))
    }
}

/// Each board that must be within reach. A kill may take it back to one of those listed with it,
/// which go back to the last that the game called safe. If none was, a kill may take it away.
#[derive(Default)]
pub struct Ledger(HashMap<Grid, Vec<Grid>>);

impl Ledger {
    pub fn made(&mut self, board: Grid, painted_over: Option<&Grid>) {
        let mut earlier = painted_over.and_then(|it| self.0.remove(it)).unwrap_or_default();
        earlier.extend((!earlier.is_empty()).then(|| board.clone()));
        self.0.insert(board, earlier);
    }

    pub fn called_safe(&mut self, boards: Boards) {
        for board in boards {
            self.0.entry(board.clone()).and_modify(|earlier| *earlier = vec![board]);
        }
    }

    pub fn given_up(&mut self, is_gone: impl Fn(&Grid) -> bool) {
        self.0.retain(|board, _| !is_gone(board));
        self.0.values_mut().filter(|earlier| earlier.iter().any(&is_gone)).for_each(Vec::clear);
    }

    pub fn check(
        &mut self,
        stored: &Stored,
        open: &Boards,
        after_a_kill: bool,
    ) -> Result<(), String> {
        let is_reached = |board: &Grid| stored.has(board) || open.contains(board);
        for (board, earlier) in Vec::from_iter(self.0.extract_if(|board, _| !is_reached(board))) {
            match earlier.iter().rfind(|it| is_reached(it)) {
                Some(it) if after_a_kill => _ = self.0.insert(it.clone(), vec![it.clone()]),
                None if after_a_kill && earlier.is_empty() => {}
                _ => return Err(format!("{board} is lost")),
            }
        }
        self.0.extend(
            stored.in_files.iter().chain(&stored.in_trash).map(|it| (it.clone(), vec![it.clone()])),
        );
        Ok(())
    }
}
