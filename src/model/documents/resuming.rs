//! Taking up a draft again, in the place where it belongs.

use std::sync::Arc;

use marble_core::Document;
use marble_store::{DataFolder, Draft, FileName, OwnedDraft, Shelf};

use super::{Content, Home, OpenDocument, OpenLevel, OpenPack, PackSketch, Sketch};
use crate::locale::{Explain, Words, say};
use crate::model::packs::installed;
use crate::model::save_queue::SaveQueue;
use crate::platform::clock::fresh_id;

/// A level, a pack, or a level in its pack.
#[derive(Default)]
pub struct Resumed {
    pub pack: Option<OpenPack>,
    pub level: Option<OpenLevel>,
    pub warning: Option<Words>,
}

/// Whether a file holds just what the draft does, as after a kill between saving and the draft's removal.
pub fn is_saved_already(id: u64, draft: &Draft, data: &DataFolder) -> bool {
    let holds_it = |file: FileName| {
        let document = data.read_bytes(&file).and_then(|bytes| Document::parse(&bytes).ok());
        match (&document, &draft.levels, &draft.in_pack) {
            (Some(Document::Pack(pack)), Some(codes), _) => {
                codes.len() == pack.levels().len()
                    && PackSketch::from_draft(draft) == Some(PackSketch::of(pack))
            }
            (Some(Document::Pack(pack)), None, Some(place)) => pack
                .levels()
                .get(place.index)
                .is_some_and(|it| Sketch::from_draft(draft) == Some(Sketch::of(it))),
            (Some(Document::Level(level)), None, None) => {
                Sketch::from_draft(draft) == Some(Sketch::of(level))
            }
            _ => false,
        }
    };
    let drafted = data.draft_changed(id);
    let is_newer = |file: &FileName| data.facts(file).is_some_and(|it| it.changed >= drafted);
    let own = data.level_files(&Shelf::Levels.folder()).into_iter().flatten();
    draft.file.clone().into_iter().chain(own.filter(is_newer)).any(holds_it)
}

/// Reopens the draft with this id. A change to its home meanwhile is found later, when that is first checked.
pub fn resume(id: u64, queue: &SaveQueue) -> Result<Resumed, Words> {
    let (owned, draft) = queue.take_draft(id).map_err(|error| error.explain())?;
    if draft.levels.is_some() {
        return resume_pack(owned, &draft);
    }
    let mut level = OpenLevel::of_draft(owned, &draft)?;
    let Some(place) = &draft.in_pack else {
        return Ok(Resumed { level: Some(level), ..Resumed::default() });
    };
    let Some(mut resumed) = pack_of(&draft, queue) else {
        level.home = Home::Nowhere;
        return Ok(Resumed {
            pack: None,
            level: Some(level),
            warning: Some(say!("draft-pack-gone")),
        });
    };
    let replaces = place.replaces.as_ref().and_then(|code| Document::parse(code.as_bytes()).ok());
    let replaces = replaces.map(|document| document.levels()[0].clone());
    level.home = Home::InPack { index: place.index, replaces, file: draft.file.clone() };
    resumed.level = Some(level);
    Ok(resumed)
}

fn resume_pack(owned: Arc<OwnedDraft>, draft: &Draft) -> Result<Resumed, Words> {
    let mut pack = OpenPack::of_draft(owned, draft)?;
    let is_whole = Some(pack.levels.len()) == draft.levels.as_ref().map(Vec::len);
    if !is_whole {
        // Changes go to a new draft, so that this one keeps what could not be read.
        pack.draft = Arc::new(OwnedDraft::new(fresh_id()));
    }
    Ok(Resumed {
        pack: Some(pack),
        level: None,
        warning: (!is_whole).then(|| say!("draft-damaged")),
    })
}

/// The pack that the level of `draft` is in: its own draft, or its file, or wherever it has been saved since.
fn pack_of(draft: &Draft, queue: &SaveQueue) -> Option<Resumed> {
    let data = queue.data();
    // Save as keeps a pack's identity, so that counts only where the file is gone.
    let has_no_file = draft.file.as_ref().is_none_or(|it| data.facts(it).is_none());
    let is_its_pack = |other: &Draft| {
        let is_same_file = other.file.is_some() && other.file == draft.file;
        other.levels.is_some() && (is_same_file || has_no_file && other.pack_id == draft.pack_id)
    };
    let mut drafts = queue.drafts().into_iter().filter(|(_, other)| is_its_pack(other));
    if let Some(resumed) = drafts.find_map(|(id, _)| resume(id, queue).ok()) {
        return Some(resumed);
    }
    let in_its_file =
        draft.file.clone().and_then(|file| match Document::parse(&data.read_bytes(&file)?) {
            Ok(Document::Pack(pack)) => Some((file, pack)),
            _ => None,
        });
    let pack = match in_its_file.or_else(|| installed(data).find(|it| it.1.id() == draft.pack_id)) {
        Some((file, pack)) => OpenPack::of_file(PackSketch::of(&pack), &file, data),
        // A new pack has no draft while its first level is being made.
        None if draft.file.is_none() => {
            OpenPack::new(PackSketch::blank(&draft.author, &[]), Home::Nowhere)
        }
        None => return None,
    };
    Some(Resumed { pack: Some(pack), ..Resumed::default() })
}

impl<C: Content> OpenDocument<C> {
    /// Opens the draft as one undo step after the content that it was based on.
    fn of_draft(owned: Arc<OwnedDraft>, draft: &Draft) -> Result<Self, Words> {
        let content = C::from_draft(draft).ok_or(say!("draft-damaged"))?;
        let read = |text: &String| C::of_document(&Document::parse(text.as_bytes()).ok()?);
        let saved = draft.file_text.as_ref().and_then(read).filter(|saved| *saved != content);
        let home = draft.file.clone().map_or(Home::Nowhere, Home::File);
        let mut opened = Self::new(saved.clone().unwrap_or_else(|| content.clone()), home.clone());
        opened.edit(|now| now.clone_from(&content));
        if !draft.pack_id.is_empty() {
            opened.identity.id.clone_from(&draft.pack_id);
        }
        opened.identity.in_doubt = Some(draft.read_id.clone()).filter(|id| !id.is_empty());
        opened.added.clone_from(&draft.added);
        let (saved_text, drafted) =
            (draft.file_text.clone(), Some((content, home, draft.file_text.clone())));
        Ok(Self { saved, saved_text, draft: owned, drafted, ..opened })
    }
}
