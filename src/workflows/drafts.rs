//! Unsaved work: keeping it, leaving it, and offering it again.

use bevy::prelude::*;
use marble_store::FileName;

use super::saving::{self, Editing};
use super::trash;
use crate::locale::{Words, clipped, say};
use crate::model::documents::{Home, Resumed, resume};
use crate::model::navigation::{Destination, EditorSource, Navigate};
use crate::model::saving::Saved;
use crate::model::trashing::Trash;
use crate::ui::interface::triggers;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

/// Offers the newest draft, of `file` if one is given.
pub fn offer_draft(In(file): In<Option<FileName>>, saved: Res<Saved>, mut commands: Commands) {
    let mut drafts = saved.queue().drafts().into_iter();
    let Some((id, draft)) = drafts.find(|(_, draft)| file.is_none() || draft.file == file) else {
        return;
    };
    let name =
        if draft.name.is_empty() { say!("untitled").into() } else { clipped(&draft.name, 40) };
    let about = say!("draft-found-about", name = name);
    question::ask(&mut commands, say!("draft-found"), about, choices_for(id));
}

pub fn choices_for(id: u64) -> [Choice; 2] {
    [
        Choice::runs(Icon::PencilLine, say!("draft-go-on"), go_on_editing, id),
        Choice::runs(Icon::Trash2, say!("draft-discard"), discard_draft, (id, Trash::Use))
            .not_by_default(),
    ]
}

fn discard_draft(In((id, trash)): In<(u64, Trash)>, saved: Res<Saved>, mut commands: Commands) {
    match saved.queue().discard_draft(id, trash) {
        Ok(trashed) => commands.run_system_cached_with(trash::note, trashed),
        Err(failure) => {
            let anyway = Choice::runs(
                Icon::Trash2,
                say!("delete-for-good"),
                discard_draft,
                (id, Trash::Skip),
            );
            trash::explain_failure(&mut commands, failure, anyway);
        }
    }
}

fn go_on_editing(
    In(id): In<u64>,
    saved: Res<Saved>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Resumed { pack, level, warning } = resume(id, saved.queue())
        .unwrap_or_else(|cause| Resumed { warning: Some(cause), ..default() });
    let pack = pack.map(|pack| Destination::Pack(Box::new(pack)));
    let level = level.map(|level| Destination::Editor(EditorSource::Open(Box::new(level))));
    pack.into_iter().chain(level).for_each(|it| commands.trigger(Navigate::To(it)));
    warning.into_iter().for_each(|words| notices.warn(words));
}

pub fn keep<E: Editing>(mut editor: If<ResMut<E>>, saved: Res<Saved>) {
    editor.document().keep_draft(saved.queue());
}

/// Writes the draft first, so that the words are true by the time that they are read.
pub fn state_of<E: Editing>(editor: &mut E, saved: &Saved) -> Words {
    match editor.document().is_unsaved() {
        false => say!("editor-nothing-unsaved"),
        true if editor.document().secure(saved.queue()) => say!("editor-draft-kept"),
        true => say!("editor-draft-failed"),
    }
}

/// For the File menu.
pub fn about_the_file<E: Editing>(editor: &mut E, saved: &Saved) -> Words {
    let place = match editor.document().home() {
        Home::Nowhere => say!("no-file-yet"),
        Home::File(file) => {
            say!("file-about", file = clipped(&saved.queue().data().show(file), 160))
        }
        Home::InPack { index, .. } => say!("level-of-a-pack", number = index.saturating_add(1)),
    };
    let state = editor.document().is_unsaved().then(|| state_of(editor, saved));
    Words::in_lines([place].into_iter().chain(state).collect())
}

/// However an editor is left, its unsaved work stays, and the player is told where.
pub fn close<E: Editing>(
    mut editor: If<ResMut<E>>,
    saved: Res<Saved>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match (editor.document().is_unsaved(), editor.document().secure(saved.queue())) {
        (false, _) => {}
        (true, true) => notices.tell(say!("draft-left")),
        (true, false) => notices.warn(say!("draft-left-unwritten")),
    }
    commands.remove_resource::<E>();
}

/// Saving does not leave, since it may have a question of its own.
pub fn ask_before_leaving<E: Editing>(
    In(way_out): In<Navigate>,
    mut editor: ResMut<E>,
    saved: Res<Saved>,
    mut commands: Commands,
) {
    if !editor.document().is_unsaved() {
        return commands.trigger(way_out);
    }
    let (about, keep) = match editor.document().secure(saved.queue()) {
        true => (say!("unsaved-about"), say!("unsaved-keep")),
        false => (say!("editor-draft-failed"), say!("unsaved-keep-for-now")),
    };
    let choices = [
        Choice::new(Icon::PencilLine, keep, triggers(way_out.clone())),
        Choice::new(Icon::Save, say!("save"), saving::save::<E>),
        Choice::runs(Icon::Trash2, say!("unsaved-discard"), discard::<E>, (way_out, Trash::Use))
            .not_by_default(),
    ];
    question::ask(&mut commands, say!("unsaved"), about, choices);
}

fn discard<E: Editing>(
    In((way_out, trash)): In<(Navigate, Trash)>,
    mut editor: ResMut<E>,
    saved: Res<Saved>,
    mut commands: Commands,
) {
    match editor.document().discard(saved.queue(), trash) {
        Ok(trashed) => {
            commands.trigger(way_out);
            commands.run_system_cached_with(trash::note, trashed);
        }
        Err(failure) => {
            let anyway = Choice::runs(
                Icon::Trash2,
                say!("delete-for-good"),
                discard::<E>,
                (way_out, Trash::Skip),
            );
            trash::explain_failure(&mut commands, failure, anyway);
        }
    }
}
