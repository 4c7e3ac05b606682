//! The folder where the game keeps what belongs to the player.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use marble_core::{Diagnostic, Document, Replay};

use crate::numbering::{create_numbered, first_free};
use crate::progress_files::ProgressFiles;
use crate::versioned::Slot;
use crate::write::remove_leftovers;
use crate::{
    Change, Progress, Settings, StoreError, WriteError, file_stem_for, level_files, name_from_path,
    read_document, write_with,
};

/// The player's data folder. Nothing is created until something is saved.
#[derive(Clone, Debug)]
pub struct DataFolder {
    root: PathBuf,
}

impl DataFolder {
    /// The folder at `root`.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// `marble-escape` in the platform's usual place. None if the user has no home folder.
    pub fn usual() -> Option<Self> {
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self::at(platform.data_dir().join("marble-escape")))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.root
    }

    /// The stored progress, or the last good copy of it, or none; and anything to tell the player.
    pub fn load_progress(&self) -> (Progress, Option<StoreError>) {
        ProgressFiles(&self.root).load()
    }

    /// Applies `changes` to the file as it is now, which another game may have added to. Returns
    /// the result, and word of any damage that was mended on the way. It rewrites everything:
    /// for frequent changes use a [`ProgressKeeper`](crate::ProgressKeeper).
    pub fn update_progress(
        &self,
        changes: &[Change],
    ) -> Result<(Progress, Option<StoreError>), StoreError> {
        ProgressFiles(&self.root).gather(&Progress::default(), changes)
    }

    fn settings(&self) -> Slot<'_> {
        Slot { folder: &self.root, stem: "settings".to_owned() }
    }

    /// The stored settings, or the last good copy, or the defaults; and anything to tell the player.
    pub fn load_settings(&self) -> (Settings, Option<StoreError>) {
        self.settings().load()
    }

    /// Stores `settings`. Returns word of any damage that was found on the way.
    pub fn save_settings(&self, settings: &Settings) -> Result<Option<StoreError>, StoreError> {
        Ok(self.settings().update(|stored: &mut Settings| *stored = settings.for_file())?.1)
    }

    /// Where replays are kept.
    pub fn replays(&self) -> PathBuf {
        self.root.join("replays")
    }

    /// Each file among the replays, newest first, with its replay or what is wrong with it.
    pub fn saved_replays(&self) -> Vec<(PathBuf, Result<Replay, Diagnostic>)> {
        let mut paths: Vec<PathBuf> = level_files(&self.replays()).into_iter().flatten().collect();
        paths.sort_by_cached_key(|path| {
            std::cmp::Reverse(path.metadata().and_then(|it| it.modified()).ok())
        });
        let read = |path: &Path| match read_document(path)?.0 {
            Document::Replay(replay) => Ok(replay.named_or(&name_from_path(path))),
            _ => Err(Diagnostic::new("this is not a replay").in_file(&path.to_string_lossy())),
        };
        paths.into_iter().map(|path| (path.clone(), read(&path))).collect()
    }

    /// Makes a new file in `exports` for a level called `name`, with what `fill` writes, and returns its path.
    pub fn export(
        &self,
        name: &str,
        ending: &str,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<PathBuf, WriteError> {
        remove_leftovers(&self.root.join("exports"));
        let path = first_free(&self.root.join("exports"), &file_stem_for(name), ending)?;
        write_with(&path, false, fill).map(|()| path)
    }

    /// Saves `replay` under its level's name and its length, and returns the path.
    /// No other replay is replaced, and the same one is not stored twice.
    pub fn save_replay(&self, replay: &Replay) -> Result<PathBuf, WriteError> {
        let moves = replay.moves().len();
        let stem = format!(
            "{}-{moves}-move{}",
            file_stem_for(replay.level().name()),
            if moves == 1 { "" } else { "s" }
        );
        create_numbered(&self.replays(), &stem, "replay.ron", replay.to_ron().as_bytes())
    }
}
