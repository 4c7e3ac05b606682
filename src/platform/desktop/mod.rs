//! Windows, macOS and Linux.

pub mod arguments;
mod art;
pub mod fatal;
mod file_dialog;
pub(super) mod host;
pub mod keyboard;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
mod pads;
mod presenting;
#[cfg(target_os = "macos")]
mod quitting;
mod reader;
mod software_passes;
pub mod speaker;
mod typed_paths;
pub mod watching;
mod window;
pub(super) mod work;

use std::process::ExitCode;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::text::TextPlugin;
use bevy::winit::WinitPlugin;

use fatal::{Begins, LaunchStep};

/// The threads for solver requests: more than any screen makes at once.
const MOST_QUESTIONS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((software_passes::SoftwarePasses, window::plugin));
}

/// What tests without a window leave out.
pub fn real_devices(app: &mut App) {
    app.insert_resource(speaker::Speaker::start())
        .add_systems(Startup, pads::wake_on_input)
        .add_plugins((reader::plugin, fatal::plugin));
    #[cfg(target_os = "macos")]
    app.add_plugins(quitting::plugin);
}

pub(super) fn window() -> Window {
    Window {
        name: Some("marble-escape".to_owned()),
        resolution: super::window::USUAL_WINDOW.as_uvec2().into(),
        // Until it has been fitted to its monitor.
        visible: false,
        ..default()
    }
}

pub(super) fn adapt(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    memory::give_large_blocks_back();
    let mut threads = TaskPoolOptions::default();
    // A search holds its thread while it waits for its turn, so each that is asked for needs one.
    (threads.async_compute.min_threads, threads.async_compute.max_threads) =
        (MOST_QUESTIONS, MOST_QUESTIONS);
    threads.compute.min_threads = bevy::tasks::available_parallelism().div_ceil(2);
    plugins
        .set(TaskPoolPlugin { task_pool_options: threads })
        .add_before::<AssetPlugin>(art::BuiltInArt)
        .add_before::<WinitPlugin>(Begins::<{ LaunchStep::Display as u8 }>)
        .add_before::<RenderPlugin>(Begins::<{ LaunchStep::Graphics as u8 }>)
        .add_before::<TextPlugin>(Begins::<{ LaunchStep::Fonts as u8 }>)
        .add_after::<TextPlugin>(Begins::<{ LaunchStep::FirstFrame as u8 }>)
        // It would note Ctrl+C only in the next frame, and a sleeping game has none. Saves are atomic.
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
}

pub fn main(play: fn() -> ExitCode) -> ExitCode {
    play()
}
