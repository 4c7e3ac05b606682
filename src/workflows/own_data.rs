//! All of the player's data at once: exporting it, importing it, and starting afresh.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::Control;
use marble_store::{FileName, Import, Settings, Shelf, Transfer};

use super::choosing_files::{choose_file, choose_new_file};
use super::trash::{self, FilesChanged};
use crate::locale::{Explain, Words, clipped, say};
use crate::model::navigation::{Destination, Navigate};
use crate::model::saving::{Data, Preferences, Saved};
use crate::platform::clock::today;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for;

pub fn offer(data: Res<Data>, mut commands: Commands) {
    let choices = [
        Choice::new(Icon::Upload, say!("data-export"), export),
        Choice::new(Icon::Download, say!("data-import"), import),
        Choice::new(Icon::RotateCcw, say!("afresh"), ask_to_start_afresh).not_by_default(),
    ];
    let choices = choices.into_iter().chain(data.trashed_progress().map(undo_fresh_start));
    question::ask(&mut commands, say!("data"), say!("data-about"), choices);
}

pub(super) fn export(mut commands: Commands) {
    let chosen = |In((file, may_replace)): In<(FileName, bool)>,
                  data: Res<Data>,
                  mut commands: Commands| {
        if may_replace || data.facts(&file).is_none() {
            return commands.run_system_cached_with(write, file);
        }
        let about = say!("file-about", file = clipped(&data.show(&file), 120));
        let replace = Choice::runs(Icon::FileX, say!("file-replace"), write, file).not_by_default();
        question::ask(&mut commands, say!("file-taken"), about, [replace]);
    };
    let name = format!("marble-escape-{}", today());
    choose_new_file(&mut commands, Shelf::Exports.folder(), (&name, "zip"), chosen);
}

fn write(
    In(file): In<FileName>,
    saved: Res<Saved>,
    settings: Res<Preferences>,
    mut commands: Commands,
) {
    let (queue, progress, settings) =
        (Arc::clone(saved.queue()), saved.progress().clone(), settings.clone());
    let work = move |_| {
        queue.flush();
        let own = Transfer { progress, settings, drafts: queue.unwritten_drafts() };
        queue.data().export_all(&own, &file).map_err(|error| error.explain())?;
        Ok(say!("saved-file", path = queue.data().show(&file)))
    };
    let tell = |In(words), mut notices: ResMut<Notices>| notices.tell(words);
    wait_for(&mut commands, say!("exporting"), work, tell);
}

fn import(mut commands: Commands) {
    let read = |In(file): In<FileName>, data: Res<Data>, mut commands: Commands| {
        let data = data.0.clone();
        let work = move |_: Control| data.read_export(&file).map_err(|error| error.explain());
        wait_for(&mut commands, say!("importing"), work, merge);
    };
    choose_file(&mut commands, Shelf::Exports.folder(), read);
}

/// A setting that the player has chosen here stays.
fn merge(
    In(import): In<Import>,
    (mut saved, mut preferences, data): (ResMut<Saved>, ResMut<Preferences>, Res<Data>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let mut settings = import.settings.clone();
    settings.apply_changes(&Settings::default(), &preferences);
    // These suit one screen.
    (settings.window_size, settings.full_screen) =
        (preferences.window_size, preferences.full_screen);
    preferences.0 = settings;
    if let Err(error) = saved.merge(&import.progress) {
        return notices.warn(error.explain());
    }
    let data = data.0.clone();
    let work = move |control: Control| {
        let stored = data.import_files(&import, |percent| control.report(percent, 100));
        Ok(stored
            .map(|files| say!("imported", wins = import.progress.wins(), files = files))
            .map_err(|error| error.explain()))
    };
    let tell = |In(ending): In<Result<Words, Words>>,
                mut notices: ResMut<Notices>,
                mut commands: Commands| {
        match ending {
            Ok(words) => notices.tell(words),
            Err(words) => notices.warn(words),
        }
        commands.trigger(FilesChanged);
    };
    wait_for(&mut commands, say!("importing"), work, tell);
}

fn ask_to_start_afresh(saved: Res<Saved>, mut commands: Commands) {
    let about = say!("afresh-about", count = saved.progress().wins());
    let start = Choice::new(Icon::RotateCcw, say!("afresh"), start_afresh).not_by_default();
    question::ask(&mut commands, say!("afresh-ask"), about, [start]);
}

fn start_afresh(mut saved: ResMut<Saved>, mut notices: ResMut<Notices>, mut commands: Commands) {
    match saved.start_afresh() {
        Ok(trashed) => {
            // A game on the table would be saved again.
            commands.trigger(Navigate::To(Destination::Title));
            let undo = undo_fresh_start(trashed).not_by_default();
            question::ask(&mut commands, say!("afresh-done"), say!("afresh-done-about"), [undo]);
        }
        Err(error) => notices.warn(error.explain()),
    }
}

fn undo_fresh_start(trashed: FileName) -> Choice {
    Choice::runs(Icon::Undo2, say!("afresh-undo"), trash::restore, trashed)
}
