//! The editor's menu, and leaving.

use bevy::prelude::*;

use super::{BRUSHES, Editor, files};
use crate::interface::Focus;
use crate::menus;
use crate::question::{self, Choice};
use crate::saving::Saved;
use crate::theme::Icon;

pub(super) fn open(world: &mut World) {
    let state = if world.resource::<Editor>().is_unsaved() {
        // The words must be true by the time that they are read.
        _ = world.run_system_cached(super::drafts::keep_draft);
        match world.resource::<Saved>().flusher()() {
            true => "Your changes are kept as a draft until you save them.",
            false => "Your changes are not saved, and the draft could not be written.",
        }
    } else {
        "Nothing is unsaved."
    };
    let choices = [
        Choice::new(Icon::Wrench, "Go to the tools", |world| {
            world.resource_mut::<Focus>().move_to(BRUSHES[0].1)
        }),
        Choice::new(Icon::Save, "Save", files::save),
        Choice::new(Icon::LogOut, "Leave the editor", leave),
    ];
    question::ask(world, "Editor", state, choices);
}

fn leave(world: &mut World) {
    if !world.resource::<Editor>().is_unsaved() {
        return menus::go_to_own_levels(world);
    }
    let id = world.resource::<Editor>().draft_id;
    let discard = move |world: &mut World| {
        world.resource_mut::<Saved>().keep_draft(id, None);
        menus::go_to_own_levels(world);
    };
    let choices = [
        Choice::new(Icon::PencilLine, "Keep as a draft", menus::go_to_own_levels),
        Choice::new(Icon::Trash2, "Discard the changes", discard).not_by_default(),
    ];
    question::ask(world, "Unsaved changes", "A draft is listed under My levels.", choices);
}
