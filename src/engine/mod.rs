//! The order of systems within a frame, and when frames are drawn.

pub mod idle;
pub mod phase;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((phase::plugin, idle::plugin));
}
