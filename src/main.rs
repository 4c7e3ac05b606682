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
mod refusal;
mod scene;
mod screens;
#[cfg(test)]
mod tests;
mod ui;
mod workflows;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use bevy::prelude::*;
use clap::Parser;

use locale::{Language, say};
use refusal::refuse;

fn main() -> ExitCode {
    let has_terminal = *refusal::HAS_TERMINAL;
    let arguments =
        launch::Arguments::try_parse().unwrap_or_else(|error| match error.use_stderr() {
            true if !has_terminal => refuse(&say!("cause-as-given", cause = error.to_string())),
            _ => error.exit(),
        });
    if let Some(script) = arguments.completions() {
        return match std::io::stdout().write_all(&script) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                refuse(&say!("launch-no-output", cause = error.to_string()))
            }
            _ => ExitCode::SUCCESS,
        };
    }
    Language::ask_the_system();
    arguments.language.unwrap_or_else(Language::of_the_system).choose();
    let launch = arguments.prepare().unwrap_or_else(|cause| refuse(&cause));
    refusal::explain_startup_failures();
    let mut app = App::new();
    app.add_plugins(engine::platform::plugins(say!("game-name").into()));
    launch.install(&mut app);
    app.add_plugins(real_devices);
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn plugin(app: &mut App) {
    app.add_plugins((engine::plugin, ui::plugin, model::plugin, scene::plugin)).add_plugins((
        input::plugin,
        panels::plugin,
        workflows::plugin,
        screens::plugin,
    ));
}

/// What tests without a window leave out.
fn real_devices(app: &mut App) {
    app.insert_resource(scene::audio::Speaker::start())
        .add_systems(Startup, input::wake_on_input)
        .add_plugins(ui::reader::connect);
}
