//! A level that is edited in its pack.

use marble_core::{Document, Level, Pack};
use marble_store::{DataFolder, FileName, LevelText};

use super::{Home, News, NotSaved, OpenLevel, OpenPack, PackSketch, Sketch};
use crate::locale::Words;
use crate::model::save_queue::SaveQueue;
use crate::model::trashing::Failure;

/// A level on its way into a pack, with the text that has its comments.
#[derive(Clone)]
pub struct AddedLevel {
    level: Level,
    text: LevelText,
}

impl From<Level> for AddedLevel {
    fn from(level: Level) -> Self {
        Self { text: LevelText { text: level.to_ron(), is_from_outside: false }, level }
    }
}

impl AddedLevel {
    /// The levels of `document`, which was read from `bytes`. Those without a name take that of their `file`.
    pub fn all_in(document: &Document, bytes: &[u8], file: Option<&FileName>) -> Vec<Self> {
        let is_from_outside = file.is_some_and(|it| !it.is_own());
        let added = |((level, text), number): ((&Level, String), usize)| {
            let name = match (file, document.levels().len()) {
                (None, _) => String::new(),
                (Some(file), 1) => file.stem(),
                (Some(file), _) => format!("{} {number}", file.stem()),
            };
            Self { level: level.clone().named_or(&name), text: LevelText { text, is_from_outside } }
        };
        document.levels().iter().zip(document.level_texts(bytes)).zip(1..).map(added).collect()
    }

    pub fn all_in_file(
        file: &FileName,
        data: &DataFolder,
    ) -> Result<Vec<Self>, marble_core::Diagnostic> {
        let (document, _) = data.read_document(file)?;
        Ok(Self::all_in(&document, &data.read_bytes(file).unwrap_or_default(), Some(file)))
    }
}

impl OpenPack {
    /// A new pack with `levels`, whose addition can be undone.
    pub fn of_levels(levels: Vec<AddedLevel>, author: &str) -> Self {
        let plain = Vec::from_iter(levels.iter().map(|it| it.level.clone()));
        let mut pack = Self::new(PackSketch::blank(author, &plain), Home::Nowhere);
        pack.insert(0, levels);
        pack
    }

    /// Inserts `levels` at `index`, as one undo step.
    pub fn insert(&mut self, index: usize, levels: Vec<AddedLevel>) {
        let (levels, texts): (Vec<_>, Vec<_>) =
            levels.into_iter().map(|it| (it.level, it.text)).unzip();
        self.added.extend(texts);
        self.edit(|sketch| sketch.insert(index, &levels));
    }

    pub fn to_pack(&self) -> Result<Pack, Words> {
        self.pack(&self.identity.id)
    }

    /// Opens the level at `index`. Past the end of the pack, opens `blank` as a new level.
    pub fn open_level(&self, index: usize, blank: Sketch) -> OpenLevel {
        let (index, replaces) = (index.min(self.levels.len()), self.levels.get(index).cloned());
        let sketch = replaces.as_ref().map_or(blank, Sketch::of);
        let is_in_no_file = replaces.as_ref().is_some_and(|it| !self.has_saved(it));
        let home = Home::InPack { index, replaces, file: self.file().cloned() };
        OpenLevel { identity: self.identity.clone(), is_in_no_file, ..OpenLevel::new(sketch, home) }
    }

    /// Moves the level at `index` to the trash, with its comments.
    pub fn remove(&mut self, index: usize, data: &DataFolder) -> Result<(), Failure> {
        let Some(level) = self.levels.get(index) else { return Ok(()) };
        data.trash_level(level.name(), &self.text_of(index).unwrap_or_else(|| level.to_ron()))?;
        self.edit(|sketch| drop(sketch.levels.remove(index)));
        Ok(())
    }

    /// The level at `index` as a file of its own, with the comments that saving would give it.
    fn text_of(&self, index: usize) -> Option<String> {
        let document = self.to_document().ok()?;
        let text = self.to_text(&document).ok()?;
        document.level_texts(text.as_bytes()).into_iter().nth(index)
    }

    fn has_saved(&self, level: &Level) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.levels.contains(level))
    }
}

impl OpenLevel {
    pub fn is_in_a_pack(&self) -> bool {
        self.index_in_pack().is_some()
    }

    /// The level's index in its pack, and whether the pack contains it yet.
    pub fn index_in_pack(&self) -> Option<(usize, bool)> {
        let Home::InPack { index, replaces, .. } = &self.home else { return None };
        Some((*index, replaces.is_some()))
    }

    /// Finds its index in `pack`, which may have been reordered, revised or saved meanwhile.
    pub fn look_at_pack(&mut self, pack: &OpenPack) -> News<Sketch> {
        let Home::InPack { index, replaces, file } = &mut self.home else { return News::Nothing };
        (*file, self.identity) = (pack.file().cloned(), pack.identity.clone());
        let Some(old) = replaces.clone() else { return News::Nothing };
        let Some(place) = pack.index_of(&old, *index) else {
            (*replaces, self.saved) = (None, None);
            return News::Nothing;
        };
        let level = &pack.levels[place];
        (*index, self.is_in_no_file) = (place, !pack.has_saved(level));
        if *level == old {
            self.saved = pack.has_saved(level).then(|| Sketch::of(level)).or(self.saved.take());
            return News::Nothing;
        }
        // The version that was put in the pack may never have been saved, and now exists only here.
        self.saved.take_if(|saved| *saved != Sketch::of(&old));
        let news = self.meet(Sketch::of(level));
        if let (Home::InPack { replaces, .. }, false) =
            (&mut self.home, matches!(news, News::Conflict(_)))
        {
            *replaces = Some(level.clone());
        }
        news
    }

    /// Puts the level in `pack`, which should just have checked its file. The level counts as saved
    /// once the pack is saved, which [`Self::look_at_pack`] then detects.
    #[allow(clippy::result_large_err, reason = "a conflict holds the other level")]
    pub fn put_in(
        &mut self,
        pack: &mut OpenPack,
        queue: &SaveQueue,
    ) -> Result<(), NotSaved<Sketch>> {
        if let News::Conflict(theirs) = self.look_at_pack(pack) {
            return Err(NotSaved::Conflict(theirs));
        }
        let level = self.level().map_err(NotSaved::Incomplete)?;
        if let Home::InPack { index, replaces, .. } = &mut self.home {
            *index = pack.levels.len().min(*index);
            match replaces {
                Some(_) => pack.edit(|sketch| sketch.levels[*index] = level.clone()),
                None => pack.insert(*index, vec![level.clone().into()]),
            }
            *replaces = Some(level);
        }
        pack.keep_draft(queue);
        self.keep_draft(queue);
        Ok(())
    }
}
