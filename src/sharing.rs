//! Levels and replays in and out: the clipboard and dropped files.

use std::path::PathBuf;

use bevy::prelude::*;
use marble_core::{Diagnostic, Document, Reader};

use crate::editor::{self, Editor};
use crate::game::Game;
use crate::host::Host;
use crate::input::Action;
use crate::notices::Notices;
use crate::opening;
use crate::phase::Phase;
use crate::replay::Viewer;
use crate::screen::Screen;
use crate::waiting::wait_for;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, listen.in_set(Phase::Session));
}

fn listen(
    mut actions: MessageReader<Action>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match action {
            Action::Copy => commands.queue(copy),
            Action::Paste => commands.queue(paste),
            _ => {}
        }
    }
    for dropped in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = dropped {
            let path = path_buf.clone();
            commands.queue(|world: &mut World| open_file(world, path));
        }
    }
}

/// Copies the code of the level being played, or of the replay being watched.
pub fn copy(world: &mut World) {
    let (what, code) = match *world.resource::<Screen>() {
        Screen::Play => {
            ("the level's share code", world.resource::<Game>().level().to_share_code())
        }
        Screen::Replay => {
            ("the replay's share code", world.resource::<Viewer>().replay.to_share_code())
        }
        Screen::Editor => match editor::playable(world) {
            Some(level) => ("the level's share code", level.to_share_code()),
            None => return,
        },
        _ => return,
    };
    put_on_clipboard(world, code, what);
}

pub fn put_on_clipboard(world: &mut World, text: String, what: &str) {
    match (world.resource::<Host>().copy)(world, text) {
        Ok(()) => world.resource_mut::<Notices>().tell(format!("Copied {what}.")),
        Err(error) => {
            world.resource_mut::<Notices>().warn(format!("Cannot use the clipboard: {error}"))
        }
    }
}

pub fn paste(world: &mut World) {
    match (world.resource::<Host>().paste)(world) {
        Some(text) => open_text(world, text),
        None => world
            .resource_mut::<Notices>()
            .warn("The clipboard holds no text. Copy a share code or a board first."),
    }
}

pub fn open_text(world: &mut World, text: String) {
    open(world, None, move || {
        Reader::new(text.as_bytes()).into_document().map_err(|error| error.in_file("Clipboard"))
    });
}

fn open_file(world: &mut World, path: PathBuf) {
    open(world, Some(path.clone()), move || marble_store::read_document(&path));
}

fn open(
    world: &mut World,
    path: Option<PathBuf>,
    read: impl FnOnce() -> Result<(Document, Vec<Diagnostic>), Diagnostic> + Send + 'static,
) {
    wait_for(
        world,
        "Opening…",
        |_, _| read().map_err(|error| error.to_string()),
        move |world, (document, warnings)| {
            warnings.iter().for_each(|warning| world.resource_mut::<Notices>().warn(warning));
            match document.levels() {
                [level] if path.is_none() && *world.resource::<Screen>() == Screen::Editor => {
                    world.resource_mut::<Editor>().edit(|sketch| sketch.paste(level));
                }
                _ => opening::open(world, document, path.as_deref()),
            }
        },
    );
}
