//! Marble Escape: the game. The rules are in `marble-core`; this is a front end to them.

#![allow(clippy::type_complexity, reason = "Bevy's queries are types")]

mod animation;
mod audio;
mod board;
mod campaign;
mod dialogs;
mod difficulty;
mod editor;
mod game;
mod ghosts;
mod host;
mod hud;
mod idle;
mod input;
mod interface;
mod jobs;
mod launch;
mod menus;
mod notices;
mod opening;
mod phase;
mod platform;
mod play;
mod prompt;
mod question;
mod reloading;
mod rendering;
mod replay;
mod saving;
mod screen;
mod settings;
mod sharing;
mod stars;
#[cfg(test)]
mod tests;
mod theme;
mod waiting;
mod window_title;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use bevy::prelude::*;
use clap::Parser;

fn main() -> ExitCode {
    let arguments = launch::Arguments::parse();
    if let Some(script) = arguments.completions() {
        return match std::io::stdout().write_all(&script) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                platform::refuse(&format!("cannot write to standard output: {error}"))
            }
            _ => ExitCode::SUCCESS,
        };
    }
    let launch = arguments.prepare().unwrap_or_else(|cause| platform::refuse(&cause));
    platform::explain_startup_failures();
    let mut app = App::new();
    app.add_plugins(platform::plugins());
    launch.install(&mut app);
    app.add_systems(Startup, input::wake_on_input);
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn plugin(app: &mut App) {
    app.add_plugins((phase::plugin, idle::plugin, jobs::plugin, screen::plugin, dialogs::plugin))
        .add_plugins((
            interface::plugin,
            theme::plugin,
            notices::plugin,
            input::plugin,
            audio::plugin,
        ))
        .add_plugins((
            saving::plugin,
            settings::plugin,
            campaign::plugin,
            stars::plugin,
            host::plugin,
        ))
        .add_plugins((
            board::plugin,
            animation::plugin,
            game::plugin,
            ghosts::plugin,
            rendering::plugin,
        ))
        .add_plugins((
            play::plugin,
            replay::plugin,
            menus::plugin,
            sharing::plugin,
            waiting::plugin,
            prompt::plugin,
            question::plugin,
            reloading::plugin,
            editor::plugin,
            window_title::plugin,
        ));
}
