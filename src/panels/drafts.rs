//! Offering unsaved work again.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::locale::{clipped, say};
use crate::model::navigation::{Destination, Manuscript, goes_to};
use crate::model::saving::{Data, Saved};
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

/// Offers the newest draft, of `file` if one is given.
pub fn offer_draft(In(file): In<Option<PathBuf>>, data: Res<Data>, mut commands: Commands) {
    let file = file.and_then(|path| std::path::absolute(path).ok());
    let mut drafts = data.drafts().into_iter();
    let Some((id, draft)) = drafts.find(|(_, draft)| file.is_none() || draft.file == file) else {
        return;
    };
    let name =
        if draft.name.is_empty() { say!("untitled").into() } else { clipped(&draft.name, 40) };
    let choices = [
        go_on_editing(id, draft),
        Choice::new(Icon::Trash2, say!("draft-discard"), move |mut saved: ResMut<Saved>| {
            saved.keep_draft(id, None)
        })
        .not_by_default(),
    ];
    question::ask(
        &mut commands,
        say!("draft-found"),
        say!("draft-found-about", name = name),
        choices,
    );
}

pub fn go_on_editing(id: u64, draft: marble_store::Draft) -> Choice {
    let editor = Destination::Editor(Manuscript::Draft(id, draft));
    Choice::new(Icon::PencilLine, say!("draft-go-on"), goes_to(editor))
}
