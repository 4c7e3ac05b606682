//! A browser. What takes the browser's own interfaces is in the page, `web/src`.

pub mod arguments;
mod art;
pub mod fatal;
pub(super) mod host;
pub mod keyboard;
mod news;
mod page;
mod reader;
pub mod speaker;
mod storage;
pub mod watching;
pub(super) mod work;

use std::process::ExitCode;

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((news::plugin, reader::plugin));
}

pub fn real_devices(app: &mut App) {
    app.insert_resource(speaker::Speaker);
}

pub(super) fn window() -> Window {
    Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // Until it is fitted. On a dense screen the usual size is over the limit of a texture.
        resolution: (320, 320).into(),
        // The page keeps from the browser only the keys that the game uses.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(super) fn adapt(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
        .add_before::<AssetPlugin>(art::FetchedArt)
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .disable::<bevy::app::PanicHandlerPlugin>()
}

/// The page starts the game itself, since its workers run this program too.
pub fn main(_play: fn() -> ExitCode) -> ExitCode {
    ExitCode::SUCCESS
}
