//! The window's title.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::editor::Editor;
use crate::game::Game;
use crate::phase::Phase;
use crate::platform::GAME_NAME;
use crate::screen::Screen;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, name_the_window.in_set(Phase::Presentation));
}

fn name_the_window(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    screen: Res<Screen>,
    game: Option<Res<Game>>,
    editor: Option<Res<Editor>>,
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
