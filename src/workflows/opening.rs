//! Levels, packs and replays coming in: pasted, dropped or chosen.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use marble_core::{Diagnostic, Document, Reader};
use marble_store::{FileName, Shelf};

use super::choosing_files::choose_file;
use super::drafts::offer_draft;
use super::editing::Editing;
use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{Explain, Words, clipped, say};
use crate::model::documents::OpenPack;
use crate::model::edited_pack::EditedPack;
use crate::model::navigation::{Destination, Navigate};
use crate::model::opening::{Source, destination};
use crate::model::save_queue::SaveQueue;
use crate::model::saving::Data;
use crate::platform::host::{Host, file_named_in};
use crate::ui::dialogs::Dialogs;
use crate::ui::file_queue::in_turn;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, listen.in_set(Phase::Session));
}

/// Something has been pasted or dropped. The current screen may take it, or else it is opened in
/// the screen that suits it.
#[derive(Event)]
pub struct Received {
    pub document: Option<Document>,
    pub source: Source,
    /// What it was read from, which has its comments.
    pub bytes: Vec<u8>,
}

enum Opened {
    /// With its warnings.
    Document(Box<Received>, Vec<Diagnostic>),
    Export(FileName),
}

impl Opened {
    fn of(
        (document, warnings): (Document, Vec<Diagnostic>),
        source: Source,
        bytes: Vec<u8>,
    ) -> Self {
        Self::Document(Box::new(Received { document: Some(document), source, bytes }), warnings)
    }
}

/// Text has been pasted. Unless the current screen takes it as it is, it is read as a level or a path.
#[derive(Event)]
pub struct Pasted(pub Option<String>);

fn listen(
    mut actions: MessageReader<Action>,
    mut drops: MessageReader<FileDragAndDrop>,
    dialogs: Res<Dialogs>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for _ in actions.read().filter(|&&action| action == Action::Paste) {
        commands.run_system_cached(paste);
    }
    let file = |event: &FileDragAndDrop| match event {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(FileName::from(path_buf.as_path())),
        FileDragAndDrop::HoveredFile { .. } | FileDragAndDrop::HoveredFileCanceled { .. } => None,
    };
    match Vec::from_iter(drops.read().filter_map(file)) {
        files if files.is_empty() => {}
        _ if dialogs.is_open() => notices.warn(say!("drop-under-dialog")),
        files => commands.run_system_cached_with(open_all, files),
    }
}

pub fn paste(
    host: Res<Host>,
    mut clipboard: ResMut<Clipboard>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match (host.paste)(&mut clipboard) {
        Some(Ok(text)) => open_text(&mut commands, text),
        Some(Err(error)) => notices.warn(error.explain()),
        None => {}
    }
}

pub fn open_text(commands: &mut Commands, text: String) {
    in_turn(commands, |world| {
        let mut pasted = Pasted(Some(text));
        world.trigger_ref(&mut pasted);
        let (Some(text), commands) = (pasted.0, &mut world.commands()) else { return };
        if let Some(file) = file_named_in(&text) {
            return commands.run_system_cached_with(open, file);
        }
        let read = move |_| match Reader::new(text.as_bytes()).into_document() {
            Ok(read) => Ok(Opened::of(read, Source::Pasted, text.into_bytes())),
            Err(error) => Err(say!("paste-failed", cause = error.explain())),
        };
        wait_for(commands, say!("opening"), read, deliver);
    });
}

fn open(In(file): In<FileName>, mut commands: Commands) {
    commands.run_system_cached_with(open_all, vec![file]);
}

/// Opens the files in order, so that results add up, and levels join a pack that is being edited.
fn open_all(In(files): In<Vec<FileName>>, data: Res<Data>, mut commands: Commands) {
    let data = data.0.clone();
    let read = move |_| {
        let read = |file| {
            if data.is_export(&file) {
                return Ok(Opened::Export(file));
            }
            let read = data.read_document(&file).map_err(|error| error.explain())?;
            let bytes = data.read_bytes(&file).unwrap_or_default();
            Ok(Opened::of(read, Source::of_file(file, &data), bytes))
        };
        Ok(files.into_iter().map(|file| read(data.resolve(file))).collect())
    };
    let deliver_all = |In(all): In<Vec<Result<Opened, Words>>>,
                       mut notices: ResMut<Notices>,
                       mut commands: Commands| {
        for read in all {
            match read {
                Ok(read) => in_turn(&mut commands, |world| deliver(In(read), world)),
                Err(cause) => notices.warn(cause),
            }
        }
    };
    wait_for(&mut commands, say!("opening"), read, deliver_all);
}

pub fn open_file(mut commands: Commands) {
    choose_file(&mut commands, Shelf::Levels.folder(), open);
}

pub fn open_to_edit(mut commands: Commands) {
    choose_file(&mut commands, Shelf::Levels.folder(), read_to_edit);
}

/// Opens `file` in its editor, and offers any draft of that file.
pub fn read_to_edit(In(file): In<FileName>, data: Res<Data>, mut commands: Commands) {
    let data = data.0.clone();
    let read = move |_| {
        let (document, _) = data.read_document(&file).map_err(|error| error.explain())?;
        Ok((Destination::editor_of(&document, Some(&file), &data), file))
    };
    let edit = |In((editor, file)): In<(Destination, FileName)>, mut commands: Commands| {
        commands.trigger(Navigate::To(editor));
        commands.run_system_cached_with(offer_draft, Some(file));
        commands.run_system_cached(offer_the_original);
    };
    wait_for(&mut commands, say!("opening"), read, edit);
}

/// Offers to edit the original, if the pack in the editor is only a copy of one of the player's.
pub fn offer_the_original(mut commands: Commands) {
    let find = |pack: &mut OpenPack, queue: &SaveQueue| {
        pack.original_file(queue.data()).map(|file| (queue.data().show(&file), file))
    };
    EditedPack::with_document(&mut commands, find, |found, commands| {
        let Some((path, original)) = found else { return };
        let choices = [
            Choice::runs(Icon::PencilLine, say!("pack-edit-original"), read_to_edit, original),
            Choice::new(Icon::Copy, say!("pack-edit-copy"), || {}).not_by_default(),
        ];
        let about = say!("pack-is-a-copy-about", path = clipped(&path, 160));
        question::ask_in_turn(commands, say!("pack-is-a-copy"), about, choices);
    });
}

/// Hands what was read to the screen. It takes the whole world, to see what the screen's observer left.
fn deliver(In(read): In<Opened>, world: &mut World) {
    let (mut received, warnings) = match read {
        Opened::Document(received, warnings) => (*received, warnings),
        Opened::Export(file) => {
            return super::own_data::offer_to_import(&mut world.commands(), file);
        }
    };
    warnings.iter().for_each(|warning| world.resource_mut::<Notices>().warn(warning.explain()));
    world.trigger_ref(&mut received);
    if let Some(document) = received.document {
        let suited = destination(document, received.source);
        world.trigger(Navigate::To(suited));
    }
}
