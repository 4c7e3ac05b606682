//! Bevy's own plugins, and where they depart from its defaults.

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::LogPlugin;
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::WindowResizeConstraints;

pub fn plugins(title: String) -> PluginGroupBuilder {
    let window = Window {
        title,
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

pub fn quit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
