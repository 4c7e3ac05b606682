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
    OwnLevels,
    Editor,
}

pub fn on(screen: Screen) -> impl Fn(Res<Screen>) -> bool + Clone {
    move |current: Res<Screen>| *current == screen
}

pub fn enter(world: &mut World, screen: Screen) {
    world.insert_resource(screen);
    world.resource_mut::<crate::board::Viewpoint>().zoom_by(0.0, None);
    world.resource_mut::<Dialogs>().close_all();
    world.resource_mut::<Focus>().forget();
}

fn name_the_window(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    screen: Res<Screen>,
    game: Option<Res<Game>>,
    editor: Option<Res<crate::editor::Editor>>,
) {
    let name = match *screen {
        Screen::Play | Screen::Replay => game.map(|game| game.level().name().to_owned()),
        Screen::Editor => editor.map(|editor| editor.title()),
        _ => None,
    };
    let title = name.map_or(GAME_NAME.to_owned(), |name| {
        format!("{} – {GAME_NAME}", marble_core::printable(&name))
    });
    if window.title != title {
        window.title = title;
    }
}
