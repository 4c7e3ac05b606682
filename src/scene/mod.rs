//! The board on the table: how it looks, moves and sounds.

pub mod animation;
pub mod audio;
pub mod board;
mod display;
pub mod ghosts;
pub mod pieces;
mod staging;
mod window_size;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        board::plugin,
        pieces::plugin,
        animation::plugin,
        ghosts::plugin,
        audio::plugin,
    ))
    .add_plugins((staging::plugin, display::plugin, window_size::plugin));
}
