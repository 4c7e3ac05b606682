//! Writing a document to a file, unless something that is there would be lost by it.

use std::collections::HashSet;

use marble_core::{Document, Level};
use marble_store::{DataFolder, FileName, Mode, Shelf, StoreError};

use super::{Content, Home, News, OpenDocument, text};
use crate::locale::Words;
use crate::model::save_queue::SaveQueue;
use crate::model::trashing::{Failure, Trash};

#[derive(Clone, Debug)]
pub enum Target {
    Home,
    /// A new file among the player's levels.
    Levels,
    /// A file that the user has named.
    As(FileName),
    /// A file from the system's dialog, which has asked about replacing it, but not if it is read-only.
    Chosen(FileName),
    /// A file that the user has agreed to replace.
    Over(FileName),
}

#[derive(Debug, PartialEq)]
pub enum NotSaved<C> {
    /// The document is not yet a valid level or pack.
    Incomplete(Words),
    Failed(Failure),
    /// It is a pack that may be someone else's.
    AuthorInDoubt,
    /// The document's home has changed, and now holds this content.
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

impl<C, E: Into<Failure>> From<E> for NotSaved<C> {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl<C: Content> OpenDocument<C> {
    /// Returns the file, once all of it is there. A level of a pack is only copied by this, as is a download.
    pub fn save(
        &mut self,
        target: Target,
        trash: Trash,
        queue: &SaveQueue,
    ) -> Result<FileName, NotSaved<C>> {
        let data = &trash.applied_to(queue.data());
        let target = match target {
            Target::Chosen(file) if data.is_read_only(&file) => Target::As(file),
            target => target,
        };
        let target = match (target, self.file()) {
            (Target::Home, None) => Target::Levels,
            (Target::As(file), Some(own)) if file == *own => Target::Home,
            (target, _) => target,
        };
        if matches!(target, Target::Home)
            && let News::Conflict(theirs) = self.check_its_file(data)
        {
            return Err(NotSaved::Conflict(theirs));
        }
        let document = self.to_document().map_err(NotSaved::Incomplete)?;
        if self.is_author_in_doubt() && matches!(document, Document::Pack(_)) {
            return Err(NotSaved::AuthorInDoubt);
        }
        let text = self.to_text(&document)?;
        // After a kill, a draft is known to be saved only if it is the same as the file.
        self.keep_draft(queue);
        queue.flush();
        let file = self.write(target, &document, &text, data)?;
        if let Document::Pack(pack) = &document {
            // Where this cannot be noted, the next save asks whose pack it is.
            _ = data.note_own_pack(pack.id());
            _ = (!file.is_in(&Shelf::Exports.folder()))
                .then(|| data.note_file_of_pack(pack.id(), &file));
        }
        if !matches!(self.home, Home::InPack { .. }) && data.lasts(&file) {
            (self.saved, self.saved_text) = (Some(C::clone(&self.content)), Some(text));
            (self.home, self.added) = (Home::File(file.clone()), Vec::new());
            self.keep_draft(queue);
            queue.flush();
        }
        Ok(file)
    }

    /// The text to save, with the comments of the original file and of the levels added since.
    pub(super) fn to_text(&self, document: &Document) -> Result<String, Words> {
        let original = self.saved_text.as_deref().map(str::as_bytes);
        let added = Vec::from_iter(self.added.iter().map(|it| it.text.as_str()));
        match document {
            Document::Pack(pack) if let Some(text) = pack.to_ron_carrying(original, &added) => {
                Ok(text)
            }
            _ => text::of(document, original),
        }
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
            (Target::Over(file) | Target::Chosen(file), _) if is_there(&file) => {
                data.trash_a_copy(&file).map(|_| file)?
            }
            (Target::As(file) | Target::Over(file) | Target::Chosen(file), _) => file,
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
) -> Result<(), StoreError> {
    if let (Document::Pack(was), Document::Pack(now)) = (old, new) {
        // Someone else's pack is being replaced, and is no earlier version of this one.
        if !was.id().is_empty() && was.id() != now.id() {
            return data.trash_a_copy(file).map(drop);
        }
        let kept: HashSet<usize> =
            marble_core::origins(was.levels(), now.levels()).into_iter().flatten().collect();
        if kept.len() < was.levels().len() {
            let levels = was.levels().iter().zip(old.level_texts(old_text.as_bytes())).enumerate();
            for (_, (level, text)) in levels.filter(|(index, _)| !kept.contains(index)) {
                data.trash_level(level.name(), &text)?;
            }
        }
    }
    let boards: HashSet<_> = new.levels().iter().map(Level::board).collect();
    if old.levels().iter().any(|level| !boards.contains(level.board())) {
        data.trash_earlier(file, old_text.as_bytes())?;
    }
    Ok(())
}
