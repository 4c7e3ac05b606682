//! What can be done with one of the player's files.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use marble_core::Document;
use marble_core::limits::MAX_NAME_CHARS;

use super::{Item, Library, Reread};
use crate::engine::host::Host;
use crate::locale::{Explain, Words, clipped, say};
use crate::model::navigation::{Destination, Manuscript, Navigate, goes_to};
use crate::model::opening::destination;
use crate::model::saving::{Data, Saved};
use crate::panels::drafts::{go_on_editing, offer_draft};
use crate::ui::notices::Notices;
use crate::ui::prompt::ask_for_text;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for;

/// Tells of a failure, and shows the folder as it now is.
fn conclude(
    In(result): In<Result<(), Words>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if let Err(cause) = result {
        notices.warn(cause);
    }
    commands.trigger(Reread);
}

pub(super) fn offer(commands: &mut Commands, data: &Data, item: &Item, name: &str) {
    let title = say!("title-with-name", name = clipped(name, MAX_NAME_CHARS));
    let (path, read) = match item {
        Item::File(path, read) => (path, read),
        &Item::Draft(id, ref draft) => {
            let discard = move |mut saved: ResMut<Saved>, mut commands: Commands| {
                saved.keep_draft(id, None);
                commands.trigger(Reread);
            };
            let choices = [
                go_on_editing(id, draft.clone()),
                Choice::new(Icon::Trash2, say!("draft-discard-for-good"), discard).not_by_default(),
            ];
            return question::ask(commands, title, say!("draft-about"), choices);
        }
    };
    let mut choices = Vec::new();
    if let Ok(document) = read {
        let suited = destination(document.clone(), Some(path), data);
        choices.push(Choice::new(Icon::Play, say!("play"), goes_to(suited)));
    }
    if let Ok(Document::Level(level)) = read {
        let (path, level) = (path.clone(), level.clone());
        choices.push(Choice::new(Icon::PencilLine, say!("edit"), move |mut commands: Commands| {
            let file = Manuscript::File(path.clone(), Some(level.clone()));
            commands.trigger(Navigate::To(Destination::Editor(file)));
            commands.run_system_cached_with(offer_draft, Some(path.clone()));
        }));
    }
    if let Ok(Document::Level(_) | Document::Pack(_)) = read {
        choices.extend([duplicate(path.clone(), name), rename(path.clone(), name.to_owned())]);
    }
    choices.extend((!path.is_dir()).then(|| delete(path.clone())));
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let about = match read {
        Ok(_) => file_name.into_owned(),
        Err(error) => error.clone().in_file(&file_name).to_string(),
    };
    let about = clipped(about.lines().next().unwrap_or_default(), 240);
    question::ask(commands, title, say!("file-about", file = about), choices);
}

/// The file as RON under another name, and whether it was RON already, with comments that are kept.
/// It is read again, so that a change made outside since the list was shown is not undone.
fn renamed(path: &Path, name: &str) -> Result<(String, bool), Words> {
    let name: String = name.chars().take(MAX_NAME_CHARS).collect();
    let bytes = marble_store::read_bytes(path).unwrap_or_default();
    let (over, afresh) = match marble_store::read_document(path).map_err(|it| it.explain())?.0 {
        Document::Pack(pack) => {
            let pack = pack.with_name(&name).map_err(|it| it.explain())?;
            (pack.to_ron_over(&bytes), pack.to_ron())
        }
        other => {
            let level = other.levels()[0].clone().with_name(&name).map_err(|it| it.explain())?;
            (level.to_ron_over(&bytes), Ok(level.to_ron()))
        }
    };
    Ok(match over {
        Some(text) => (text, true),
        None => (afresh.map_err(|it| it.explain())?, false),
    })
}

fn duplicate(path: PathBuf, name: &str) -> Choice {
    let name = say!("name-of-copy", name = name);
    Choice::new(
        Icon::CopyPlus,
        say!("duplicate"),
        move |data: Res<Data>, mut commands: Commands| {
            let added = renamed(&path, &name)
                .and_then(|(text, _)| data.add_own(&name, &text).map_err(|it| it.explain()));
            commands.run_system_cached_with(conclude, added.map(drop));
        },
    )
}

fn rename(path: PathBuf, old_name: String) -> Choice {
    let write = move |In(name): In<String>, mut commands: Commands| {
        let result = renamed(&path, &name).and_then(|renamed| match renamed {
            (text, true) => {
                marble_store::replace_file(&path, text.as_bytes()).map_err(|it| it.explain())
            }
            _ => Err(say!("text-has-no-name")),
        });
        commands.run_system_cached_with(conclude, result);
    };
    Choice::new(Icon::Tag, say!("rename"), move |mut commands: Commands| {
        ask_for_text(&mut commands, say!("name"), &old_name, MAX_NAME_CHARS, write.clone())
    })
}

fn delete(path: PathBuf) -> Choice {
    let trash = move |data: Res<Data>, mut library: ResMut<Library>, mut commands: Commands| {
        let result = data.move_to_trash(&path).map(|it| library.trashed.push((it, path.clone())));
        commands.run_system_cached_with(conclude, result.map_err(|it| it.explain()));
    };
    Choice::new(Icon::Trash2, say!("delete"), trash).not_by_default()
}

pub(super) fn restore(data: Res<Data>, mut library: ResMut<Library>, mut commands: Commands) {
    if let Some((trashed, path)) = library.trashed.pop() {
        let result = data.restore(&trashed, &path).map_err(|it| it.explain());
        commands.run_system_cached_with(conclude, result);
    }
}

/// Off the frame, since a desktop may take seconds to start its file manager.
pub(super) fn open_folder(In(folder): In<PathBuf>, host: Res<Host>, mut commands: Commands) {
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
