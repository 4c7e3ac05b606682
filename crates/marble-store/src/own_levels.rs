//! The player's own levels.

use std::fs;
use std::path::{Path, PathBuf};

use marble_core::{Diagnostic, Document};

use crate::numbering::{create_numbered, first_free};
use crate::{DataFolder, WriteError, create_file, file_stem_for, level_files, read_document};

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

    /// Renames a file there that was stored for want of a name, and returns where it is now.
    pub fn name_untitled(&self, path: &Path, name: &str) -> Result<PathBuf, WriteError> {
        let (old, new) = (crate::name_from_path(path), file_stem_for(name));
        let is_untitled = |stem: &str| {
            stem.strip_prefix("untitled")
                .is_some_and(|rest| rest.chars().all(|it| it == '-' || it.is_ascii_digit()))
        };
        let is_own = std::path::absolute(self.levels()).ok().as_deref()
            == std::path::absolute(path).ok().as_deref().and_then(Path::parent);
        if !is_own || name.is_empty() || !is_untitled(&old) || is_untitled(&new) {
            return Ok(path.to_owned());
        }
        let named = first_free(&self.levels(), &new, "ron")?;
        fs::rename(path, &named).map_err(WriteError::at(&named))?;
        Ok(named)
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
}
