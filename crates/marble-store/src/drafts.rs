//! Levels and packs that are being edited and have not been saved.

use std::io::ErrorKind;
use std::sync::OnceLock;

use marble_core::Diagnostic;
use serde::{Deserialize, Serialize};

use crate::versioned::{Contents, Version, Versioned, to_text};
use crate::{DataFolder, FileName, Guard, Mode, Shelf, StoreError, WriteError};

/// A level or a pack in the making, which need not be playable yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    version: Version<4>,
    /// One string of glyphs for each row.
    pub rows: Vec<String>,
    /// As in a level.
    pub name: String,
    /// As in a level.
    pub author: String,
    /// As in a level.
    pub note: String,
    /// As in a level.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub hint: String,
    /// As in a level.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub place: String,
    /// As in a level.
    pub move_limit: Option<u32>,
    /// As in a level.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub idea: Vec<String>,
    /// The file that it is an edit of, or that its pack is in.
    #[serde(with = "as_text")]
    pub file: Option<FileName>,
    /// What it was read from, as RON, so that a later change there can be noticed.
    pub file_text: Option<String>,
    /// The share code of each level, if it is a pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub levels: Option<Vec<String>>,
    /// As in a pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
    /// The identity that the pack will be saved with.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pack_id: String,
    /// Where the level belongs, if that is in a pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_pack: Option<PlaceInPack>,
    /// The identity that the pack was read with, while it is not known whose pack that is.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub read_id: String,
    /// The levels that have joined the pack since it was saved.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub added: Vec<LevelText>,
}

/// A level file's text, with its comments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelText {
    /// As RON.
    pub text: String,
    /// Whether it was read from a file outside the data folder, and so is never exported.
    pub is_from_outside: bool,
}

impl Draft {
    /// The draft for an export: its boards and details, with nothing else from any file outside
    /// the data folder.
    pub(crate) fn fit_to_export(mut self) -> Self {
        if self.file.take_if(|file| !file.is_own()).is_some() && self.in_pack.take().is_some() {
            self.pack_id.clear();
        }
        self.file_text.take_if(|_| self.file.is_none());
        self.added.retain(|it| !it.is_from_outside);
        self
    }
}

impl Versioned for Draft {
    const VERSION: u64 = 4;
}

/// A level's place in a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlaceInPack {
    /// The level's index in the pack, from 0.
    pub index: usize,
    /// The share code of the level that it replaces. None adds it.
    pub replaces: Option<String>,
}

/// A name that is not Unicode is left out, and the draft is then one of a new level.
mod as_text {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::FileName;

    pub(crate) fn serialize<S: Serializer>(
        name: &Option<FileName>,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        name.as_ref().and_then(FileName::to_text).serialize(out)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        text: D,
    ) -> Result<Option<FileName>, D::Error> {
        Ok(Option::<String>::deserialize(text)?.as_deref().map(FileName::new))
    }
}

/// The right to write and remove one draft. Until it is dropped, no other running copy gets it.
pub struct OwnedDraft {
    id: u64,
    /// Made with the first write, so that opening an editor leaves nothing on disk.
    claim: OnceLock<Guard>,
}

impl OwnedDraft {
    /// Ownership of a new draft. `id` must never have been used. Ids sort by age.
    pub fn new(id: u64) -> Self {
        Self { id, claim: OnceLock::new() }
    }

    /// Its number among the drafts.
    pub fn id(&self) -> u64 {
        self.id
    }
}

type Numbered = Result<(u64, Draft), Diagnostic>;

pub(crate) fn draft_file(id: u64) -> FileName {
    Shelf::Drafts.folder().join(&format!("{id}.ron"))
}

impl DataFolder {
    /// Claims the draft for this running copy. Failing to write the claim is not an error: the draft could
    /// not be written either, so there is nothing to guard.
    fn claim(&self, owned: &OwnedDraft) -> Result<(), StoreError> {
        if owned.claim.get().is_none()
            && let Ok(claim) = self.storage.claim(&draft_file(owned.id))
        {
            _ = owned.claim.set(claim.ok_or(StoreError::DraftInUse)?);
        }
        Ok(())
    }

