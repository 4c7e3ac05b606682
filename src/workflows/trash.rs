//! Moving things to the trash, and back.

use bevy::prelude::*;
use marble_store::{FileName, Progress, StoreError};

use super::folders::tell_of_file;
use crate::locale::{Explain, Words, clipped, say};
use crate::model::save_queue::SaveQueue;
use crate::model::saving::{Saved, with_files};
use crate::model::trashing::{Failure, Trash};
use crate::ui::interface::OneShot;
use crate::ui::notices::Notify;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

/// What has gone to the trash since the game began, for Undo delete. The last is the latest.
#[derive(Resource, Default)]
pub struct JustTrashed(pub Vec<FileName>);

/// Files have been added, moved or removed.
#[derive(Event, Clone)]
pub struct FilesChanged;

/// If the trash alone was in the way, the player is offered to run `retry` on `subject` without it.
pub fn explain_failure<T: Clone + Send + Sync + 'static, M>(
    commands: &mut Commands,
    failure: Failure,
    anyway: Words,
    retry: impl OneShot<In<(T, Trash)>, M>,
    subject: T,
) {
    match failure {
        Failure::NoTrash(cause) => {
            let anyway =
                Choice::runs(Icon::FileX, anyway, retry, (subject, Trash::Skip)).not_by_default();
            question::ask(
                commands,
                say!("no-trash"),
                say!("no-trash-about", cause = cause),
                [anyway],
            );
        }
        Failure::Other(cause) => commands.warn(say!("nothing-changed", cause = cause)),
    }
}

/// Tells that `subject` has gone to this file in the trash, or for good, or else why it has not.
pub fn tell_of_deleting<T: Clone + Send + Sync + 'static, M>(
    commands: &mut Commands,
    trashed: Result<Option<FileName>, Failure>,
    retry: impl OneShot<In<(T, Trash)>, M>,
    subject: T,
) {
    match trashed {
        Ok(trashed) => {
            commands.tell(if trashed.is_some() {
                say!("trashed")
            } else {
                say!("deleted-for-good")
            });
            commands.run_system_cached_with(note, trashed);
        }
        Err(failure) => explain_failure(commands, failure, say!("delete-for-good"), retry, subject),
    }
}

/// Notes a file that is now in the trash, for Undo delete.
pub fn note(
    In(trashed): In<Option<FileName>>,
    mut just: ResMut<JustTrashed>,
    mut commands: Commands,
) {
    just.0.retain(|it| Some(it) != trashed.as_ref());
    just.0.extend(trashed);
    commands.trigger(FilesChanged);
}

pub fn throw_away(In((file, trash)): In<(FileName, Trash)>, mut commands: Commands) {
    let work = move |queue: &SaveQueue| (trash.applied_to(queue.data()).throw_away(&file), file);
    with_files(&mut commands, work, |(trashed, file), commands| {
        tell_of_deleting(commands, trashed.map_err(Failure::from), throw_away, file)
    });
}

struct Restored {
    from: FileName,
    /// The restored progress, if the file was put in the trash by starting afresh.
    progress: Option<Progress>,
    /// Where no list shows it: its file, and whether that is an export of everything.
    unlisted: Result<Option<(FileName, bool)>, StoreError>,
}

pub fn restore(In(from): In<FileName>, mut commands: Commands) {
    let work = |queue: &SaveQueue| {
        let (data, mut progress) = (queue.data(), None);
        let unlisted =
            data.restore(&from, |old| queue.merge_progress(progress.insert(old.clone())));
        let unlisted = unlisted.map(|file| file.map(|file| (file.clone(), data.is_export(&file))));
        Restored { from, progress, unlisted }
    };
    with_files(&mut commands, work, |restored, commands| {
        commands.run_system_cached_with(tell_of_restoring, restored)
    });
}

fn tell_of_restoring(
    In(Restored { from, progress, unlisted }): In<Restored>,
    mut saved: ResMut<Saved>,
    mut just: ResMut<JustTrashed>,
    mut commands: Commands,
) {
    progress.iter().for_each(|progress| saved.merge(progress));
    just.0.retain(|file| *file != from);
    match unlisted {
        Ok(None) => commands.tell(say!("restored")),
        Ok(Some((file, is_export))) => {
            let about = say!("restored-to", path = clipped(&saved.queue().data().show(&file), 200));
            let import =
                is_export.then(|| super::own_data::import_choice(file.clone()).not_by_default());
            tell_of_file(&mut commands, say!("restored-file"), about, file, Vec::from_iter(import));
        }
        Err(error) => commands.warn(say!("not-restored", cause = error.explain())),
    }
    commands.trigger(FilesChanged);
}

pub fn empty(mut just: ResMut<JustTrashed>, mut commands: Commands) {
    just.0.clear();
    with_files(
        &mut commands,
        |queue| queue.data().empty_trash(),
        |emptied, commands| {
            if let Err(error) = emptied {
                commands.warn(say!("trash-not-emptied", cause = error.explain()));
            }
            commands.trigger(FilesChanged);
        },
    );
}
