//! Unsaved work: leaving it, and offering it again.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::locale::{Words, clipped, say};
use crate::model::files::OpenedFile;
use crate::model::navigation::{Destination, EditorSource, Navigate, PackSource, goes_to};
use crate::model::saving::{Data, Saved};
use crate::ui::interface::{Effect, triggers};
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
    let editor = match draft.levels {
        Some(_) => Destination::Pack(PackSource::Draft(id, draft)),
        None => Destination::Editor(EditorSource::Draft(id, draft)),
    };
    Choice::new(Icon::PencilLine, say!("draft-go-on"), goes_to(editor))
}

pub fn about_the_file(file: Option<&OpenedFile>, is_unsaved: bool) -> Words {
    let place = file.map_or(say!("no-file-yet"), |file| {
        say!("file-about", file = clipped(&file.path.to_string_lossy(), 160))
    });
    Words::in_lines(
        [place].into_iter().chain(is_unsaved.then(|| say!("editor-draft-kept"))).collect(),
    )
}

/// Saving does not leave, since it may have a question of its own.
pub fn ask_before_leaving(
    commands: &mut Commands,
    is_unsaved: bool,
    way_out: Navigate,
    [save, discard]: [Effect; 2],
) {
    if !is_unsaved {
        return commands.trigger(way_out);
    }
    let keep = Choice::new(Icon::PencilLine, say!("unsaved-keep"), triggers(way_out.clone()));
    let save = Choice::new(Icon::Save, say!("save"), move |mut commands: Commands| {
        save.run(&mut commands, ())
    });
    let discard =
        Choice::new(Icon::Trash2, say!("unsaved-discard"), move |mut commands: Commands| {
            discard.run(&mut commands, ());
            commands.trigger(way_out.clone());
        });
    question::ask(
        commands,
        say!("unsaved"),
        say!("unsaved-about"),
        [keep, save, discard.not_by_default()],
    );
}
