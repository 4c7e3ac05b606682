//! The screens, and the dialogs that belong to none. No screen uses another.

pub mod editor;
mod finale;
mod levels;
mod library;
mod map;
pub mod pack;
mod play;
mod replays;
mod results;
mod rules;
mod settings;
mod title;
pub mod viewer;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        levels::plugin,
        map::plugin,
        finale::plugin,
        play::plugin,
        viewer::plugin,
        replays::plugin,
    ))
    .add_plugins((
        editor::plugin,
        pack::plugin,
        library::plugin,
        results::plugin,
        settings::plugin,
        rules::plugin,
    ));
}
