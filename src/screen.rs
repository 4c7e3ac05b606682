//! Which screen is showing.
//!
//! It is a plain resource and not a Bevy state: no entities belong to a screen, and a change must
//! hold from the next system on, not from the next frame.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::dialogs::Dialogs;
use crate::game::Game;
use crate::interface::Focus;
use crate::phase::Phase;

pub const GAME_NAME: &str = "Marble Escape";

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>().add_systems(Update, name_the_window.in_set(Phase::Presentation));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Title,
    Levels,
    Play,
    Replay,
    Replays,
}

pub fn on(screen: Screen) -> impl Fn(Res<Screen>) -> bool + Clone {
    move |current: Res<Screen>| *current == screen
}

pub fn enter(world: &mut World, screen: Screen) {
    world.insert_resource(screen);
    world.resource_mut::<Dialogs>().close_all();
    world.resource_mut::<Focus>().forget();
}

fn name_the_window(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    screen: Res<Screen>,
    game: Option<Res<Game>>,
) {
    let title = match game.filter(|_| matches!(*screen, Screen::Play | Screen::Replay)) {
        Some(game) => format!("{} – {GAME_NAME}", marble_core::printable(game.level().name())),
        None => GAME_NAME.to_owned(),
    };
    if window.title != title {
        window.title = title;
    }
}
