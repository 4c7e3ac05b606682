//! The window's title.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::engine::phase::Phase;
use crate::locale::say;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowSubject>()
        .add_systems(Update, name_the_window.in_set(Phase::Interface));
}

/// The name of the level on the table. A screen that has one sets it in every frame.
#[derive(Resource, Default)]
pub struct WindowSubject(pub Option<String>);

fn name_the_window(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut subject: ResMut<WindowSubject>,
) {
    let title = match subject.0.take() {
        Some(name) => say!("window-title", level = marble_core::printable(&name)),
        None => say!("game-name"),
    };
    if window.title != *title {
        window.title = title.into();
    }
}