    /// Takes a stored draft over, and reads it as it is now.
    pub fn take_draft(&self, id: u64) -> Result<(OwnedDraft, Draft), StoreError> {
        let (owned, file) = (OwnedDraft::new(id), draft_file(id));
        self.claim(&owned)?;
        let unreadable = |error| StoreError::Unreadable(file.to_string(), error);
        match self.read_versioned(&file).map_err(unreadable)? {
            Contents::Good(draft) => Ok((owned, self.resolved(draft))),
            Contents::Newer => Err(StoreError::Newer(file.to_string())),
            Contents::Absent => Err(unreadable(ErrorKind::NotFound.into())),
            Contents::Damaged(cause) => Err(unreadable(std::io::Error::other(cause))),
        }
    }

    /// Stores a draft, or with None removes it.
    pub fn save_draft(&self, owned: &OwnedDraft, draft: Option<&Draft>) -> Result<(), StoreError> {
        let file = draft_file(owned.id);
        let Some(draft) = draft else { return Ok(self.remove(&file)?) };
        self.claim(owned)?;
        Ok(self.write(&file, Mode::Replace, &self.bytes_of(draft, &file)?)?)
    }

    pub(crate) fn bytes_of(&self, draft: &Draft, file: &FileName) -> Result<Vec<u8>, WriteError> {
        to_text(draft).map(String::into_bytes).map_err(self.failed(file))
    }

    /// When the draft was last written.
    pub fn draft_changed(&self, id: u64) -> Option<std::time::SystemTime> {
        self.facts(&draft_file(id))?.changed
    }

    /// Has `save` store a draft under the first id after that of `file` that nobody has.
    pub(crate) fn add_draft(
        &self,
        file: &FileName,
        mut save: impl FnMut(&OwnedDraft) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let first: u64 = file.stem().split('-').next().and_then(|it| it.parse().ok()).unwrap_or(1);
        // An editor that has no draft just now still has its id.
        let free = (first..u64::MAX).chain(1..).map(|id| OwnedDraft::new(id + 1));
        let mut free = free.filter(|it| self.facts(&draft_file(it.id)).is_none());
        free.find(|owned| self.claim(owned).is_ok()).map_or(Ok(()), |owned| save(&owned))
    }

    /// Whether a running copy, which may be this one, owns the draft.
    pub fn is_draft_in_use(&self, id: u64) -> bool {
        self.claim(&OwnedDraft::new(id)).is_err()
    }

    /// Each file among the drafts, newest first, with its id and its draft, or what is wrong with it.
    pub fn drafts(&self) -> Vec<(FileName, Numbered)> {
        let read = |file: &FileName| {
            let id = file.stem().parse().ok().filter(|&id| draft_file(id) == *file);
            let fault = Diagnostic::new("a draft's file is named by a number");
            Ok((id.ok_or_else(|| fault.in_file(&self.show(file)))?, self.read_draft(file)?))
        };
        let files = self.level_files(&Shelf::Drafts.folder()).into_iter().rev().flatten();
        files.map(|file| (file.clone(), read(&file))).collect()
    }

    pub(crate) fn read_draft(&self, file: &FileName) -> Result<Draft, Diagnostic> {
        let fault = |cause: &str| Diagnostic::new(cause).in_file(&self.show(file));
        match self.read_versioned(file).map_err(|error| self.unreadable(file, &error))? {
            Contents::Good(draft) => Ok(self.resolved(draft)),
            Contents::Newer => Err(fault("this draft needs a newer release of Marble Escape")),
            Contents::Damaged(cause) => Err(fault(&format!("this draft is damaged ({cause})"))),
            Contents::Absent => Err(self.unreadable(file, &ErrorKind::NotFound.into())),
        }
    }

    /// The draft with its file name resolved. Before version 3, files in the data folder had full paths too.
    fn resolved(&self, draft: Draft) -> Draft {
        Draft { file: draft.file.map(|file| self.resolve(file)), ..draft }
    }
}
