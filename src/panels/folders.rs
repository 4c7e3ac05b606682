//! Showing a folder in the desktop's file manager.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::engine::host::Host;
use crate::locale::say;
use crate::ui::notices::Notices;
use crate::ui::waiting::wait_for;

/// Off the frame, since a desktop may take seconds to start its file manager.
pub fn open_folder(In(folder): In<PathBuf>, host: Res<Host>, mut commands: Commands) {
    let show_folder = host.show_folder;
    let work = move |_, _: &_| {
        let path = folder.to_string_lossy();
        match std::fs::create_dir_all(&folder).and_then(|()| show_folder(&folder)) {
            Ok(()) => Ok(say!("folder-is", path = path)),
            Err(error) => Err(say!("folder-failed", path = path, cause = error.to_string())),
        }
    };
    let tell = |In(words), mut notices: ResMut<Notices>| notices.tell(words);
    wait_for(&mut commands, say!("opening-folder"), work, tell);
}
