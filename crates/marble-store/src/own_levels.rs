//! The player's own levels and packs.

use std::collections::{BTreeMap, BTreeSet};

use marble_core::{Diagnostic, Document};
use serde::{Deserialize, Serialize};

use crate::versioned::{Slot, Version, Versioned};
use crate::{DataFolder, FileName, Mode, Shelf, StoreError, WriteError, file_stem_for};

/// What `packs.ron` holds: the identities of the packs that this player made.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnPacks {
    version: Version<1>,
    pub ids: BTreeSet<String>,
}

impl Versioned for OwnPacks {
    const VERSION: u64 = 1;
    const IS_PRECIOUS: bool = true;
}

/// What `pack-files.ron` holds: where each of those packs was last saved, if that is outside the
/// data folder. It is no part of an export.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PackFiles {
    version: Version<1>,
    files: BTreeMap<String, String>,
}

impl Versioned for PackFiles {
    const VERSION: u64 = 1;
}

pub(crate) fn level_file_for(name: &str) -> FileName {
    Shelf::Levels.folder().join(&format!("{}.ron", file_stem_for(name)))
}

impl DataFolder {
    /// Each of the player's level and pack files, in natural order, with its contents or what
    /// is wrong with it.
    pub fn own_levels(&self) -> Vec<(FileName, Result<Document, Diagnostic>)> {
        let folder = Shelf::Levels.folder();
        let read = |file: Result<FileName, Diagnostic>| match file {
            Ok(name) => (name.clone(), self.read_document(&name).map(|(document, _)| document)),
            Err(error) => (folder.clone(), Err(error)),
        };
        self.level_files(&folder).into_iter().map(read).collect()
    }

    /// Stores a level or a pack among the player's own, in a file named after `name`. No other file is
    /// replaced, and the same one is not stored twice.
    pub fn add_own(&self, name: &str, text: &str) -> Result<FileName, WriteError> {
        self.add(&level_file_for(name), text.as_bytes())
    }

    /// Like `Self::add_own`, but always makes a new file, as is needed for a copy that will be edited.
    pub fn add_own_anew(&self, name: &str, text: &str) -> Result<FileName, WriteError> {
        let file = self.first_free(&level_file_for(name));
        self.write(&file, Mode::Create, text.as_bytes()).map(|()| file)
    }

    /// Renames an untitled level file after `name`, if possible, and returns the file's current name.
    pub fn name_untitled(&self, file: &FileName, name: &str) -> FileName {
        let is_untitled = |file: &FileName| {
            let is_number = |rest: &str| rest.chars().all(|it| it == '-' || it.is_ascii_digit());
            file.stem().strip_prefix("untitled").is_some_and(is_number)
        };
        let named = level_file_for(name);
        let is_due = file.folder() == named.folder() && is_untitled(file) && !is_untitled(&named);
        let moved = (is_due && !name.is_empty()).then(|| self.move_to(file, &named).ok());
        moved.flatten().unwrap_or_else(|| file.clone())
    }

    pub(crate) fn own_packs(&self) -> Slot<'_> {
        Slot { data: self, stem: "packs".to_owned() }
    }

    fn pack_files(&self) -> Slot<'_> {
        Slot { data: self, stem: "pack-files".to_owned() }
    }

    /// The file outside the data folder in which the pack with this identity was last saved.
    pub fn outside_file_of_pack(&self, id: &str) -> Option<FileName> {
        Some(FileName::new(self.pack_files().load::<PackFiles>().0.files.get(id)?))
    }

    /// Records that the pack with this identity was last saved in `file`.
    pub fn note_file_of_pack(&self, id: &str, file: &FileName) -> Result<(), StoreError> {
        let outside = Some(file).filter(|it| !it.is_own() && self.lasts(it));
        if self.outside_file_of_pack(id).as_ref() != outside {
            self.pack_files().update(|known: &mut PackFiles| {
                known.files.remove(id);
                known
                    .files
                    .extend(outside.and_then(FileName::to_text).map(|it| (id.to_owned(), it)));
            })?;
        }
        Ok(())
    }

    /// Whether this player made the pack with this identity.
    pub fn is_own_pack(&self, id: &str) -> bool {
        self.own_packs().load::<OwnPacks>().0.ids.contains(id)
    }

    /// Records that this player made the pack with this identity.
    pub fn note_own_pack(&self, id: &str) -> Result<(), StoreError> {
        if !self.is_own_pack(id) {
            self.own_packs().update(|own: &mut OwnPacks| _ = own.ids.insert(id.to_owned()))?;
        }
        Ok(())
    }
}
