//! What the game asks of the desktop. Tests replace it, so that they leave the real one alone.

use std::io;
use std::path::Path;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.insert_resource(Host {
        copy: |world, text| {
            world.resource_mut::<Clipboard>().set_text(text).map_err(|error| error.to_string())
        },
        paste: |world| world.resource_mut::<Clipboard>().fetch_text().poll_result()?.ok(),
        show_folder: |folder| open::that_detached(folder),
    });
}

#[derive(Resource, Clone, Copy)]
pub struct Host {
    pub copy: fn(&mut World, String) -> Result<(), String>,
    pub paste: fn(&mut World) -> Option<String>,
    pub show_folder: fn(&Path) -> io::Result<()>,
}

/// Serves as a seed, and as an id that sorts by age.
pub fn microseconds_now() -> u64 {
    jiff::Timestamp::now().as_microsecond().unsigned_abs()
}
