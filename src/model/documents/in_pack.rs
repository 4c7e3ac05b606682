//! A level that is edited in its pack.

use marble_core::{Level, Pack};
use marble_store::DataFolder;

use super::{Home, News, NotSaved, OpenLevel, OpenPack, PackSketch, Sketch};
use crate::locale::{Explain, Words};
use crate::model::save_queue::SaveQueue;

impl OpenPack {
    /// With `levels`, as a step that can be undone.
    pub fn of_levels(levels: Vec<Level>, author: &str) -> Self {
        let mut pack = Self::new(PackSketch::blank(author, &levels), Home::Nowhere);
        pack.edit(|sketch| sketch.levels = levels);
        pack
    }

    pub fn to_pack(&self) -> Result<Pack, Words> {
        self.pack(&self.pack_id)
    }

    /// A stranger's pack, or one without an identity, becomes the player's own when it is next saved.
    pub fn is_own(&self, data: &DataFolder) -> bool {
        data.is_own_pack(&self.pack_id)
    }

    /// Its level at `index` or, past its end, `blank` as a new one.
    pub fn open_level(&self, index: usize, blank: Sketch) -> OpenLevel {
        let (index, replaces) = (index.min(self.levels.len()), self.levels.get(index).cloned());
        let sketch = replaces.as_ref().map_or(blank, Sketch::of);
        let home = Home::InPack { index, replaces, file: self.file().cloned() };
        OpenLevel { pack_id: self.pack_id.clone(), ..OpenLevel::new(sketch, home) }
    }

    /// One that is in the pack's file goes to the trash when the pack is saved, and any other now.
    pub fn remove(&mut self, index: usize, data: &DataFolder) -> Result<(), Words> {
        let Some(level) = self.levels.get(index) else { return Ok(()) };
        if self.file().is_none() || !self.has_saved(level) {
            data.trash_level(level).map_err(|error| error.explain())?;
        }
        self.edit(|sketch| drop(sketch.levels.remove(index)));
        Ok(())
    }

    fn has_saved(&self, level: &Level) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.levels.contains(level))
    }
}

impl OpenLevel {
    pub fn is_in_a_pack(&self) -> bool {
        self.place_in_pack().is_some()
    }

    /// Its index, and whether it is there already.
    pub fn place_in_pack(&self) -> Option<(usize, bool)> {
        let Home::InPack { index, replaces, .. } = &self.home else { return None };
        Some((*index, replaces.is_some()))
    }

    /// Finds its place in `pack`, which may have been reordered, revised or saved meanwhile.
    pub fn look_at_pack(&mut self, pack: &OpenPack) -> News<Sketch> {
        let Home::InPack { index, replaces, file } = &mut self.home else { return News::Nothing };
        (*file, self.pack_id) = (pack.file().cloned(), pack.pack_id.clone());
        let Some(old) = replaces.clone() else { return News::Nothing };
        let Some(place) = pack.place_of(&old, *index) else {
            (*replaces, self.saved) = (None, None);
            return News::Nothing;
        };
        let level = &pack.levels[place];
        *index = place;
        if *level == old {
            self.saved = pack.has_saved(level).then(|| Sketch::of(level)).or(self.saved.take());
            return News::Nothing;
        }
        // What it was put there as may not have been saved, and is now nowhere else.
        self.saved.take_if(|saved| *saved != Sketch::of(&old));
        let news = self.meet(Sketch::of(level));
        if let (Home::InPack { replaces, .. }, false) =
            (&mut self.home, matches!(news, News::Conflict(_)))
        {
            *replaces = Some(level.clone());
        }
        news
    }

    /// It counts as saved once the pack is, which [`Self::look_at_pack`] then finds.
    #[allow(clippy::result_large_err, reason = "a conflict holds the other level")]
    pub fn put_in(
        &mut self,
        pack: &mut OpenPack,
        queue: &SaveQueue,
    ) -> Result<(), NotSaved<Sketch>> {
        pack.look_at_file(queue.data());
        if let News::Conflict(theirs) = self.look_at_pack(pack) {
            return Err(NotSaved::Conflict(theirs));
        }
        let level = self.level().map_err(NotSaved::Incomplete)?;
        if let Home::InPack { index, replaces, .. } = &mut self.home {
            *index = pack.levels.len().min(*index);
            pack.edit(|sketch| match replaces {
                Some(_) => sketch.levels[*index] = level.clone(),
                None => sketch.insert(*index, std::slice::from_ref(&level)),
            });
            *replaces = Some(level);
        }
        pack.keep_draft(queue);
        self.keep_draft(queue);
        Ok(())
    }
}
