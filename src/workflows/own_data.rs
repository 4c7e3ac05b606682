//! All of the player's data at once: exporting it, importing it, and starting afresh.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::Control;
use marble_store::{FileName, Import, Imported, Settings, Shelf, StoreError};

use super::choosing_files::{choose_file, choose_new_file};
use super::trash::{self, FilesChanged};
use crate::locale::{Explain, clipped, say};
use crate::model::navigation::{Destination, Navigate};
use crate::model::save_queue::SaveQueue;
use crate::model::saving::{Data, Preferences, Saved, with_files};
use crate::model::trashing::Trash;
use crate::platform::clock::today;
use crate::ui::notices::{Notices, Notify};
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::{wait_for, wait_to_the_end};

pub fn offer(mut commands: Commands) {
    with_files(
        &mut commands,
        |queue| queue.data().trashed_progress(),
        |trashed, commands| {
            let choices = [
                Choice::new(Icon::Upload, say!("data-export"), export),
                Choice::new(Icon::Download, say!("data-import"), import),
                Choice::new(Icon::RotateCcw, say!("afresh"), ask_to_start_afresh).not_by_default(),
            ];
            question::ask(
                commands,
                say!("data"),
                say!("data-about"),
                choices.into_iter().chain(trashed.map(undo_fresh_start)),
            );
        },
    );
}

pub(super) fn export(mut commands: Commands) {
    let name = format!("marble-escape-{}", today());
    choose_new_file(&mut commands, Shelf::Exports.folder(), (&name, "zip"), ask_if_taken);
}

fn ask_if_taken(In((file, may_replace)): In<(FileName, bool)>, mut commands: Commands) {
    let look = move |queue: &SaveQueue| {
        (queue.data().facts(&file).map(|_| queue.data().show(&file)), file)
    };
    with_files(&mut commands, look, move |(taken, file), commands| {
        let Some(path) = taken.filter(|_| !may_replace) else {
            return commands.run_system_cached_with(write, (file, Trash::Use));
        };
        let replace = Choice::runs(Icon::FileX, say!("file-replace"), write, (file, Trash::Use))
            .not_by_default();
        question::ask(
            commands,
            say!("file-taken"),
            say!("file-about", file = clipped(&path, 120)),
            [replace],
        );
    });
}

fn write(
    In((file, trash)): In<(FileName, Trash)>,
    saved: Res<Saved>,
    settings: Res<Preferences>,
    mut commands: Commands,
) {
    let (queue, own) = (Arc::clone(saved.queue()), (saved.progress().clone(), settings.clone()));
    let work =
        async move |control: Control| (queue.export_all(own, (&file, trash), &control), file);
    let tell = |In((written, file)): In<(Result<(), StoreError>, FileName)>,
                data: Res<Data>,
                mut notices: ResMut<Notices>,
                mut commands: Commands| match written {
        Ok(()) => notices.tell(say!("saved-file", path = data.show(&file))),
        Err(StoreError::Cancelled) => notices.tell(say!("export-cancelled")),
        Err(error @ StoreError::Trash(_)) => {
            trash::explain_failure(
                &mut commands,
                error.into(),
                say!("replace-anyway"),
                write,
                file,
            );
        }
        Err(error) => notices.warn(say!("not-exported", cause = error.explain())),
    };
    wait_to_the_end(&mut commands, say!("exporting"), work, tell);
}

fn import(mut commands: Commands) {
    choose_file(&mut commands, Shelf::Exports.folder(), read);
}

/// Offers to import an export that has been dropped, pasted or opened as if it were a level.
pub fn offer_to_import(commands: &mut Commands, export: FileName) {
    let about = say!("import-ask-about", file = clipped(&export.last_part(), 80));
    question::ask(commands, say!("import-ask"), about, [import_choice(export)]);
}

pub(super) fn import_choice(export: FileName) -> Choice {
    Choice::runs(Icon::Download, say!("import-it"), read, export)
}

fn read(In(file): In<FileName>, data: Res<Data>, mut commands: Commands) {
    let data = data.0.clone();
    let work = move |_| {
        data.read_export(&file).map_err(|error| say!("not-imported", cause = error.explain()))
    };
    wait_for(&mut commands, say!("importing"), work, merge);
}

/// Merges an import into the player's data. A setting that the player has changed here is kept.
fn merge(
    In(import): In<Import>,
    mut saved: ResMut<Saved>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let mut settings = import.settings.clone();
    settings.apply_changes(&Settings::default(), &preferences);
    // These settings suit only one monitor, so they are not imported.
    (settings.window_size, settings.full_screen) =
        (preferences.window_size, preferences.full_screen);
    preferences.0 = settings;
    let wins = saved.progress().wins_to_gain_from(&import.progress);
    saved.merge(&import.progress);
    let queue = Arc::clone(saved.queue());
    let work = async move |control: Control| {
        let trouble = queue.merge_progress(&import.progress).err();
        let imported = queue.data().import_files(&import, &control);
        (wins, Imported { trouble: trouble.or(imported.trouble), ..imported })
    };
    wait_to_the_end(&mut commands, say!("importing"), work, tell_of_import);
}

fn tell_of_import(
    In((wins, Imported { files, is_cut_short, trouble })): In<(usize, Imported)>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let added = say!("import-added", wins = wins, files = files);
    match trouble {
        _ if is_cut_short => notices.warn(say!("import-cut-short", added = added)),
        Some(error) => {
            notices.warn(say!("import-not-saved", added = added, cause = error.explain()))
        }
        None if wins + files == 0 => notices.tell(say!("import-nothing-new")),
        None => notices.tell(say!("imported", added = added)),
    }
    commands.trigger(FilesChanged);
}

fn ask_to_start_afresh(saved: Res<Saved>, mut commands: Commands) {
    let about = say!("afresh-about", count = saved.progress().wins());
    let start = Choice::new(Icon::RotateCcw, say!("afresh"), start_afresh).not_by_default();
    question::ask(&mut commands, say!("afresh-ask"), about, [start]);
}

fn start_afresh(mut commands: Commands) {
    with_files(&mut commands, SaveQueue::start_afresh, |trashed, commands| match trashed {
        Ok(trashed) => {
            commands.run_system_cached(|mut saved: ResMut<Saved>| saved.forget_progress());
            // A game on the table would be saved again.
            commands.trigger(Navigate::To(Destination::Title));
            let undo = trashed.map(|it| undo_fresh_start(it).not_by_default());
            question::ask(commands, say!("afresh-done"), say!("afresh-done-about"), undo);
        }
        Err(error) => commands.warn(say!("nothing-changed", cause = error.explain())),
    });
}

fn undo_fresh_start(trashed: FileName) -> Choice {
    Choice::runs(Icon::Undo2, say!("afresh-undo"), trash::restore, trashed)
}
