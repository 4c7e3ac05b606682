//! Keeps progress, settings, replays and drafts on disk, off the frame.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::Replay;
use marble_store::{Change, DataFolder, Draft, Progress, ProgressKeeper, Settings, StoreError};

use super::save_queue::SaveQueue;
use crate::engine::idle::Awake;
use crate::engine::jobs::{Job, Jobs};
use crate::engine::phase::Phase;
use crate::locale::{Explain, Words};
use crate::ui::notices::Notices;

pub fn plugin(app: &mut App) {
    let folder = app.world().resource::<Data>().0.clone();
    let ((keeper, of_progress), (settings, of_settings)) =
        (ProgressKeeper::open(folder.clone()), folder.load_settings());
    // First, so that any trouble is told in the chosen language.
    app.insert_resource(Preferences(settings.clone())).add_plugins(super::language::plugin);
    let troubles: Vec<Words> =
        [of_progress, of_settings].iter().flatten().map(Explain::explain).collect();
    troubles
        .iter()
        .for_each(|trouble| app.world_mut().resource_mut::<Notices>().warn(trouble.clone()));
    let progress = keeper.progress().clone();
    let queue = Arc::new(SaveQueue::new(folder, keeper));
    app.insert_resource(Saved {
        progress,
        settings,
        queue,
        has_changes_to_write: false,
        is_writing_a_win: false,
        job: None,
        troubles,
    })
    .add_systems(Update, write_behind.in_set(Phase::Presentation));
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
    settings: Settings,
    queue: Arc<SaveQueue>,
    has_changes_to_write: bool,
    is_writing_a_win: bool,
    job: Option<Job<Vec<StoreError>>>,
    /// Already told, and not to be told again after every move.
    troubles: Vec<Words>,
}

impl Saved {
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn record(&mut self, change: Change) {
        self.progress.apply(&change);
        self.has_changes_to_write = true;
        let mut unsaved = self.queue.unsaved();
        unsaved.changes.retain(|earlier| !change.supersedes(earlier));
        unsaved.changes.push(change);
    }

    pub fn keep_draft(&mut self, id: u64, draft: Option<Draft>) {
        self.has_changes_to_write = true;
        self.queue.unsaved().drafts.insert(id, draft);
    }

    /// Writes what is waiting, on whichever thread calls it, and says whether every draft is on disk.
    pub fn flusher(&self) -> impl FnOnce() -> bool + Send + use<> {
        let queue = Arc::clone(&self.queue);
        move || {
            queue.write();
            queue.unsaved().drafts.is_empty()
        }
    }

    #[cfg(test)]
    pub fn panic_in_the_next_save(&self) {
        self.queue.unsaved().panics = true;
    }

    /// Until the last win is on disk, or has failed to get there.
    pub fn is_writing_a_win(&self) -> bool {
        self.is_writing_a_win
    }

    pub fn keep_win(&mut self, replay: Replay, with_ghosts: bool) {
        Change::won(&replay, with_ghosts).into_iter().for_each(|change| self.record(change));
        self.is_writing_a_win = true;
        self.queue.unsaved().replays.push(replay);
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
        saved.settings = preferences.0.clone();
        saved.queue.unsaved().settings = Some(preferences.0.clone());
        saved.has_changes_to_write = true;
    }
    if let Some(written) = saved.job.as_ref().and_then(Job::take) {
        let written = written.unwrap_or_default();
        saved.job = None;
        if saved.is_writing_a_win && !saved.has_changes_to_write {
            saved.is_writing_a_win = false;
            awake.redraw();
        }
        let troubles: Vec<Words> = written.iter().map(Explain::explain).collect();
        troubles
            .iter()
            .filter(|trouble| !saved.troubles.contains(trouble))
            .for_each(|trouble| notices.warn(trouble.clone()));
        saved.troubles = troubles;
    }
    if saved.job.is_none() && std::mem::take(&mut saved.has_changes_to_write) {
        let queue = Arc::clone(&saved.queue);
        saved.job = Some(jobs.start(move |_| queue.write()));
    }
}
