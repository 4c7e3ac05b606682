//! The editor's menu, and leaving.

use bevy::prelude::*;

use super::{BRUSHES, Editor, Sketch, files};
use crate::locale::say;
use crate::model::navigation::{Destination, Navigate};
use crate::model::saving::Saved;
use crate::panels::drafts::ask_before_leaving;
use crate::ui::interface::{Effect, Focus};
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

pub(super) fn open(mut editor: ResMut<Editor>, mut saved: ResMut<Saved>, mut commands: Commands) {
    // The words must be true by the time that they are read.
    editor.keep_draft(&mut saved);
    let state = match editor.is_unsaved() {
        true if saved.flusher()() => say!("editor-draft-kept"),
        true => say!("editor-draft-failed"),
        false => say!("editor-nothing-unsaved"),
    };
    let choices = [
        Choice::new(Icon::Wrench, say!("editor-go-to-tools"), |mut focus: ResMut<Focus>| {
            focus.move_to((BRUSHES[0].name)().id)
        }),
        Choice::new(Icon::Save, say!("save"), files::save),
        Choice::new(
            Icon::LogOut,
            if editor.place_in_pack.is_some() {
                say!("editor-back-to-pack")
            } else {
                say!("editor-leave")
            },
            leave,
        ),
    ];
    question::ask(&mut commands, say!("editor"), state, choices);
}

fn leave(editor: Res<Editor>, mut commands: Commands) {
    let discard = |mut editor: ResMut<Editor>| editor.untouched = Sketch::clone(&editor.sketch);
    let way_out = if editor.place_in_pack.is_some() {
        Navigate::Back
    } else {
        Navigate::To(Destination::Library)
    };
    ask_before_leaving(
        &mut commands,
        editor.is_unsaved(),
        way_out,
        [Effect::new(files::save), Effect::new(discard)],
    );
}
