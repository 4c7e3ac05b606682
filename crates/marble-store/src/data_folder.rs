//! The folder where the game keeps what belongs to the player.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use marble_core::Replay;

use crate::{WriteError, create_numbered, file_stem_for};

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

    /// Where replays are kept.
    pub fn replays(&self) -> PathBuf {
        self.root.join("replays")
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
