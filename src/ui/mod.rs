//! The parts that any screen is built from. Nothing here knows the game.

pub mod dialogs;
pub mod file_queue;
pub mod interface;
pub mod notices;
pub mod pictures;
pub mod prompt;
pub mod question;
pub mod reader;
pub mod theme;
pub mod waiting;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        dialogs::plugin,
        interface::plugin,
        theme::plugin,
        notices::plugin,
        pictures::plugin,
    ))
    .add_plugins((
        file_queue::plugin,
        waiting::plugin,
        prompt::plugin,
        question::plugin,
        reader::plugin,
    ));
}
