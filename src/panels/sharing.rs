//! Levels and replays in and out: the clipboard, and files that are chosen or dropped.

use std::path::PathBuf;

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;
use marble_core::{Diagnostic, Document, Reader};

use super::choosing_files::choose_file;
use super::drafts::offer_draft;
use crate::engine::host::{FileWanted, Host};
use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{Explain, Words, say};
use crate::model::files::path_in;
use crate::model::navigation::{Destination, Navigate};
use crate::model::opening::destination;
use crate::model::saving::Data;
use crate::ui::dialogs::Dialogs;
use crate::ui::notices::Notices;
use crate::ui::waiting::wait_for;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, listen.in_set(Phase::Session)).add_observer(put_on_clipboard);
}

/// The current screen should copy what it shows, if it shows anything that can be copied.
#[derive(Event, Clone)]
pub struct CopyWanted;

#[derive(Event, Clone)]
pub struct PutOnClipboard {
    pub text: String,
    pub confirmation: Words,
}

/// Something has been pasted or dropped. The current screen may take it, or else it is opened in
/// the screen that suits it.
#[derive(Event)]
pub struct Received {
    pub document: Option<Document>,
    /// None for what was pasted.
    pub path: Option<PathBuf>,
}

/// Text has been pasted. Unless the current screen takes it as it is, it is read as a level or a path.
#[derive(Event)]
pub struct Pasted(pub Option<String>);

fn listen(
    mut actions: MessageReader<Action>,
    mut drops: MessageReader<FileDragAndDrop>,
    (dialogs, mut notices): (Res<Dialogs>, ResMut<Notices>),
    mut commands: Commands,
) {
    for action in actions.read() {
        match action {
            Action::Copy => commands.trigger(CopyWanted),
            Action::Paste => commands.run_system_cached(paste),
            _ => {}
        }
    }
    for dropped in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = dropped else { continue };
        let path = path_buf.clone();
        if dialogs.is_open() {
            notices.warn(say!("drop-under-dialog"));
        } else {
            open_path(&mut commands, path);
        }
    }
}

fn explain(error: &ClipboardError) -> Words {
    match error {
        ClipboardError::ContentNotAvailable => say!("clipboard-empty"),
        ClipboardError::ClipboardOccupied => say!("clipboard-busy"),
        ClipboardError::ClipboardNotSupported => say!("clipboard-missing"),
        _ => say!("clipboard-failed", cause = error.to_string()),
    }
}

fn put_on_clipboard(
    put: On<PutOnClipboard>,
    (host, mut clipboard): (Res<Host>, ResMut<Clipboard>),
    mut notices: ResMut<Notices>,
) {
    match (host.copy)(&mut clipboard, put.text.clone()) {
        Ok(()) => notices.tell(put.confirmation.clone()),
        Err(error) => notices.warn(explain(&error)),
    }
}

pub fn paste(
    (host, mut clipboard): (Res<Host>, ResMut<Clipboard>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match (host.paste)(&mut clipboard) {
        Ok(text) => open_text(&mut commands, text),
        Err(error) => notices.warn(explain(&error)),
    }
}

pub fn open_text(commands: &mut Commands, text: String) {
    commands.queue(|world: &mut World| {
        let mut pasted = Pasted(Some(text));
        world.trigger_ref(&mut pasted);
        let (Some(text), commands) = (pasted.0, &mut world.commands()) else { return };
        match path_in(&text) {
            Some(path) => open_path(commands, path),
            None => open(commands, None, move || Reader::new(text.as_bytes()).into_document()),
        }
    });
}

fn open_path(commands: &mut Commands, path: PathBuf) {
    open(commands, Some(path.clone()), move || marble_store::read_document(&path));
}

pub fn open_file(data: Res<Data>, mut commands: Commands) {
    let open =
        |In((path, _)): In<(PathBuf, bool)>, mut commands: Commands| open_path(&mut commands, path);
    choose_file(&mut commands, FileWanted { folder: data.levels(), new_name: None }, open);
}

pub fn open_to_edit(data: Res<Data>, mut commands: Commands) {
    let read = |In((path, _)): In<(PathBuf, bool)>, mut commands: Commands| {
        commands.run_system_cached_with(read_to_edit, path)
    };
    choose_file(&mut commands, FileWanted { folder: data.levels(), new_name: None }, read);
}

pub fn read_to_edit(In(path): In<PathBuf>, mut commands: Commands) {
    let work = move |_, _: &_| match marble_store::read_document(&path) {
        Ok((document, _)) => Ok((path, document)),
        Err(error) => Err(error.explain()),
    };
    wait_for(&mut commands, say!("opening"), work, edit);
}

/// With the offer of any draft of that file.
fn edit(In((path, document)): In<(PathBuf, Document)>, mut commands: Commands) {
    commands.trigger(Navigate::To(Destination::editor_of(path.clone(), document)));
    commands.run_system_cached_with(offer_draft, Some(path));
}

fn open(
    commands: &mut Commands,
    path: Option<PathBuf>,
    read: impl FnOnce() -> Result<(Document, Vec<Diagnostic>), Diagnostic> + Send + 'static,
) {
    let work = |_, _: &_| match (read(), path) {
        (Ok(read), path) => Ok((read, path)),
        (Err(error), Some(_)) => Err(error.explain()),
        (Err(error), None) => Err(say!("paste-failed", cause = error.explain())),
    };
    wait_for(commands, say!("opening"), work, deliver);
}

/// With the whole world, since it must see what the screen's observer left.
fn deliver(
    In(((document, warnings), path)): In<((Document, Vec<Diagnostic>), Option<PathBuf>)>,
    world: &mut World,
) {
    warnings.iter().for_each(|warning| world.resource_mut::<Notices>().warn(warning.explain()));
    let mut received = Received { document: Some(document), path };
    world.trigger_ref(&mut received);
    if let Some(document) = received.document {
        let suited = destination(document, received.path.as_deref(), world.resource::<Data>());
        world.trigger(Navigate::To(suited));
    }
}
