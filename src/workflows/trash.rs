//! Moving things to the trash, and back.

use bevy::prelude::*;
use marble_store::FileName;

use super::folders::offer_to_show;
use crate::locale::{Explain, clipped, say};
use crate::model::saving::{Data, Saved};
use crate::model::trashing::{Failure, Trash};
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

/// What has gone to the trash since the game began, for Undo delete. The last is the latest.
#[derive(Resource, Default)]
pub struct JustTrashed(pub Vec<FileName>);

/// Files have been added, moved or removed.
#[derive(Event, Clone)]
pub struct FilesChanged;

/// If the trash alone was in the way, `anyway` is offered, which is to do the same with [`Trash::Skip`].
pub fn explain_failure(commands: &mut Commands, failure: Failure, anyway: Choice) {
    match failure {
        Failure::NoTrash(cause) => {
            let about = say!("no-trash-about", cause = cause);
            question::ask(commands, say!("no-trash"), about, [anyway.not_by_default()]);
        }
        Failure::Other(cause) => commands.queue(|world: &mut World| {
            world.resource_mut::<Notices>().warn(say!("nothing-changed", cause = cause))
        }),
    }
}

/// Tells that something has gone to this file in the trash, or else for good.
pub fn note(
    In(trashed): In<Option<FileName>>,
    (mut just, mut notices): (ResMut<JustTrashed>, ResMut<Notices>),
    mut commands: Commands,
) {
    notices.tell(if trashed.is_some() { say!("trashed") } else { say!("deleted-for-good") });
    just.0.retain(|it| Some(it) != trashed.as_ref());
    just.0.extend(trashed);
    commands.trigger(FilesChanged);
}

pub fn throw_away(
    In((file, trash)): In<(FileName, Trash)>,
    data: Res<Data>,
    mut commands: Commands,
) {
    match trash.applied_to(&data).throw_away(&file) {
        Ok(trashed) => commands.run_system_cached_with(note, trashed),
        Err(error) => {
            let anyway = Choice::runs(
                Icon::Trash2,
                say!("delete-for-good"),
                throw_away,
                (file, Trash::Skip),
            );
            explain_failure(&mut commands, error.into(), anyway);
        }
    }
}

pub fn restore(
    In(file): In<FileName>,
    (data, mut saved): (Res<Data>, ResMut<Saved>),
    (mut just, mut notices): (ResMut<JustTrashed>, ResMut<Notices>),
    mut commands: Commands,
) {
    match data.restore(&file, |progress| saved.merge(progress)) {
        Ok(None) => notices.tell(say!("restored")),
        Ok(Some(unlisted)) => {
            let about = say!("restored-to", path = clipped(&data.show(&unlisted), 200));
            let import = data
                .is_export(&unlisted)
                .then(|| super::own_data::import_choice(unlisted.clone()).not_by_default());
            question::ask(
                &mut commands,
                say!("restored-file"),
                about,
                import.into_iter().chain(offer_to_show(&unlisted)),
            );
        }
        Err(error) => notices.warn(say!("not-restored", cause = error.explain())),
    }
    just.0.retain(|file| data.facts(file).is_some());
    commands.trigger(FilesChanged);
}

pub fn empty(
    data: Res<Data>,
    (mut just, mut notices): (ResMut<JustTrashed>, ResMut<Notices>),
    mut commands: Commands,
) {
    if let Err(error) = data.empty_trash() {
        notices.warn(say!("trash-not-emptied", cause = error.explain()));
    }
    just.0.clear();
    commands.trigger(FilesChanged);
}
