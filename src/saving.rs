//! Writes to the data folder, off the frame.

use bevy::prelude::*;
use marble_store::{DataFolder, WriteError};

use crate::jobs::{Job, Jobs};
use crate::notices::Notices;
use crate::phase::Phase;
use crate::play::Won;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, save_wins.in_set(Phase::Stage));
}

#[derive(Resource, Deref)]
pub struct Data(pub DataFolder);

fn save_wins(
    mut wins: MessageReader<Won>,
    (data, jobs): (Res<Data>, Res<Jobs>),
    mut notices: ResMut<Notices>,
    mut writes: Local<Vec<Job<Result<(), WriteError>>>>,
) {
    for Won(replay) in wins.read() {
        let (folder, replay) = (data.0.clone(), replay.clone());
        writes.push(jobs.start(move |_| folder.save_replay(&replay).map(drop)));
    }
    writes.retain(|write| {
        write.take().map(|result| result.map_err(|error| notices.warn(error))).is_none()
    });
}
