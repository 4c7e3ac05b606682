//! What can be done with one of the player's files.

use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;
use marble_core::{Diagnostic, Document};
use marble_store::{FileName, Shelf, Trashed};

use super::items::{Item, what_is_trashed};
use crate::locale::{Explain, Words, clipped, date_and_time, say};
use crate::model::library;
use crate::model::navigation::goes_to;
use crate::model::opening::{Source, destination};
use crate::model::saving::with_files;
use crate::model::trashing::Trash;
use crate::platform::clock::local_time;
use crate::ui::notices::Notify;
use crate::ui::prompt::ask_for_text;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::workflows::trash::{self, FilesChanged, JustTrashed};
use crate::workflows::{drafts, opening};

/// Tells of a failure, and shows the folder as it now is.
fn conclude(result: Result<(), Words>, commands: &mut Commands) {
    if let Err(cause) = result {
        commands.warn(say!("nothing-changed", cause = cause));
    }
    commands.trigger(FilesChanged);
}

pub(super) fn offer(commands: &mut Commands, item: &Item) {
    let name = item.name();
    let title = say!("title-with-name", name = clipped(&name, MAX_NAME_CHARS));
    let (file, read) = match item {
        Item::File(file, read) => (file, read),
        Item::Draft(id, _) => {
            return question::ask(commands, title, say!("draft-about"), drafts::choices_for(*id));
        }
        Item::Trashed(Trashed { file, kind, since }) => {
            let what = kind.as_ref().map_or_else(|error| about(file, Some(error)), what_is_trashed);
            let when = since
                .and_then(local_time)
                .map(|it| say!("trashed-since", moment = date_and_time(it)));
            let about = Words::in_lines([what].into_iter().chain(when).collect());
            let restore =
                Choice::runs(Icon::ArchiveRestore, say!("restore"), trash::restore, file.clone());
            return question::ask(commands, title, about, [restore]);
        }
    };
    let mut choices = Vec::new();
    if let Ok(document) = read {
        let suited = destination(document.clone(), Source::File(file.clone()));
        choices.push(Choice::new(Icon::Play, say!("play"), goes_to(suited)));
    }
    if let Ok(Document::Level(_) | Document::Pack(_)) = read {
        choices.extend([
            Choice::runs(Icon::PencilLine, say!("edit"), opening::read_to_edit, file.clone()),
            Choice::runs(
                Icon::CopyPlus,
                say!("duplicate"),
                duplicate,
                (file.clone(), name.clone()),
            ),
            Choice::runs(Icon::Tag, say!("rename"), rename, (file.clone(), name)),
        ]);
    }
    // What cannot be listed is shown under the name of the whole folder.
    if *file != Shelf::Levels.folder() {
        choices.push(
            Choice::runs(
                Icon::Trash2,
                say!("delete"),
                trash::throw_away,
                (file.clone(), Trash::Use),
            )
            .not_by_default(),
        );
    }
    question::ask(commands, title, about(file, read.as_ref().err()), choices);
}

fn about(file: &FileName, fault: Option<&Diagnostic>) -> Words {
    let name = file.last_part();
    let about = fault.map_or(name.clone(), |error| error.clone().in_file(&name).explain().into());
    say!("file-about", file = clipped(about.lines().next().unwrap_or_default(), 240))
}

fn duplicate(In((file, name)): In<(FileName, String)>, mut commands: Commands) {
    let name = say!("name-of-copy", name = name);
    with_files(
        &mut commands,
        move |queue| library::duplicate(&file, &name, queue.data()).map(drop),
        conclude,
    );
}

fn rename(In((file, old_name)): In<(FileName, String)>, mut commands: Commands) {
    let write = move |In(name): In<String>, mut commands: Commands| {
        let file = file.clone();
        with_files(
            &mut commands,
            move |queue| library::rename(&file, &name, queue.data()),
            conclude,
        )
    };
    ask_for_text(&mut commands, say!("name"), &old_name, MAX_NAME_CHARS, write);
}

pub(super) fn undo_delete(mut just: ResMut<JustTrashed>, mut commands: Commands) {
    if let Some(file) = just.0.pop() {
        commands.run_system_cached_with(trash::restore, file);
    }
}

pub(super) fn ask_to_empty_the_trash(mut commands: Commands) {
    let empty = Choice::new(Icon::Trash2, say!("trash-empty"), trash::empty).not_by_default();
    question::ask(&mut commands, say!("trash-empty-ask"), say!("trash-empty-about"), [empty]);
}
