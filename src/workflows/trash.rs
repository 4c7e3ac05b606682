//! Moving things to the trash, and back.

use bevy::prelude::*;
use marble_store::FileName;

use crate::locale::{Explain, Words, say};
use crate::model::saving::{Data, Saved};
use crate::ui::notices::Notices;

/// What has gone to the trash since the game began, for Undo delete. The last is the latest.
#[derive(Resource, Default)]
pub struct JustTrashed(pub Vec<FileName>);

/// Files have been added, moved or removed.
#[derive(Event, Clone)]
pub struct FilesChanged;

/// Tells how moving something to the trash went.
pub fn note(
    In(trashed): In<Result<FileName, Words>>,
    (mut just, mut notices): (ResMut<JustTrashed>, ResMut<Notices>),
    mut commands: Commands,
) {
    match trashed {
        Ok(file) => {
            just.0.retain(|it| *it != file);
            just.0.push(file);
            notices.tell(say!("trashed"));
        }
        Err(cause) => notices.warn(cause),
    }
    commands.trigger(FilesChanged);
}

pub fn throw_away(In(file): In<FileName>, data: Res<Data>, mut commands: Commands) {
    commands.run_system_cached_with(note, data.throw_away(&file).map_err(|it| it.explain()));
}

pub fn restore(
    In(file): In<FileName>,
    (data, mut saved): (Res<Data>, ResMut<Saved>),
    (mut just, mut notices): (ResMut<JustTrashed>, ResMut<Notices>),
    mut commands: Commands,
) {
    match data.restore(&file, |progress| saved.merge(progress)) {
        Ok(()) => notices.tell(say!("restored")),
        Err(error) => notices.warn(error.explain()),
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
        notices.warn(error.explain());
    }
    just.0.clear();
    commands.trigger(FilesChanged);
}
