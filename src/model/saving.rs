//! Keeps progress, settings, replays and drafts stored, off the frame.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::Replay;
use marble_store::{Change, DataFolder, FileName, Progress, ProgressKeeper, Settings, StoreError};

use super::save_queue::SaveQueue;
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::locale::{Explain, Words};
use crate::platform::IN_BROWSER;
use crate::platform::jobs::{Job, Jobs};
use crate::ui::notices::Notices;

pub fn plugin(app: &mut App) {
    let data = app.world().resource::<Data>().0.clone();
    let ((mut keeper, of_progress), (settings, of_settings)) =
        (ProgressKeeper::open(data.clone()), data.load_settings());
    // First, so that any trouble is told in the chosen language.
    app.insert_resource(Preferences(settings.clone())).add_plugins(super::language::plugin);
    let troubles: Vec<Words> =
        [of_progress, of_settings].iter().flatten().map(Explain::explain).collect();
    troubles
        .iter()
        .for_each(|trouble| app.world_mut().resource_mut::<Notices>().warn(trouble.clone()));
    // A tab is closed without a last frame in which to do it.
    _ = IN_BROWSER.then(|| keeper.gather());
    let progress = keeper.progress().clone();
    let queue = Arc::new(SaveQueue::new(data.clone(), keeper));
    drop(app.world().resource::<Jobs>().start(move |_| data.tidy()));
    app.insert_resource(Saved {
        progress,
        revision: 0,
        settings,
        queue,
        is_writing_a_win: false,
        job: None,
        troubles,
    })
    .add_systems(Update, write_behind.in_set(Phase::Interface));
}

#[derive(Resource, Deref)]
pub struct Data(pub DataFolder);

/// Any change to it is saved.
#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(pub Settings);

/// The player's progress. Changes show here at once and reach the disk soon after.
#[derive(Resource)]
pub struct Saved {
    progress: Progress,
    revision: u64,
    settings: Settings,
    queue: Arc<SaveQueue>,
    is_writing_a_win: bool,
    job: Option<Job<Vec<StoreError>>>,
    /// Already told, and not to be told again after every move.
    troubles: Vec<Words>,
}

impl Saved {
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// It differs after each change to the progress.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn queue(&self) -> &Arc<SaveQueue> {
        &self.queue
    }

    pub fn record(&mut self, change: Change) {
        self.revision += 1;
        self.progress.apply(&change);
        self.queue.put_change(change);
    }

    /// Until the last win is on disk, or has failed to get there.
    pub fn is_writing_a_win(&self) -> bool {
        self.is_writing_a_win
    }

    /// Whether a failed write has left a win, a game or a draft behind. It does not wait for the writer.
    pub fn is_work_at_risk(&self) -> bool {
        !self.troubles.is_empty() && (self.job.is_some() || self.queue.has_unwritten_work())
    }

    pub fn keep_win(&mut self, replay: Replay, is_helped: bool) {
        Change::won(&replay, is_helped).into_iter().for_each(|change| self.record(change));
        self.is_writing_a_win = true;
        self.queue.put_replay(replay);
    }

    pub fn merge(&mut self, other: &Progress) -> Result<(), StoreError> {
        self.revision += 1;
        self.queue.merge_progress(other).map(|()| self.progress.merge(other))
    }

    /// Returns where in the trash the old progress is.
    pub fn start_afresh(&mut self) -> Result<FileName, StoreError> {
        self.revision += 1;
        self.queue.start_afresh().inspect(|_| self.progress = default())
    }
}

/// Quitting waits for what is being written, and writes the rest.
impl Drop for Saved {
    fn drop(&mut self) {
        self.queue.finish();
    }
}

fn write_behind(
    mut saved: ResMut<Saved>,
    preferences: Res<Preferences>,
    jobs: Res<Jobs>,
    (mut notices, mut awake): (ResMut<Notices>, ResMut<Awake>),
) {
    let saved = &mut *saved;
    if saved.settings != preferences.0 {
        let before = std::mem::replace(&mut saved.settings, preferences.0.clone());
        saved.queue.put_settings(before, preferences.0.clone());
    }
    if let Some(written) = saved.job.as_ref().and_then(Job::take) {
        saved.job = None;
        let troubles: Vec<Words> = written.iter().flatten().map(Explain::explain).collect();
        for trouble in troubles.iter().filter(|trouble| !saved.troubles.contains(trouble)) {
            notices.warn(trouble.clone());
            awake.redraw();
        }
        saved.troubles = troubles;
    }
    if saved.job.is_none() && saved.queue.has_news() {
        let queue = Arc::clone(&saved.queue);
        saved.job = Some(jobs.start(move |_| queue.write()));
    } else if saved.job.is_none() && std::mem::take(&mut saved.is_writing_a_win) {
        awake.redraw();
    }
}
