//! Marble Escape: the game. The rules are in `marble-core`; this is a front end to them.
//!
//! Each folder is a layer, and uses only those that [`plugin`] adds before it.

#![cfg_attr(not(test), windows_subsystem = "windows")]
#![allow(clippy::type_complexity, reason = "Bevy's queries are types")]

mod engine;
mod input;
mod launch;
mod locale;
mod model;
mod panels;
mod platform;
mod scene;
mod screens;
#[cfg(test)]
mod tests;
mod ui;
mod workflows;

use std::process::ExitCode;

use bevy::prelude::*;

use platform::arguments::Arguments;
use platform::fatal;

fn main() -> ExitCode {
    platform::main(play)
}

fn play() -> ExitCode {
    let request = Arguments::of_this_run().prepare().unwrap_or_else(|cause| fatal::refuse(&cause));
    fatal::guard(request.data.clone(), || {
        let mut app = App::new();
        app.add_plugins(platform::setup::plugins(locale::say!("game-name").into()));
        request.install(&mut app);
        app.add_plugins(platform::real_devices).run()
    })
}

fn plugin(app: &mut App) {
    app.add_plugins((engine::plugin, platform::plugin, ui::plugin, model::plugin, scene::plugin))
        .add_plugins((input::plugin, panels::plugin, workflows::plugin, screens::plugin));
}
