//! The id that a pack is saved with. Its players get it as an update only if that stays the same.

use marble_core::Document;
use marble_store::{DataFolder, FileName, Shelf};

use super::{Content, OpenDocument, OpenPack};
use crate::model::packs::installed;
use crate::platform::clock::fresh_pack_id;

#[derive(Clone)]
pub(super) struct Identity {
    pub id: String,
    /// The id that the pack was read with, if it may be someone else's. It is not saved until that
    /// is settled.
    pub in_doubt: Option<String>,
    /// The author has said that it began as someone else's pack.
    is_another_pack: bool,
}

impl Identity {
    pub fn fresh() -> Self {
        Self { id: fresh_pack_id(), in_doubt: None, is_another_pack: false }
    }
}

impl<C: Content> OpenDocument<C> {
    /// Takes the pack's id from `document`, which it was read from, or marks that id as in doubt.
    pub fn note_identity_of(&mut self, document: &Document, data: &DataFolder) {
        let (Document::Pack(pack), identity) = (document, &mut self.identity) else { return };
        if pack.id() == identity.id || data.is_own_pack(pack.id()) {
            (identity.id, identity.in_doubt) = (pack.id().to_owned(), None);
        } else if !identity.is_another_pack {
            identity.in_doubt = Some(pack.id().to_owned()).filter(|id| !id.is_empty());
        }
    }

    pub fn is_author_in_doubt(&self) -> bool {
        self.identity.in_doubt.is_some()
    }

    /// Records the player's answer to whether the pack is their own.
    pub fn settle_author(&mut self, is_own: bool) {
        match self.identity.in_doubt.take() {
            Some(id) if is_own => self.identity.id = id,
            Some(_) => self.identity.is_another_pack = true,
            None => {}
        }
    }
}

impl OpenPack {
    /// Whether it has been saved as the player's own.
    pub fn is_own(&self, data: &DataFolder) -> bool {
        data.is_own_pack(&self.identity.id)
    }

    /// The file in which the player keeps this pack, if what is open is only a copy of that, such as an export.
    pub fn original_file(&self, data: &DataFolder) -> Option<FileName> {
        let id = &self.identity.id;
        if !self.is_own(data) || self.file().is_some_and(|it| it.is_in(&Shelf::Levels.folder())) {
            return None;
        }
        let holds_it = |file: &FileName| matches!(data.read_document(file), Ok((Document::Pack(pack), _)) if pack.id() == id);
        let among_own = || installed(data).find(|(_, pack)| pack.id() == id).map(|it| it.0);
        let original = data.outside_file_of_pack(id).filter(holds_it).or_else(among_own);
        original.filter(|it| Some(it) != self.file())
    }
}
