//! Levels and replays in and out: the clipboard, dropped files, and exported pictures.

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use marble_core::{Diagnostic, Document, Reader, Replay};

use crate::dialogs::{self, Choice};
use crate::editor::Editor;
use crate::game::Game;
use crate::input::Action;
use crate::launch;
use crate::notices::Notices;
use crate::phase::Phase;
use crate::replay::Viewer;
use crate::saving::Data;
use crate::screen::Screen;
use crate::theme::Icon;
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
        Screen::Editor => match world.resource::<Editor>().sketch().level() {
            Ok(level) => ("the level's share code", level.to_share_code()),
            Err(fault) => {
                return world.resource_mut::<Notices>().warn(format!("Not playable yet: {fault}."));
            }
        },
        _ => return,
    };
    put_on_clipboard(world, code, what);
}

pub fn put_on_clipboard(world: &mut World, text: String, what: &str) {
    match world.resource_mut::<Clipboard>().set_text(text) {
        Ok(()) => world.resource_mut::<Notices>().tell(format!("Copied {what}.")),
        Err(error) => {
            world.resource_mut::<Notices>().warn(format!("Cannot use the clipboard: {error}"))
        }
    }
}

pub fn paste(world: &mut World) {
    match world.resource_mut::<Clipboard>().fetch_text().poll_result() {
        Some(Ok(text)) => open_text(world, text),
        _ => world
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
                _ => launch::open(world, document, path.as_deref()),
            }
        },
    );
}

pub fn offer_export(world: &mut World) {
    let export_as = |ending: &'static str| {
        move |world: &mut World| {
            let replay = world.resource::<Viewer>().replay.clone();
            export(world, replay, ending);
        }
    };
    let choices = [
        Choice::new(Icon::Film, "Animation (GIF)", export_as("gif")),
        Choice::new(Icon::Image, "Picture of the level (PNG)", export_as("png")),
    ];
    dialogs::ask(world, "Export", "The file goes into “exports” in your data folder.", choices);
}

fn export(world: &mut World, replay: Replay, ending: &'static str) {
    let folder = world.resource::<Data>().0.clone();
    let work = move |control: marble_core::Control, percent: &std::sync::atomic::AtomicUsize| {
        let keep_going = |done: usize| {
            percent.store((100 * done / replay.moves().len()).max(1), Ordering::Relaxed);
            !control.is_cancelled()
        };
        let written = folder.export(replay.level().name(), ending, |file| match ending {
            "gif" => marble_picture::write_gif(&replay, file, keep_going),
            _ => marble_picture::write_png(replay.level().board().grid(), file),
        });
        written.map_err(|error| error.to_string())
    };
    wait_for(world, "Exporting…", work, |world, path| {
        world.resource_mut::<Notices>().tell(format!("Saved {}", path.display()))
    });
}
