//! Putting a pack from elsewhere among the player's levels.

use marble_core::{Document, Pack};
use marble_store::{DataFolder, FileName, Mode, Shelf};

use super::documents::text;
use super::packs::installed;
use super::safeguards::Safeguard;
use super::trashing::Failure;
use crate::locale::Words;
use crate::platform::clock::fresh_pack_id;

#[derive(Clone)]
pub struct IncomingPack {
    pub pack: Pack,
    /// The file that the pack came from, whose comments are kept.
    pub file: Option<FileName>,
}

/// What the player has of a pack already.
pub enum Installed {
    Nothing,
    TheSame(FileName, Pack),
    /// The player made this pack, and the incoming copy is no newer than theirs.
    ItsSource(Pack),
    AnEdition(FileName, Pack),
}

impl IncomingPack {
    pub fn find_installed(&self, data: &DataFolder) -> Installed {
        // One that was kept beside another edition has an identity of its own.
        let is_same = |pack: &Pack| pack.clone().with_id(self.pack.id()).as_ref() == Ok(&self.pack);
        let is_edition = |pack: &Pack| match Safeguard::PacksGoByIdentity.holds() {
            true => pack.is_edition_of(&self.pack),
            false => pack.name() == self.pack.name(),
        };
        let editions = installed(data).filter(|it| is_edition(&it.1) || is_same(&it.1));
        let Some((file, pack)) = editions.max_by_key(|(_, it)| (is_same(it), it.revision())) else {
            return Installed::Nothing;
        };
        let is_exported = self.file.as_ref().is_some_and(|it| it.is_in(&Shelf::Exports.folder()));
        if is_same(&pack) {
            Installed::TheSame(file, pack)
        } else if (is_exported || data.is_own_pack(pack.id()))
            && self.pack.revision() <= pack.revision()
        {
            Installed::ItsSource(pack)
        } else {
            Installed::AnEdition(file, pack)
        }
    }

    /// A copy with a new id, to be kept beside the installed edition. Later editions still replace that one.
    pub fn as_another_pack(&self) -> Self {
        let pack = self.pack.clone().with_id(&fresh_pack_id());
        Self { pack: pack.unwrap_or_else(|_| self.pack.clone()), file: self.file.clone() }
    }

    fn text(&self, data: &DataFolder) -> Result<String, Words> {
        let original = self.file.as_ref().and_then(|file| data.read_bytes(file));
        text::of(&Document::Pack(self.pack.clone()), original.as_deref())
    }

    pub fn add(&self, data: &DataFolder) -> Result<FileName, Failure> {
        Ok(data.add_own(self.pack.name(), &self.text(data)?)?)
    }

    /// Returns where in the trash the old edition is.
    pub fn replace(&self, old: &FileName, data: &DataFolder) -> Result<Option<FileName>, Failure> {
        let (text, _lock) = (self.text(data)?, data.lock());
        let trashed = data.trash_a_copy(old)?;
        data.write(old, Mode::Replace, text.as_bytes())?;
        Ok(trashed)
    }
}

/// How one edition of a pack differs from another. Places count from 1, in the edition that has the level.
#[derive(Debug, Default, PartialEq)]
pub struct Changes {
    pub added: Vec<usize>,
    /// The levels whose board or move limit has changed.
    pub revised: Vec<usize>,
    pub removed: Vec<usize>,
    pub is_reordered: bool,
}

impl Changes {
    pub fn between(old: &Pack, new: &Pack) -> Self {
        let (origins, mut changes) =
            (marble_core::origins(old.levels(), new.levels()), Self::default());
        let mut is_gone = vec![true; old.levels().len()];
        for ((level, origin), place) in new.levels().iter().zip(&origins).zip(1..) {
            let Some(origin) = *origin else {
                changes.added.push(place);
                continue;
            };
            let was = &old.levels()[origin];
            is_gone[origin] = false;
            if !was.plays_like(level) {
                changes.revised.push(place);
            }
        }
        changes.removed =
            (1..).zip(is_gone).filter_map(|(place, gone)| gone.then_some(place)).collect();
        Self { is_reordered: !origins.iter().flatten().is_sorted(), ..changes }
    }
}
