//! What can be done with one of the player's files.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use marble_core::Document;
use marble_core::limits::MAX_NAME_CHARS;

use super::{Item, Library, Reread};
use crate::locale::{Explain, Words, clipped, say};
use crate::model::files;
use crate::model::navigation::goes_to;
use crate::model::opening::destination;
use crate::model::saving::{Data, Saved};
use crate::panels::drafts::go_on_editing;
use crate::panels::sharing;
use crate::ui::notices::Notices;
use crate::ui::prompt::ask_for_text;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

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
    if let Ok(Document::Level(_) | Document::Pack(_)) = read {
        let file = path.clone();
        choices.push(Choice::new(Icon::PencilLine, say!("edit"), move |mut commands: Commands| {
            commands.run_system_cached_with(sharing::read_to_edit, file.clone())
        }));
        choices.extend([duplicate(path.clone(), name), rename(path.clone(), name.to_owned())]);
    }
    choices.extend((!path.is_dir()).then(|| delete(path.clone())));
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let about = match read {
        Ok(_) => file_name.into_owned(),
        Err(error) => error.clone().in_file(&file_name).explain().into(),
    };
    let about = clipped(about.lines().next().unwrap_or_default(), 240);
    question::ask(commands, title, say!("file-about", file = about), choices);
}

/// The file as RON under another name, and whether it was RON already, with comments that are kept.
/// It is read again, so that a change made outside since the list was shown is not undone.
fn renamed(path: &Path, name: &str) -> Result<(String, bool), Words> {
    let name: String = name.chars().take(MAX_NAME_CHARS).collect();
    let bytes = marble_store::read_bytes(path).unwrap_or_default();
    let document = match marble_store::read_document(path).map_err(|it| it.explain())?.0 {
        Document::Pack(pack) => pack.with_name(&name).map(Document::Pack),
        other => other.levels()[0].clone().with_name(&name).map(Document::Level),
    };
    let document = document.map_err(|it| it.explain())?;
    Ok((files::text_of(&document, Some(&bytes))?, files::text_over(&document, &bytes).is_some()))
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
    let write = move |In(name): In<String>, data: Res<Data>, mut commands: Commands| {
        let result = renamed(&path, &name).and_then(|renamed| match renamed {
            _ if files::is_read_only(&path) => Err(say!("rename-read-only")),
            (text, true) => {
                files::replace(&path, &text).map(|()| drop(data.name_untitled(&path, &name)))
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
