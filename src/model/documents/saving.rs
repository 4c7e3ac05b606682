//! Writing a document to a file, unless something that is there would be lost by it.

use std::collections::HashSet;

use marble_core::{Document, Level};
use marble_store::{DataFolder, FileName, Mode, WriteError};

use super::{Content, Home, News, OpenDocument, text};
use crate::locale::{Explain, Words};
use crate::model::save_queue::SaveQueue;

#[derive(Clone, Debug)]
pub enum Target {
    Home,
    /// A new file among the player's levels.
    Levels,
    /// A file that the user has named.
    As(FileName),
    /// A file that the user has agreed to replace.
    Over(FileName),
}

#[derive(Debug, PartialEq)]
pub enum NotSaved<C> {
    /// It is no level or pack yet.
    Incomplete(Words),
    Failed(Words),
    /// Its home holds this now.
    Conflict(C),
    InTheWay(Obstacle, FileName),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// Its own file has become something that it cannot read.
    Changed,
    Taken,
    ReadOnly,
}

impl<C, E: Explain> From<E> for NotSaved<C> {
    fn from(error: E) -> Self {
        Self::Failed(error.explain())
    }
}

impl<C: Content> OpenDocument<C> {
    /// Returns the file, once all of it is there. A level of a pack is only copied by this, as is a download.
    pub fn save(&mut self, target: Target, queue: &SaveQueue) -> Result<FileName, NotSaved<C>> {
        let data = queue.data();
        let target = match (target, self.file()) {
            (Target::Home, None) => Target::Levels,
            (Target::As(file), Some(own)) if file == *own => Target::Home,
            (target, _) => target,
        };
        if matches!(target, Target::Home)
            && let News::Conflict(theirs) = self.look_at_file(data)
        {
            return Err(NotSaved::Conflict(theirs));
        }
        let document = self.to_document().map_err(NotSaved::Incomplete)?;
        let original = self.saved_text.as_deref().map(str::as_bytes);
        let text = text::of(&document, original).map_err(NotSaved::Failed)?;
        if let Document::Pack(pack) = &document {
            // Where it cannot be noted, the next edit only makes this another pack.
            _ = data.note_own_pack(pack.id());
        }
        let file = self.write(target, &document, &text, data)?;
        if !matches!(self.home, Home::InPack { .. }) && data.lasts(&file) {
            (self.saved, self.saved_text) = (Some(C::clone(&self.content)), Some(text));
            self.home = Home::File(file.clone());
            self.keep_draft(queue);
        }
        Ok(file)
    }

    fn write(
        &self,
        target: Target,
        document: &Document,
        text: &str,
        data: &DataFolder,
    ) -> Result<FileName, NotSaved<C>> {
        // Another running copy must not save between the look and the write.
        let _lock = data.lock();
        let is_there =
            |file: &FileName| data.facts(file).is_some_and(|it| it.is_file || it.is_folder);
        let file = match (target, self.file()) {
            (Target::Levels, _) | (Target::Home, None) => {
                // A file's name does not depend on the player's language.
                return Ok(data.add_own_anew(&self.title().unwrap_or("untitled".to_owned()), text)?);
            }
            (Target::As(file), _) if is_there(&file) => {
                return Err(NotSaved::InTheWay(Obstacle::Taken, file));
            }
            (Target::Over(file), _) if is_there(&file) => data.trash_a_copy(&file).map(|_| file)?,
            (Target::As(file) | Target::Over(file), _) => file,
            (Target::Home, Some(file)) if !is_there(file) => file.clone(),
            (Target::Home, Some(file)) => match self.read_file(data) {
                None => return Err(NotSaved::InTheWay(Obstacle::Changed, file.clone())),
                Some((theirs, ..)) if Some(&theirs) != self.saved.as_ref() => {
                    return Err(NotSaved::Conflict(theirs));
                }
                Some(_) if data.is_read_only(file) => {
                    return Err(NotSaved::InTheWay(Obstacle::ReadOnly, file.clone()));
                }
                Some((_, old, old_text)) => {
                    trash_what_goes(file, (&old, &old_text), document, data)?;
                    file.clone()
                }
            },
        };
        data.write(&file, Mode::Replace, text.as_bytes())?;
        Ok(if self.file() == Some(&file) { data.name_untitled(&file, self.name()) } else { file })
    }
}

fn trash_what_goes(
    file: &FileName,
    (old, old_text): (&Document, &str),
    new: &Document,
    data: &DataFolder,
) -> Result<(), WriteError> {
    let boards: HashSet<_> = new.levels().iter().map(Level::board).collect();
    if let (Document::Pack(old), Document::Pack(new)) = (old, new) {
        let kept: HashSet<usize> =
            marble_core::origins(old.levels(), new.levels()).into_iter().flatten().collect();
        let mut removed = old.levels().iter().enumerate().filter(|(it, _)| !kept.contains(it));
        removed.try_for_each(|(_, level)| data.trash_level(level).map(drop))?;
    }
    let becomes_another = matches!((old, new), (Document::Pack(old), Document::Pack(new)) if !old.id().is_empty() && old.id() != new.id());
    if !becomes_another && old.levels().iter().all(|level| boards.contains(level.board())) {
        return Ok(());
    }
    match data.trash_earlier(file, old_text.as_bytes()) {
        // The author has revised it on purpose, and a full data folder must not bar their own drive.
        Err(_) if !file.is_in(&marble_store::Shelf::Levels.folder()) => Ok(()),
        trashed => trashed.map(drop),
    }
}
