//! Unsaved work: keeping it, leaving it, and offering it again.

use std::sync::Arc;

use bevy::prelude::*;
use marble_store::FileName;

use super::editing::Editing;
use super::{saving, trash};
use crate::locale::{Words, clipped, say};
use crate::model::documents::{Content, Home, OpenDocument, Resumed, resume};
use crate::model::navigation::{Destination, EditorSource, Navigate};
use crate::model::save_queue::SaveQueue;
use crate::model::saving::{Saved, with_files};
use crate::model::screens::Screen;
use crate::model::trashing::Trash;
use crate::ui::interface::triggers;
use crate::ui::notices::Notify;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

/// Offers the newest draft, of `file` if one is given.
pub fn offer_draft(In(file): In<Option<FileName>>, screen: Res<Screen>, mut commands: Commands) {
    let is_for_the_title = file.is_none() && *screen == Screen::Title;
    let find = move |queue: &SaveQueue| {
        queue.drafts().into_iter().find(|(_, draft)| file.is_none() || draft.file == file)
    };
    with_files(&mut commands, find, move |found, commands| {
        let Some((id, draft)) = found else { return };
        let name =
            if draft.name.is_empty() { say!("untitled").into() } else { clipped(&draft.name, 40) };
        commands.queue(move |world: &mut World| {
            // While the drafts were read, a reload may have put the player back in a game.
            if !is_for_the_title || *world.resource::<Screen>() == Screen::Title {
                let about = say!("draft-found-about", name = name);
                question::ask(&mut world.commands(), say!("draft-found"), about, choices_for(id));
            }
        });
    });
}

pub fn choices_for(id: u64) -> [Choice; 2] {
    [
        Choice::runs(Icon::PencilLine, say!("draft-go-on"), go_on_editing, id),
        Choice::runs(Icon::Trash2, say!("draft-discard"), discard_draft, (id, Trash::Use))
            .not_by_default(),
    ]
}

fn discard_draft(In((id, trash)): In<(u64, Trash)>, mut commands: Commands) {
    with_files(
        &mut commands,
        move |queue| queue.discard_draft(id, trash),
        move |trashed, commands| trash::tell_of_deleting(commands, trashed, discard_draft, id),
    );
}

fn go_on_editing(In(id): In<u64>, mut commands: Commands) {
    with_files(
        &mut commands,
        move |queue| resume(id, queue),
        |resumed, commands| {
            let Resumed { pack, level, warning } =
                resumed.unwrap_or_else(|cause| Resumed { warning: Some(cause), ..default() });
            let pack = pack.map(|pack| Destination::Pack(Box::new(pack)));
            let level = level.map(|level| Destination::Editor(EditorSource::Open(Box::new(level))));
            pack.into_iter().chain(level).for_each(|it| commands.trigger(Navigate::To(it)));
            warning.into_iter().for_each(|words| commands.warn(words));
        },
    );
}

pub fn keep<E: Editing>(mut editor: If<ResMut<E>>, saved: Res<Saved>) {
    editor.document().keep_draft(saved.queue());
}

#[derive(Clone, Copy, PartialEq)]
pub enum UnsavedChanges {
    None,
    InADraft,
    OnlyInMemory,
}

impl UnsavedChanges {
    pub fn words(self) -> Words {
        match self {
            Self::None => say!("editor-nothing-unsaved"),
            Self::InADraft => say!("editor-draft-kept"),
            Self::OnlyInMemory => say!("editor-draft-failed"),
        }
    }
}

/// Writes the draft first, so that whatever `then` says of the changes is true when it is read.
pub fn secure<C: Content>(
    document: &mut OpenDocument<C>,
    queue: &SaveQueue,
    commands: &mut Commands,
    then: impl FnOnce(UnsavedChanges, &mut Commands) + Send + Sync + 'static,
) {
    let id = document.queue_draft(queue);
    if !document.is_unsaved() {
        return then(UnsavedChanges::None, commands);
    }
    let write = move |queue: &SaveQueue| {
        if queue.secure(id) { UnsavedChanges::InADraft } else { UnsavedChanges::OnlyInMemory }
    };
    with_files(commands, write, then);
}

/// The File menu, under a line that says where the document is kept.
pub fn offer_file_menu<C: Content>(
    document: &mut OpenDocument<C>,
    saved: &Saved,
    commands: &mut Commands,
    choices: Vec<Choice>,
) {
    let home = match document.home() {
        Home::Nowhere => say!("no-file-yet"),
        Home::File(file) => {
            say!("file-about", file = clipped(&saved.queue().data().show(file), 160))
        }
        Home::InPack { index, .. } => say!("level-of-a-pack", number = index.saturating_add(1)),
    };
    secure(document, saved.queue(), commands, |changes, commands| {
        let state = (changes != UnsavedChanges::None).then(|| changes.words());
        let about = Words::in_lines([home].into_iter().chain(state).collect());
        question::ask(commands, say!("file-menu"), about, choices);
    });
}

/// However an editor is left, its unsaved work stays, and the player is told where.
pub fn close<C: Content>(mut document: OpenDocument<C>, world: &mut World) {
    let queue = Arc::clone(world.resource::<Saved>().queue());
    secure(&mut document, &queue, &mut world.commands(), |changes, commands| match changes {
        UnsavedChanges::None => {}
        UnsavedChanges::InADraft => commands.tell(say!("draft-left")),
        UnsavedChanges::OnlyInMemory => commands.warn(say!("draft-left-unwritten")),
    });
}

/// Asks what to do with unsaved changes before leaving. Choosing Save does not leave, since saving
/// may ask a question of its own.
pub fn ask_before_leaving<E: Editing>(
    In(way_out): In<Navigate>,
    mut editor: ResMut<E>,
    saved: Res<Saved>,
    mut commands: Commands,
) {
    secure(editor.document(), saved.queue(), &mut commands, |changes, commands| {
        let (about, keep) = match changes {
            UnsavedChanges::None => return commands.trigger(way_out),
            UnsavedChanges::InADraft => (say!("unsaved-about"), say!("unsaved-keep")),
            UnsavedChanges::OnlyInMemory => {
                (say!("editor-draft-failed"), say!("unsaved-keep-for-now"))
            }
        };
        let choices = [
            Choice::new(Icon::PencilLine, keep, triggers(way_out.clone())),
            Choice::new(Icon::Save, say!("save"), saving::save::<E>),
            Choice::runs(
                Icon::Trash2,
                say!("unsaved-discard"),
                discard::<E>,
                (way_out, Trash::Use),
            )
            .not_by_default(),
        ];
        question::ask(commands, say!("unsaved"), about, choices);
    });
}

fn discard<E: Editing>(In((way_out, trash)): In<(Navigate, Trash)>, mut commands: Commands) {
    E::with_document(
        &mut commands,
        move |document, queue| document.discard(queue, trash),
        |trashed, commands| {
            if trashed.is_ok() {
                commands.trigger(way_out.clone());
            }
            trash::tell_of_deleting(commands, trashed, discard::<E>, way_out);
        },
    );
}
