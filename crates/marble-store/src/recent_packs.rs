//! Copies of the last packs that were opened from elsewhere, so that a reload or Continue finds
//! them again. They are no part of an export, and give way where room is short.

use std::hash::{DefaultHasher, Hash, Hasher};

use marble_core::Pack;

use crate::{DataFolder, FileName, Mode};

const FOLDER: &str = "recent-packs";
const MOST_KEPT: usize = 8;

impl FileName {
    /// Where the copy of `pack` goes. Another release may choose another name, so store this one.
    pub fn of_recent_pack(pack: &Pack) -> Self {
        let mut hasher = DefaultHasher::new();
        (pack.id(), pack.name(), pack.revision()).hash(&mut hasher);
        pack.levels()
            .iter()
            .for_each(|it| (it.board(), it.move_limit(), it.name()).hash(&mut hasher));
        Self::new(FOLDER).join(&format!("{:016x}.ron", hasher.finish()))
    }

    /// Whether this file is the copy of a recent pack.
    pub fn is_a_recent_pack(&self) -> bool {
        self.is_in(&Self::new(FOLDER))
    }
}

impl DataFolder {
    /// Stores the copy, if there is room. Without it, the pack's last level opens by itself.
    pub fn keep_recent_pack(&self, file: &FileName, pack: &Pack) {
        if self.facts(file).is_none()
            && let Ok(text) = pack.to_ron()
        {
            self.recent_packs().iter().skip(MOST_KEPT - 1).for_each(|old| _ = self.remove(old));
            _ = self.write_if_room(file, Mode::Create, text.as_bytes());
        }
    }

    /// The copies, newest first.
    pub(crate) fn recent_packs(&self) -> Vec<FileName> {
        let folder = FileName::new(FOLDER);
        // Never through a link to a folder, whose files are not ours.
        if self.facts(&folder).is_none_or(|it| it.is_link) {
            return Vec::new();
        }
        let listed = self.storage.list(&folder, 1).into_iter();
        self.newest_first(listed.filter_map(|(file, listed)| listed.ok().map(|()| file)).collect())
    }
}
