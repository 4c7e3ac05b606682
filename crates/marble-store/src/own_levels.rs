//! The player's own levels and unsaved drafts.

use std::fs;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use marble_core::limits::MAX_FILE_BYTES;
use marble_core::{Diagnostic, Document};
use serde::{Deserialize, Serialize};

use crate::write::{create_numbered, first_free};
use crate::{
    DataFolder, WriteError, create_file, file_stem_for, level_files, read_document, replace_file,
    versioned,
};

/// A level in the making, which need not be playable yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    version: u64,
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
}

const DRAFT_VERSION: u64 = 1;

impl Default for Draft {
    fn default() -> Self {
        let [name, author, note] = Default::default();
        Self {
            version: DRAFT_VERSION,
            rows: Vec::new(),
            name,
            author,
            note,
            move_limit: None,
            file: None,
            file_text: None,
        }
    }
}

/// A level file's bytes, or enough of them to be refused as too large. None if it is no readable file.
pub fn read_bytes(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = path.is_file().then(|| fs::File::open(path).ok())??;
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

impl DataFolder {
    /// Where the player's own levels and packs are kept.
    pub fn levels(&self) -> PathBuf {
        self.path().join("levels")
    }

    /// Each file there, in natural order, with what it holds or what is wrong with it.
    pub fn own_levels(&self) -> Vec<(PathBuf, Result<Document, Diagnostic>)> {
        let read =
            |path: PathBuf| (path.clone(), read_document(&path).map(|(document, _)| document));
        let listed = |file: Result<PathBuf, Diagnostic>| {
            file.map_or_else(|error| (self.levels(), Err(error)), read)
        };
        level_files(&self.levels()).into_iter().map(listed).collect()
    }

    /// Stores a level or a pack there, in a file named after `name`. No other file is replaced,
    /// and the same one is not stored twice.
    pub fn add_own(&self, name: &str, text: &str) -> Result<PathBuf, WriteError> {
        create_numbered(&self.levels(), &file_stem_for(name), "ron", text.as_bytes())
    }

    /// Moves a file into `trash`, where it stays until the player empties that. Returns where it is now.
    pub fn move_to_trash(&self, path: &Path) -> Result<PathBuf, WriteError> {
        let part = |part: Option<&std::ffi::OsStr>| {
            part.unwrap_or_default().to_string_lossy().into_owned()
        };
        let trashed = first_free(
            &self.path().join("trash"),
            &part(path.file_stem()),
            &part(path.extension()),
        )?;
        fs::rename(path, &trashed).map_err(WriteError::at(&trashed))?;
        Ok(trashed)
    }

    /// Brings a file back from the trash to `path`, unless another is there by now.
    pub fn restore(&self, trashed: &Path, path: &Path) -> Result<(), WriteError> {
        create_file(path, &fs::read(trashed).map_err(WriteError::at(path))?)?;
        fs::remove_file(trashed).map_err(WriteError::at(trashed))
    }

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
        fs::create_dir_all(self.path().join("drafts")).map_err(WriteError::at(&path))?;
        replace_file(&path, versioned::to_text(draft).map_err(WriteError::at(&path))?.as_bytes())
    }

    /// The drafts and their ids, greatest id first. One that cannot be read, or is from a newer
    /// release, is left where it is and not listed.
    pub fn drafts(&self) -> Vec<(u64, Draft)> {
        let read = |path: PathBuf| {
            let id = path.file_stem()?.to_str()?.parse().ok()?;
            let mut text = String::new();
            fs::File::open(&path)
                .ok()?
                .take(versioned::MAX_BYTES as u64)
                .read_to_string(&mut text)
                .ok()?;
            let draft: Draft = versioned::options().from_str(&text).ok()?;
            (draft.version <= DRAFT_VERSION).then_some((id, draft))
        };
        level_files(&self.path().join("drafts"))
            .into_iter()
            .rev()
            .flatten()
            .filter_map(read)
            .collect()
    }
}
