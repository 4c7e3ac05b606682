//! Levels and packs that are being edited and have not been saved.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use marble_core::{Diagnostic, Tile};
use serde::{Deserialize, Serialize};

use crate::read::unreadable;
use crate::versioned::{self, Contents, FileVersion};
use crate::{DataFolder, WriteError, level_files, replace_file};

/// A level or a pack in the making, which need not be playable yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    version: FileVersion,
    /// One string of glyphs for each row.
    pub rows: Vec<String>,
    /// As in a level.
    pub name: String,
    /// As in a level.
    pub author: String,
    /// As in a level.
    pub note: String,
    /// As in a level.
    pub move_limit: Option<u32>,
    /// The file that it is an edit of.
    pub file: Option<PathBuf>,
    /// What that file held, so that a later change to it can be noticed.
    pub file_text: Option<String>,
    /// The share code of each level, if it is a pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub levels: Option<Vec<String>>,
    /// As in a pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
}

/// A draft of a level without a [`Piece`](marble_core::Piece) is still written as version 1.
const DRAFT_VERSION: u64 = 2;

impl Default for Draft {
    fn default() -> Self {
        let [name, author, note] = Default::default();
        Self {
            version: FileVersion(1),
            rows: Vec::new(),
            name,
            author,
            note,
            move_limit: None,
            file: None,
            file_text: None,
            levels: None,
            revision: None,
        }
    }
}

impl DataFolder {
    fn draft_path(&self, id: u64) -> PathBuf {
        self.path().join(format!("drafts/{id}.ron"))
    }

    /// Stores a draft under `id`, or with None removes it.
    pub fn save_draft(&self, id: u64, draft: Option<&Draft>) -> Result<(), WriteError> {
        let path = self.draft_path(id);
        let Some(draft) = draft else {
            return fs::remove_file(&path).or_else(|error| {
                if error.kind() == ErrorKind::NotFound {
                    Ok(())
                } else {
                    Err(WriteError::at(&path)(error))
                }
            });
        };
        let mut tiles = draft.rows.iter().flat_map(|row| row.chars()).filter_map(Tile::from_glyph);
        let is_pack = draft.levels.is_some() || draft.revision.is_some();
        let version =
            if is_pack || tiles.any(|tile| tile.piece().is_some()) { DRAFT_VERSION } else { 1 };
        let draft = &Draft { version: FileVersion(version), ..draft.clone() };
        fs::create_dir_all(self.path().join("drafts")).map_err(WriteError::at(&path))?;
        replace_file(&path, versioned::to_text(draft).map_err(WriteError::at(&path))?.as_bytes())
    }

    /// The drafts and their ids, greatest id first. One that cannot be read, or is from a newer
    /// release, is left where it is and not listed.
    pub fn drafts(&self) -> Vec<(u64, Draft)> {
        self.draft_files().filter_map(|path| read(&path).ok()).collect()
    }

    /// The files that [`DataFolder::drafts`] leaves out, and why.
    pub fn unreadable_drafts(&self) -> Vec<(PathBuf, Diagnostic)> {
        self.draft_files().filter_map(|path| read(&path).err().map(|cause| (path, cause))).collect()
    }

    fn draft_files(&self) -> impl Iterator<Item = PathBuf> {
        level_files(&self.path().join("drafts")).into_iter().rev().flatten()
    }
}

fn read(path: &Path) -> Result<(u64, Draft), Diagnostic> {
    let fault = |cause: &str| Diagnostic::new(cause).in_file(&path.to_string_lossy());
    let id = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok());
    let id = id.ok_or_else(|| fault("a draft's file is named by a number"))?;
    match versioned::read(path, DRAFT_VERSION).map_err(|error| unreadable(path, &error))? {
        Contents::Good(draft) => Ok((id, draft)),
        Contents::Newer => Err(fault("this draft needs a newer release of Marble Escape")),
        Contents::Damaged(cause) => Err(fault(&format!("this draft is damaged ({cause})"))),
        Contents::Absent => Err(unreadable(path, &ErrorKind::NotFound.into())),
    }
}
