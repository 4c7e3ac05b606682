//! Bevy's own plugins, the window, and machines that cannot show one.

use std::io::Write;

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::LogPlugin;
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::WindowResizeConstraints;

pub const GAME_NAME: &str = "Marble Escape";

pub fn plugins() -> PluginGroupBuilder {
    let window = Window {
        title: GAME_NAME.to_owned(),
        name: Some("marble-escape".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 800.0,
            min_height: 600.0,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        // It would note Ctrl+C only in the next frame, and a sleeping game has none. Saves are atomic.
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
        .set(LogPlugin { filter: "error".to_owned(), ..default() })
        .set(PbrPlugin {
            prepass_enabled: false,
            add_default_deferred_lighting_plugin: false,
            ..default()
        })
        // A shader that was ready only some frames later would find the game asleep.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
}

/// The game's systems are so short that handing them to other threads costs more than running them.
pub fn run_systems_in_turn(app: &mut App) {
    let in_turn = |world: &mut World| {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    };
    in_turn(app.world_mut());
    app.get_sub_app_mut(RenderApp).map(SubApp::world_mut).into_iter().for_each(in_turn);
}

/// Bevy reports a missing display or adapter only by panicking. Asking first would mean opening
/// each twice, and an event loop can be made only once, so the panic is put into plain words.
pub fn explain_startup_failures() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let place = panic.location().map_or("", |location| location.file());
        let explanation = if message.contains("Failed to build event loop") {
            "no display was found. The game needs a desktop; the marble command does not"
        } else if message.contains("Unable to find a GPU")
            || message.contains("Failed to create wgpu surface")
        {
            "no graphics adapter was found. Install a Vulkan driver; mesa-vulkan-drivers works without a GPU"
        } else if place.contains("xkbcommon") {
            "the keyboard library is missing. Install libxkbcommon-x11"
        } else {
            return usual(panic);
        };
        refuse(explanation);
    }));
}

/// Ends the game before it has begun. `eprintln!` would panic where standard error is closed.
pub fn refuse(cause: &str) -> ! {
    _ = writeln!(std::io::stderr(), "error: {cause}");
    std::process::exit(2)
}
