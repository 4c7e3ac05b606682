//! The order of a frame, and when there is one.

pub mod idle;
pub mod phase;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((phase::plugin, idle::plugin));
}
