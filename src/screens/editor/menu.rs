//! The editor's menu, and leaving.

use bevy::prelude::*;

use super::{BRUSHES, Editor, files};
use crate::locale::say;
use crate::model::navigation::{Destination, Navigate, goes_to};
use crate::model::saving::Saved;
use crate::ui::interface::Focus;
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
        Choice::new(Icon::LogOut, say!("editor-leave"), leave),
    ];
    question::ask(&mut commands, say!("editor"), state, choices);
}

fn leave(editor: Res<Editor>, mut commands: Commands) {
    if !editor.is_unsaved() {
        return commands.trigger(Navigate::To(Destination::Library));
    }
    let discard = |mut editor: ResMut<Editor>, mut commands: Commands| {
        editor.sketch = editor.untouched.clone();
        commands.trigger(Navigate::To(Destination::Library));
    };
    let choices = [
        Choice::new(Icon::PencilLine, say!("unsaved-keep"), goes_to(Destination::Library)),
        Choice::new(Icon::Trash2, say!("unsaved-discard"), discard).not_by_default(),
    ];
    question::ask(&mut commands, say!("unsaved"), say!("unsaved-about"), choices);
}
