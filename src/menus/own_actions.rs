//! What can be done with one of the player's files.

use std::error::Error;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;
use marble_core::{Document, Level};

use super::own_levels::{Collection, Item, go_to_own_levels};
use crate::editor::{self, OpenedFile, Sketch};
use crate::host::Host;
use crate::notices::Notices;
use crate::opening;
use crate::prompt::ask_for_text;
use crate::question::{self, Choice};
use crate::saving::{Data, Saved};
use crate::theme::{Icon, clipped};

/// Tells of a failure, and shows the folder as it now is.
fn then_refresh(world: &mut World, result: Result<(), impl ToString>) {
    if let Err(error) = result {
        world.resource_mut::<Notices>().warn(error);
    }
    go_to_own_levels(world);
}

pub(super) fn offer(world: &mut World, item: &Item, name: &str) {
    let title = clipped(name, 24);
    let (path, read) = match item {
        Item::File(path, read) => (path, read),
        &Item::Draft(id, ref draft) => {
            let draft = draft.clone();
            let discard = move |world: &mut World| {
                world.resource_mut::<Saved>().keep_draft(id, None);
                go_to_own_levels(world);
            };
            let edit = Choice::new(Icon::PencilLine, "Go on editing", move |world| {
                editor::open_draft(world, id, &draft)
            });
            return question::ask(
                world,
                &title,
                "A draft that has not been saved.",
                [edit, Choice::new(Icon::Trash2, "Discard it for good", discard).not_by_default()],
            );
        }
    };
    let mut choices = Vec::new();
    if let Ok(document) = read {
        let (document, path) = (document.clone(), path.clone());
        choices.push(Choice::new(Icon::Play, "Play", move |world| {
            opening::open(world, document.clone(), Some(&path))
        }));
    }
    if let Ok(Document::Level(level)) = read {
        let (path, level) = (path.clone(), level.clone());
        choices
            .push(Choice::new(Icon::PencilLine, "Edit", move |world| edit(world, &path, &level)));
    }
    if let Ok(Document::Level(_) | Document::Pack(_)) = read {
        let actions: [(Icon, &str, fn(&mut World, &Path, &str)); 2] =
            [(Icon::CopyPlus, "Duplicate", duplicate), (Icon::Tag, "Rename", rename)];
        choices.extend(actions.map(|(symbol, text, action)| {
            let (path, name) = (path.clone(), name.to_owned());
            Choice::new(symbol, text, move |world| action(world, &path, &name))
        }));
    }
    let doomed = path.clone();
    choices.extend((!path.is_dir()).then(|| {
        Choice::new(Icon::Trash2, "Delete", move |world| delete(world, doomed.clone()))
            .not_by_default()
    }));
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let about = match read {
        Ok(_) => file_name.into_owned(),
        Err(error) => error
            .clone()
            .in_file(&file_name)
            .to_string()
            .lines()
            .next()
            .unwrap_or_default()
            .to_owned(),
    };
    question::ask(world, &title, &clipped(&about, 240), choices);
}

fn edit(world: &mut World, path: &Path, level: &Level) {
    editor::open(world, Sketch::of(level), OpenedFile::holding(path, level));
    editor::offer_draft(world, Some(path));
}

/// The file as RON under another name, and whether it was RON already, with comments that are kept.
/// It is read again, so that a change made outside since the list was shown is not undone.
fn renamed(path: &Path, name: &str) -> Result<(String, bool), Box<dyn Error>> {
    let name: String = name.chars().take(MAX_NAME_CHARS).collect();
    let bytes = marble_store::read_bytes(path).unwrap_or_default();
    let (over, afresh) = match marble_store::read_document(path)?.0 {
        Document::Pack(pack) => {
            let pack = pack.with_name(&name)?;
            (pack.to_ron_over(&bytes), pack.to_ron())
        }
        other => {
            let level = other.levels()[0].clone().with_name(&name)?;
            (level.to_ron_over(&bytes), Ok(level.to_ron()))
        }
    };
    Ok(match over {
        Some(text) => (text, true),
        None => (afresh?, false),
    })
}

fn duplicate(world: &mut World, path: &Path, name: &str) {
    let name = format!("{name} copy");
    let added = renamed(path, &name)
        .and_then(|(text, _)| Ok(world.resource::<Data>().add_own(&name, &text)?));
    then_refresh(world, added.map(drop));
}

fn rename(world: &mut World, path: &Path, old_name: &str) {
    let path = path.to_owned();
    ask_for_text(world, "Name", old_name, MAX_NAME_CHARS, move |world, name| {
        let result = renamed(&path, &name).and_then(|renamed| match renamed {
            (text, true) => Ok(marble_store::replace_file(&path, text.as_bytes())?),
            _ => Err("Board text has no name. Duplicate it to get a file that has one.".into()),
        });
        then_refresh(world, result);
    });
}

fn delete(world: &mut World, path: PathBuf) {
    let trashed = world.resource::<Data>().move_to_trash(&path);
    let result =
        trashed.map(|trashed| world.resource_mut::<Collection>().trashed.push((trashed, path)));
    then_refresh(world, result);
}

pub(super) fn restore(world: &mut World) {
    if let Some((trashed, path)) = world.resource_mut::<Collection>().trashed.pop() {
        let result = world.resource::<Data>().restore(&trashed, &path);
        then_refresh(world, result);
    }
}

pub(super) fn open_folder(world: &mut World, folder: &Path) {
    let opened = std::fs::create_dir_all(folder)
        .and_then(|()| (world.resource::<Host>().show_folder)(folder));
    let (mut notices, folder) = (world.resource_mut::<Notices>(), folder.display());
    match opened {
        Ok(()) => notices.tell(format!("The folder is {folder}")),
        Err(error) => notices.warn(format!("Cannot open {folder}: {error}")),
    }
}
