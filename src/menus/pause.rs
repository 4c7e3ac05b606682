//! The menu over a game.

use std::sync::Arc;

use bevy::prelude::*;

use super::{browse, go_to_title};
use crate::campaign::Campaign;
use crate::dialogs::{self, Dialog, opens, showing};
use crate::game::{Game, Origin};
use crate::interface::{Interface, Kind, Layer};
use crate::phase::Phase;
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(showing(Dialog::Pause)));
}

/// To the list that the game's level is in.
fn go_to_levels(world: &mut World) {
    match world.resource::<Game>().origin.clone() {
        Origin::Chapter(chapter, index) => browse(world, chapter, Some(index)),
        _ => browse(world, Arc::clone(&world.resource::<Campaign>().0[0]), None),
    }
}

fn show(mut interface: ResMut<Interface>) {
    let plain = |symbol: Icon, text: &str| button(symbol, text, Kind::Plain);
    let buttons = column(6.0).children([
        button(Icon::Play, "Resume", Kind::Primary).on_press(dialogs::close),
        plain(Icon::LayoutGrid, "Levels").on_press(go_to_levels),
        plain(Icon::Copy, "Copy share code").on_press(crate::sharing::copy),
        plain(Icon::PencilRuler, "Edit a copy").on_press(|world| {
            let level = world.resource::<Game>().level().clone();
            crate::editor::edit_a_copy(world, &level);
        }),
        plain(Icon::Settings, "Settings").on_press(opens(Dialog::Settings)),
        plain(Icon::BookOpen, "Rules and controls").on_press(opens(Dialog::Rules)),
        plain(Icon::House, "Main menu").on_press(go_to_title),
        plain(Icon::LogOut, "Quit").on_press(|world| _ = world.write_message(AppExit::Success)),
    ]);
    interface.show(Layer::Dialog, dialogs::frame("Paused", 320.0, [buttons]));
}
