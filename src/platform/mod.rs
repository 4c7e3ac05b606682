//! Everything that differs between one kind of machine and another. No other layer names a path, a
//! thread, the system's clock or a target.
//!
//! `desktop/` and `web/` offer the same names. The files beside them serve both.

pub mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
pub mod host;
pub mod jobs;
pub mod launch_request;
pub mod rendering;
pub mod setup;
pub mod state;
#[cfg(target_family = "wasm")]
mod web;
pub mod window;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
use desktop as machine;
pub use machine::{arguments, fatal, keyboard, main, real_devices, speaker, watching};
#[cfg(target_family = "wasm")]
use web as machine;

pub fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, jobs::plugin, rendering::plugin, machine::plugin));
}
