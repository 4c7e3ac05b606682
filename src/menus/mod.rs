//! The screens and dialogs around play.

mod endless;
mod gallery;
mod keys;
mod levels;
mod own_actions;
mod own_levels;
mod packing;
mod pause;
mod replays;
mod rules;
mod settings;
mod thumbnails;
mod title;

use bevy::prelude::*;

pub use endless::make_endless;
pub use levels::browse;
pub use own_levels::go_to_own_levels;
pub use title::go_to_title;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        levels::plugin,
        replays::plugin,
        thumbnails::plugin,
        endless::plugin,
    ))
    .add_plugins((
        own_levels::plugin,
        packing::plugin,
        pause::plugin,
        settings::plugin,
        keys::plugin,
        rules::plugin,
    ));
}
