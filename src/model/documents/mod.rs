//! A level or a pack that is being edited. Only this decides what may be dropped, by these rules:
//!
//! - Unsaved work is a draft until it is saved or discarded, and what is discarded goes to the trash.
//! - Where the work and what it was read from have both changed, neither is touched until the user chooses.
//! - Whatever saving replaces goes to the trash first.

mod history;
mod identity;
mod in_pack;
mod pack_sketch;
mod resuming;
mod saving;
mod sketch;
pub mod text;

use std::sync::Arc;

use marble_core::{Document, Grid, Level};
use marble_store::{DataFolder, Draft, FileName, LevelText, OwnedDraft, PlaceInPack};

use super::safeguards::Safeguard;
use super::save_queue::SaveQueue;
use super::trashing::{Failure, Trash};
use crate::locale::Words;
use crate::platform::clock::fresh_id;
use history::History;
use identity::Identity;
pub use in_pack::AddedLevel;
pub use pack_sketch::PackSketch;
pub use resuming::{Resumed, is_saved_already, resume};
pub use saving::{NotSaved, Obstacle, Target};
pub use sketch::Sketch;

pub type OpenLevel = OpenDocument<Sketch>;
pub type OpenPack = OpenDocument<PackSketch>;

/// A level or a pack in the making.
pub trait Content: Clone + PartialEq + Send + Sync + 'static {
    /// The content of `document`. None for a document of another kind.
    fn of_document(document: &Document) -> Option<Self>;
    /// What would be saved, or exactly what is wrong.
    fn to_document(&self, pack_id: &str) -> Result<Document, Words>;
    /// The content of `draft`. None if nothing in it can be read.
    fn from_draft(draft: &Draft) -> Option<Self>;
    fn to_draft(&self) -> Draft;
    fn name(&self) -> &str;
    /// The board that best tells this from `other`.
    fn grid_unlike(&self, other: &Self) -> Option<&Grid>;
}

/// Where saving puts a document.
#[derive(Clone, Debug, PartialEq)]
pub enum Home {
    /// In a new file among the player's levels.
    Nowhere,
    File(FileName),
    /// At `index`, in place of the level that it `replaces` if there is one.
    InPack {
        index: usize,
        replaces: Option<Level>,
        file: Option<FileName>,
    },
}

/// What a look at a document's home has found.
#[derive(Debug, PartialEq)]
pub enum News<C> {
    Nothing,
    /// The home held something new, which has been loaded as one more undo step.
    TookOver,
    /// The home holds this content, and there are unsaved changes too.
    Conflict(C),
}

/// The user's answer to a conflict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keep {
    /// The changes go on as a document of their own.
    Both,
    Mine,
    Theirs,
}

#[derive(Clone)]
pub struct OpenDocument<C> {
    content: History<C>,
    /// What its home held when last read or written, or what it began as. None counts as unsaved.
    saved: Option<C>,
    /// The source text of `saved`, whose comments saving keeps.
    saved_text: Option<String>,
    home: Home,
    /// Whether this is a level of a pack that has not yet been saved with that level.
    is_in_no_file: bool,
    /// The identity of this pack, or of the pack that this level is in.
    identity: Identity,
    /// The text of each level that has joined the pack since it was saved, for its comments.
    added: Vec<LevelText>,
    draft: Arc<OwnedDraft>,
    /// The content, the home and the saved text that its draft was last given.
    drafted: Option<(C, Home, Option<String>)>,
}

impl<C> std::ops::Deref for OpenDocument<C> {
    type Target = C;

    fn deref(&self) -> &C {
        &self.content
    }
}

impl<C: Content> OpenDocument<C> {
    pub fn new(content: C, home: Home) -> Self {
        Self {
            saved: Some(content.clone()),
            content: History::new(content),
            saved_text: None,
            home,
            is_in_no_file: false,
            identity: Identity::fresh(),
            added: Vec::new(),
            draft: Arc::new(OwnedDraft::new(fresh_id())),
            drafted: None,
        }
    }

