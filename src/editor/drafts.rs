//! Keeping unsaved changes on disk, and offering them again.

use std::path::Path;

use bevy::prelude::*;
use marble_store::Draft;

use super::{Editor, OpenedFile, Sketch};
use crate::notices::Notices;
use crate::question::{self, Choice};
use crate::saving::{Data, Saved};
use crate::theme::{Icon, clipped};

pub(super) fn keep_draft(mut editor: ResMut<Editor>, mut saved: ResMut<Saved>) {
    let wanted = editor.is_unsaved().then(|| editor.sketch.clone());
    if wanted != editor.drafted {
        let draft = wanted.as_ref().map(|sketch| {
            let mut draft = sketch.to_draft();
            draft.file = editor
                .path()
                .and_then(|path| std::path::absolute(path).ok())
                .filter(|path| path.to_str().is_some());
            draft.file_text =
                editor.file.as_ref().and_then(|file| String::from_utf8(file.bytes.clone()?).ok());
            draft
        });
        saved.keep_draft(editor.draft_id, draft);
        editor.drafted = wanted;
    }
}

pub fn open_draft(world: &mut World, id: u64, draft: &Draft) {
    let Some(sketch) = Sketch::from_draft(draft) else {
        return world.resource_mut::<Notices>().warn("This draft is damaged.");
    };
    let file = draft
        .file
        .clone()
        .map(|path| OpenedFile { path, bytes: draft.file_text.clone().map(String::into_bytes) });
    let in_file = draft
        .file_text
        .as_ref()
        .and_then(|text| marble_core::Document::parse(text.as_bytes()).ok());
    super::open(
        world,
        in_file.map_or_else(Sketch::blank, |document| Sketch::of(&document.levels()[0])),
        file,
    );
    let mut editor = world.resource_mut::<Editor>();
    (editor.draft_id, editor.drafted) = (id, Some(sketch.clone()));
    editor.edit(|current| *current = sketch);
}

/// Offers the newest draft, of `file` if one is given.
pub fn offer_draft(world: &mut World, file: Option<&Path>) {
    let file = file.and_then(|path| std::path::absolute(path).ok());
    let Some((id, draft)) = world
        .resource::<Data>()
        .drafts()
        .into_iter()
        .find(|(_, draft)| file.is_none() || draft.file == file)
    else {
        return;
    };
    let text = format!(
        "“{}” has changes that were not saved. It stays under My levels.",
        if draft.name.is_empty() { "Untitled".into() } else { clipped(&draft.name, 40) }
    );
    let choices = [
        Choice::new(Icon::PencilLine, "Go on editing", move |world| open_draft(world, id, &draft)),
        Choice::new(Icon::Trash2, "Discard it", move |world| {
            world.resource_mut::<Saved>().keep_draft(id, None)
        })
        .not_by_default(),
    ];
    question::ask(world, "An unsaved draft", &text, choices);
}
