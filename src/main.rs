//! Marble Escape: the game. The rules are in `marble-core`; this is a front end to them.

#![allow(clippy::type_complexity, reason = "Bevy's queries are types")]

mod animation;
mod audio;
mod board;
mod campaign;
mod dialogs;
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

use std::io::Write;
use std::process::ExitCode;

use bevy::prelude::*;
use clap::Parser;

fn main() -> ExitCode {
    let arguments = launch::Arguments::parse();
    if let Some(script) = arguments.completions() {
        return std::io::stdout()
            .write_all(&script)
            .map_or(ExitCode::from(2), |()| ExitCode::SUCCESS);
    }
    let launch = match arguments.prepare() {
        Ok(launch) => launch,
        Err(message) => {
            eprintln!("error: {message}");
            return ExitCode::from(2);
        }
    };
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
            reloading::plugin,
            editor::plugin,
        ));
}
