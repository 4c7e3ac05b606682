//! Showing a folder in the desktop's file manager.

use bevy::prelude::*;
use marble_store::FileName;

use crate::locale::{Explain, Words, say};
use crate::model::saving::Data;
use crate::platform::host::Host;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for;

/// Off the frame, since a desktop may take seconds to start its file manager.
pub fn open_folder(
    In(folder): In<FileName>,
    host: Res<Host>,
    data: Res<Data>,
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

/// Tells of a file that has just been written, with the offer of its folder before any other `choices`.
pub fn tell_of_file(
    commands: &mut Commands,
    title: Words,
    about: Words,
    file: FileName,
    choices: Vec<Choice>,
) {
    commands.queue(move |world: &mut World| {
        let show =
            Choice::runs(Icon::FolderOpen, say!("open-its-folder"), open_folder, file.folder());
        let show = world.resource::<Host>().can.show_folders.then(|| show.not_by_default());
        question::ask_in_turn(&mut world.commands(), title, about, show.into_iter().chain(choices));
    });
}