    /// Opens `content`, read from `file`. Board text, a replay or a folder must not be saved over,
    /// so content from one of those gets no home.
    pub fn of_file(content: C, file: &FileName, data: &DataFolder) -> Self {
        let mut opened = Self::new(content, Home::File(file.clone()));
        opened.check_its_file(data);
        if opened.saved_text.is_none() {
            opened.home = Home::Nowhere;
        }
        opened
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// The document's own file, not the file of a pack that it is in.
    pub fn file(&self) -> Option<&FileName> {
        match &self.home {
            Home::File(file) => Some(file),
            Home::Nowhere | Home::InPack { .. } => None,
        }
    }

    /// Its name, or else its file's.
    pub fn title(&self) -> Option<String> {
        let name = Some(self.name().to_owned()).filter(|name| !name.is_empty());
        name.or_else(|| self.file().map(FileName::stem))
    }

    /// What its home held when last read or written, or what it began as.
    pub fn saved(&self) -> Option<&C> {
        self.saved.as_ref()
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(&*self.content)
    }

    pub fn to_document(&self) -> Result<Document, Words> {
        self.content.to_document(&self.identity.id)
    }

    /// Makes one step that can be undone, unless nothing changes.
    pub fn edit(&mut self, change: impl FnOnce(&mut C)) {
        self.content.edit(change);
    }

    #[cfg(test)]
    pub fn draft_id(&self) -> u64 {
        self.draft.id()
    }

    pub fn history(&mut self) -> &mut History<C> {
        &mut self.content
    }

    fn to_draft(&self) -> Draft {
        let mut draft = self.content.to_draft();
        match &self.home {
            Home::Nowhere => {}
            Home::File(file) => {
                (draft.file, draft.file_text) = (Some(file.clone()), self.saved_text.clone())
            }
            Home::InPack { index, replaces, file } => {
                let replaces = replaces.as_ref().map(Level::to_share_code);
                draft.in_pack = Some(PlaceInPack { index: *index, replaces });
                draft.file.clone_from(file);
            }
        }
        if draft.levels.is_some() || draft.in_pack.is_some() {
            draft.pack_id.clone_from(&self.identity.id);
            draft.read_id = self.identity.in_doubt.clone().unwrap_or_default();
        }
        draft.added.clone_from(&self.added);
        draft
    }

    /// Queues the writing or the removal of its draft, if that is out of date.
    pub fn keep_draft(&mut self, queue: &SaveQueue) {
        let wanted = self.is_unsaved().then_some((&*self.content, &self.home, &self.saved_text));
        if wanted != self.drafted.as_ref().map(|it| (&it.0, &it.1, &it.2)) {
            self.drafted = wanted.map(|it| (it.0.clone(), it.1.clone(), it.2.clone()));
            queue.put_draft(&self.draft, self.drafted.as_ref().map(|_| self.to_draft()));
        }
    }

    /// Queues any unsaved changes as a draft, even if that was done before. Returns the id for [`SaveQueue::secure`].
    pub fn queue_draft(&mut self, queue: &SaveQueue) -> u64 {
        self.keep_draft(queue);
        if self.is_unsaved() {
            queue.put_draft(&self.draft, Some(self.to_draft()));
        }
        self.draft.id()
    }

    /// Moves the unsaved changes to the trash, for someone who is leaving. Returns where they are.
    pub fn discard(
        &mut self,
        queue: &SaveQueue,
        trash: Trash,
    ) -> Result<Option<FileName>, Failure> {
        let trashed = self.trash_changes(&trash.applied_to(queue.data()))?;
        self.saved = Some(C::clone(&self.content));
        self.keep_draft(queue);
        Ok(trashed)
    }

    /// Puts other content in its place, as one step. Unsaved changes go to the trash first, since
    /// undo ends with the editor. Returns where they are.
    pub fn replace(&mut self, content: C, data: &DataFolder) -> Result<Option<FileName>, Failure> {
        let loses_work = (self.is_unsaved() || self.is_in_no_file)
            && *self.content != content
            && Safeguard::PastingKeepsTheSketch.holds();
        let trashed = if loses_work { self.trash_changes(data)? } else { None };
        self.edit(|now| *now = content);
        Ok(trashed)
    }

    fn trash_changes(&self, data: &DataFolder) -> Result<Option<FileName>, Failure> {
        Ok(data.trash_draft(self.draft.id(), &self.to_draft())?)
    }

    /// What its file holds now, with its text, if that is RON of this kind.
    fn read_file(&self, data: &DataFolder) -> Option<(C, Document, String)> {
        let bytes = data.read_bytes(self.file()?)?;
        let document = Document::parse(&bytes).ok()?;
        let text = text::over(&document, &bytes)?;
        Some((C::of_document(&document)?, document, text))
    }

    /// Takes over what another program has written to its file, unless that would cost unsaved changes.
    pub fn check_its_file(&mut self, data: &DataFolder) -> News<C> {
        let Some((theirs, document, text)) = self.read_file(data) else { return News::Nothing };
        let news = self.meet(theirs);
        if !matches!(news, News::Conflict(_)) {
            self.saved_text = Some(text);
            self.note_identity_of(&document, data);
        }
        news
    }

    fn meet(&mut self, theirs: C) -> News<C> {
        if self.saved.as_ref() == Some(&theirs) || *self.content == theirs {
            self.saved = Some(theirs);
            News::Nothing
        } else if self.is_unsaved() && Safeguard::ConflictsAreAskedAbout.holds() {
            News::Conflict(theirs)
        } else {
            self.take_over(theirs);
            News::TookOver
        }
    }

    fn take_over(&mut self, theirs: C) {
        self.saved = Some(theirs.clone());
        self.edit(|content| *content = theirs);
    }

    /// Ends a conflict with `theirs`. Whichever side is given up goes to the trash.
    pub fn resolve(&mut self, theirs: C, keep: Keep, data: &DataFolder) -> Result<(), Failure> {
        let their_level = || Some(theirs.to_document("").ok()?.levels()[0].clone());
        match (keep, &self.home, their_level()) {
            (Keep::Theirs, ..) => self.trash_changes(data)?,
            (Keep::Mine, Home::File(file), _) => data.trash_a_copy(file)?,
            (Keep::Mine, Home::InPack { .. }, Some(level)) => {
                data.trash_level(level.name(), &level.to_ron())?
            }
            (Keep::Both | Keep::Mine, ..) => None,
        };
        match (keep, &mut self.home) {
            (Keep::Both, Home::InPack { index, replaces, .. }) => {
                (*index, *replaces) = (*index + 1, None)
            }
            (Keep::Both, _) => (self.home, self.identity) = (Home::Nowhere, Identity::fresh()),
            (_, Home::InPack { replaces, .. }) => *replaces = their_level(),
            _ => {}
        }
        match keep {
            Keep::Both => self.saved = None,
            Keep::Mine => self.saved = Some(theirs),
            Keep::Theirs => self.take_over(theirs),
        }

        self.check_its_file(data);
        Ok(())
    }
}
