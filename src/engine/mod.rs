//! Bevy, the desktop and threads, as this game uses them.

pub mod host;
pub mod idle;
pub mod jobs;
pub mod phase;
pub mod platform;
pub mod rendering;
pub mod searches;
mod turns;
pub mod window;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        phase::plugin,
        idle::plugin,
        jobs::plugin,
        rendering::SoftwarePasses,
        window::plugin,
    ));
}
