//! Levels and replays in and out: the clipboard and dropped files.

use std::path::PathBuf;

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;
use marble_core::{Diagnostic, Document, Reader};

use crate::engine::host::Host;
use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{Explain, Words, say};
use crate::model::navigation::Navigate;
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
            open(&mut commands, Some(path.clone()), move || marble_store::read_document(&path));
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
    open(commands, None, move || Reader::new(text.as_bytes()).into_document());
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
