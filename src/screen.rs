//! Which screen is showing.
//!
//! It is a plain resource and not a Bevy state: no entities belong to a screen, and a change must
//! hold from the next system on, not from the next frame.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::game::Game;
use crate::phase::Phase;

pub const GAME_NAME: &str = "Marble Escape";

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>().add_systems(Update, name_the_window.in_set(Phase::Presentation));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Play,
    Replay,
}

pub fn on(screen: Screen) -> impl Fn(Res<Screen>) -> bool + Clone {
    move |current: Res<Screen>| *current == screen
}

fn name_the_window(mut window: Single<&mut Window, With<PrimaryWindow>>, game: Res<Game>) {
    let title = format!("{} – {GAME_NAME}", marble_core::printable(game.level().name()));
    if window.title != title {
        window.title = title;
    }
}
