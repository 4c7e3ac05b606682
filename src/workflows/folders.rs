//! Showing a folder in the desktop's file manager.

use bevy::prelude::*;
use marble_store::FileName;

use crate::locale::{Explain, say};
use crate::model::saving::Data;
use crate::platform::IN_BROWSER;
use crate::platform::host::Host;
use crate::ui::notices::Notices;
use crate::ui::question::Choice;
use crate::ui::theme::Icon;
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
        Err(error) => Err(say!("folder-failed", path = path, cause = error.explain())),
    };
    let tell = |In(words), mut notices: ResMut<Notices>| notices.tell(words);
    wait_for(&mut commands, say!("opening-folder"), work, tell);
}

/// For a file that has just been written. In a browser it is a download.
pub fn offer_to_show(file: &FileName) -> Option<Choice> {
    (!IN_BROWSER).then(|| {
        Choice::runs(Icon::FolderOpen, say!("open-its-folder"), open_folder, file.folder())
            .not_by_default()
    })
}
