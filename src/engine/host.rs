//! What the game asks of the desktop. Tests replace it, so that they leave the real one alone.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Host {
        copy: Box::new(|clipboard, text| clipboard.set_text(text)),
        paste: Box::new(|clipboard| {
            clipboard.fetch_text().poll_result().unwrap_or(Err(ClipboardError::ClipboardOccupied))
        }),
        show_folder: |folder| open::that_detached(folder),
        choose_file: Arc::new(system_dialog),
    });
}

#[derive(Resource)]
pub struct Host {
    pub copy: Box<dyn Fn(&mut Clipboard, String) -> Result<(), ClipboardError> + Send + Sync>,
    pub paste: Box<dyn Fn(&mut Clipboard) -> Result<String, ClipboardError> + Send + Sync>,
    pub show_folder: fn(&Path) -> io::Result<()>,
    /// It waits for the player, so it is called off the frame.
    pub choose_file: Arc<dyn Fn(&FileWanted) -> Chosen + Send + Sync>,
}

pub struct FileWanted {
    pub folder: PathBuf,
    /// Suggested for a file that is to be written. None asks for one to read.
    pub new_name: Option<String>,
}

#[derive(Clone)]
pub enum Chosen {
    File(PathBuf),
    Nothing,
    NoDialog,
}

/// rfd answers alike when the player cancels and when there is no dialog, but nobody cancels this fast.
const TOO_SOON_TO_CANCEL: Duration = Duration::from_millis(500);

fn system_dialog(wanted: &FileWanted) -> Chosen {
    let _ = std::fs::create_dir_all(&wanted.folder);
    let folder = std::path::absolute(&wanted.folder).unwrap_or_default();
    let (dialog, opened) = (rfd::FileDialog::new().set_directory(folder), Instant::now());
    let chosen = match &wanted.new_name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    };
    match chosen {
        Some(path) => Chosen::File(path),
        None if opened.elapsed() < TOO_SOON_TO_CANCEL => Chosen::NoDialog,
        None => Chosen::Nothing,
    }
}

/// Serves as a seed, and as an id that sorts by age.
pub fn microseconds_now() -> u64 {
    jiff::Timestamp::now().as_microsecond().unsigned_abs()
}
