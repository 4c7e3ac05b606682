//! Going from one level of a pack to another.

use bevy::prelude::*;

use super::Editor;
use crate::locale::{Words, say};
use crate::model::edited_pack::EditedPack;
use crate::model::navigation::{Destination, EditorSource, Navigate};
use crate::ui::dialogs::Dialogs;
use crate::ui::file_queue::in_turn;
use crate::ui::interface::{Element, Emphasis};
use crate::ui::theme::*;
use crate::workflows::drafts::ask_before_leaving;
use crate::workflows::saving;

#[derive(Clone, Copy)]
pub(super) enum Towards {
    Previous,
    Next,
    New,
}

/// The level's number and the pack's length, counting a level that is not in it yet.
pub(super) fn standing(editor: &Editor, pack: &EditedPack) -> Option<(usize, usize)> {
    let (index, is_there) = editor.sketch.index_in_pack()?;
    Some((index.saturating_add(1), pack.sketch.levels.len() + usize::from(!is_there)))
}

pub(super) fn buttons((number, count): (usize, usize)) -> Element {
    let goes = |towards| move |mut commands: Commands| commands.run_system_cached_with(go, towards);
    let step = |symbol: Icon, name: Words, is_enabled: bool| {
        icon_button(symbol, name, Emphasis::Plain, is_enabled).sized(px(48), px(32))
    };
    row(space::TINY).children([
        step(Icon::ChevronLeft, say!("previous-level"), number > 1)
            .on_press(goes(Towards::Previous)),
        step(Icon::ChevronRight, say!("next-level"), number < count).on_press(goes(Towards::Next)),
        small_button(Icon::Plus, say!("new-level"), false)
            .grow()
            .style(|node| node.height = px(32))
            .on_press(goes(Towards::New)),
    ])
}

/// The level is saved on the way, if it can be.
pub(super) fn go(In(towards): In<Towards>, editor: Res<Editor>, mut commands: Commands) {
    if editor.sketch.is_in_a_pack() && editor.sketch.is_unsaved() && editor.sketch.level().is_ok() {
        commands.run_system_cached(saving::save::<Editor>);
    }
    in_turn(&mut commands, move |world| world.commands().run_system_cached_with(leave, towards));
}

fn leave(
    In(towards): In<Towards>,
    editor: Res<Editor>,
    pack: If<Res<EditedPack>>,
    dialogs: Res<Dialogs>,
    mut commands: Commands,
) {
    // Saving may have a question of its own.
    let Some((index, is_there)) = editor.sketch.index_in_pack().filter(|_| !dialogs.is_open())
    else {
        return;
    };
    let count = pack.sketch.levels.len();
    let to = match towards {
        Towards::Previous => index.checked_sub(1),
        Towards::Next => Some(index.saturating_add(is_there.into())).filter(|&it| it < count),
        Towards::New => Some(count),
    };
    if let Some(to) = to {
        commands.run_system_cached_with(
            ask_before_leaving::<Editor>,
            Navigate::To(Destination::Editor(EditorSource::InPack(to))),
        );
    }
}
