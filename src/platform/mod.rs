//! Everything that differs between one kind of machine and another. No other layer names a path, a
//! thread, the system's clock or a target.

pub mod arguments;
mod art;
pub mod clock;
pub mod fatal;
pub mod host;
pub mod jobs;
pub mod keyboard;
mod pads;
pub mod reader;
pub mod rendering;
pub mod setup;
pub mod speaker;
pub mod watching;
pub mod window;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<reader::Tree>().add_plugins((
        jobs::plugin,
        rendering::SoftwarePasses,
        window::plugin,
    ));
}

/// What tests without a window leave out.
pub fn real_devices(app: &mut App) {
    app.insert_resource(speaker::Speaker::start())
        .add_systems(Startup, pads::wake_on_input)
        .add_plugins((reader::plugin, fatal::plugin));
}
