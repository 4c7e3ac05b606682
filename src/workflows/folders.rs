//! Showing a folder in the desktop's file manager.

use bevy::prelude::*;
use marble_store::FileName;

use crate::locale::say;
use crate::model::saving::Data;
use crate::platform::host::Host;
use crate::ui::notices::Notices;
use crate::ui::waiting::wait_for;

/// Off the frame, since a desktop may take seconds to start its file manager.
pub fn open_folder(
    In(folder): In<FileName>,
    (host, data): (Res<Host>, Res<Data>),
    mut commands: Commands,
) {
    let (show_folder, path) = (host.show_folder.clone(), data.show(&folder));
    let work = move |_| match show_folder(&folder) {
        Ok(()) => Ok(say!("folder-is", path = path)),
        Err(error) => Err(say!("folder-failed", path = path, cause = error.to_string())),
    };
    let tell = |In(words), mut notices: ResMut<Notices>| notices.tell(words);
    wait_for(&mut commands, say!("opening-folder"), work, tell);
}
