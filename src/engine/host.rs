//! What the game asks of the desktop. Tests replace it, so that they leave the real one alone.

use std::io;
use std::path::Path;

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Host {
        copy: Box::new(|clipboard, text| clipboard.set_text(text)),
        paste: Box::new(|clipboard| {
            clipboard.fetch_text().poll_result().unwrap_or(Err(ClipboardError::ClipboardOccupied))
        }),
        show_folder: |folder| open::that_detached(folder),
    });
}

#[derive(Resource)]
pub struct Host {
    pub copy: Box<dyn Fn(&mut Clipboard, String) -> Result<(), ClipboardError> + Send + Sync>,
    pub paste: Box<dyn Fn(&mut Clipboard) -> Result<String, ClipboardError> + Send + Sync>,
    pub show_folder: fn(&Path) -> io::Result<()>,
}

/// Serves as a seed, and as an id that sorts by age.
pub fn microseconds_now() -> u64 {
    jiff::Timestamp::now().as_microsecond().unsigned_abs()
}
