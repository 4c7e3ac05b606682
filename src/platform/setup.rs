//! Bevy's own plugins, and where they depart from its defaults.

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::{Render, RenderApp, RenderPlugin};

use super::machine;

pub fn plugins(title: String) -> PluginGroupBuilder {
    let window = Window { title, ..machine::window() };
    machine::adapt(DefaultPlugins.build())
        .set(WindowPlugin {
            primary_window: Some(window),
            // Work that could not be written is asked about first.
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin { filter: "error".to_owned(), ..default() })
        .set(RenderPlugin {
            render_creation: super::rendering::modest_device(),
            // A shader that was ready only some frames later would find the game asleep.
            synchronous_pipeline_compilation: true,
            ..default()
        })
}

/// The game's systems must all run on the thread that set the game up, since the language
/// (`locale/language.rs`) and the window's size (`ui/theme/room.rs`) are thread-locals. They are also
/// so short that handing them to other threads would cost more than running them.
///
/// `Render` is left alone here. It runs on a thread of its own, from where only Bevy's usual executor
/// sends a system to the main thread, and macOS makes a window's surface on no other.
pub fn run_systems_on_one_thread(app: &mut App) {
    let in_turn = |world: &mut World| {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            if schedule.label() != Render.intern() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    };
    in_turn(app.world_mut());
    app.get_sub_app_mut(RenderApp).map(SubApp::world_mut).into_iter().for_each(in_turn);
}
