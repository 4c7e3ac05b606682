//! The editor's menu, and leaving.

use bevy::prelude::*;

use super::{BRUSHES, Editor};
use crate::locale::{Words, say};
use crate::model::navigation::{Destination, Navigate};
use crate::model::saving::Saved;
use crate::panels::copying::{CopyWanted, copy_a_link};
use crate::platform::host::Host;
use crate::ui::interface::Focus;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::workflows::drafts::ask_before_leaving;
use crate::workflows::drafts::secure;
use crate::workflows::saving::save;

fn way_out(editor: &Editor) -> (Words, Navigate) {
    match editor.sketch.is_in_a_pack() {
        true => (say!("editor-back-to-pack"), Navigate::Back),
        false => (say!("editor-leave"), Navigate::To(Destination::Library)),
    }
}

pub(super) fn leave(editor: Res<Editor>, mut commands: Commands) {
    commands.run_system_cached_with(ask_before_leaving::<Editor>, way_out(&editor).1);
}

pub(super) fn open(
    mut editor: ResMut<Editor>,
    saved: Res<Saved>,
    host: Res<Host>,
    mut commands: Commands,
) {
    let (leave, way_out) = way_out(&editor);
    let choices = [
        Choice::new(
            Icon::Wrench,
            say!("editor-go-to-tools"),
            |mut focus: ResMut<Focus>, mut editor: ResMut<Editor>| {
                editor.shows_more = false;
                focus.move_to((BRUSHES[0].name)().id)
            },
        ),
        Choice::new(Icon::Save, say!("save"), save::<Editor>),
        Choice::new(
            Icon::Link,
            copy_a_link(&host),
            |mut editor: ResMut<Editor>, mut commands: Commands| {
                editor.selection = None;
                commands.trigger(CopyWanted)
            },
        ),
        Choice::runs(Icon::LogOut, leave, ask_before_leaving::<Editor>, way_out),
    ];
    secure(&mut editor.sketch, saved.queue(), &mut commands, |changes, commands| {
        question::ask(commands, say!("editor"), changes.words(), choices)
    });
}
