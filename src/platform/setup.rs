//! Bevy's own plugins, and where they depart from its defaults.

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::log::LogPlugin;
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::{Render, RenderApp, RenderPlugin};
use bevy::text::TextPlugin;
use bevy::window::WindowCloseRequested;
use bevy::winit::WinitPlugin;

use super::fatal::{Begins, Stage};

/// In logical pixels, where the monitor has room.
pub const USUAL_WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
pub const SMALLEST_WINDOW: Vec2 = Vec2::new(800.0, 600.0);

/// More than any screen asks at once.
const MOST_QUESTIONS: usize = 12;

pub fn plugins(title: String) -> PluginGroupBuilder {
    let window = Window {
        title,
        name: Some("marble-escape".to_owned()),
        resolution: USUAL_WINDOW.as_uvec2().into(),
        // Until it has been fitted to its monitor.
        visible: false,
        ..default()
    };
    let mut threads = TaskPoolOptions::default();
    // A search holds its thread while it waits for its turn, so each that is asked for needs one.
    (threads.async_compute.min_threads, threads.async_compute.max_threads) =
        (MOST_QUESTIONS, MOST_QUESTIONS);
    threads.compute.min_threads = bevy::tasks::available_parallelism().div_ceil(2);
    DefaultPlugins
        .set(TaskPoolPlugin { task_pool_options: threads })
        .add_before::<AssetPlugin>(super::art::BuiltInArt)
        .add_before::<WinitPlugin>(Begins::<{ Stage::Display as u8 }>)
        .add_before::<RenderPlugin>(Begins::<{ Stage::Graphics as u8 }>)
        .add_before::<TextPlugin>(Begins::<{ Stage::Fonts as u8 }>)
        .add_after::<TextPlugin>(Begins::<{ Stage::FirstFrame as u8 }>)
        .set(WindowPlugin {
            primary_window: Some(window),
            // Work that could not be written is asked about first.
            close_when_requested: false,
            ..default()
        })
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
///
/// `Render` is left alone here. It runs on a thread of its own, from where only Bevy's usual executor
/// sends a system to the main thread, and macOS makes a window's surface on no other.
pub fn run_systems_in_turn(app: &mut App) {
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

/// As the window's own button does.
pub fn quit(
    window: Single<Entity, With<Window>>,
    mut requests: MessageWriter<WindowCloseRequested>,
) {
    requests.write(WindowCloseRequested { window: *window });
}
