//! Keeps progress, settings, replays and drafts on disk, off the frame.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use bevy::prelude::*;
use marble_core::Replay;
use marble_store::{Change, DataFolder, Draft, Progress, Settings, StoreError};

use crate::idle::Awake;
use crate::jobs::{Job, Jobs};
use crate::notices::Notices;
use crate::phase::Phase;

pub fn plugin(app: &mut App) {
    let folder = app.world().resource::<Data>().0.clone();
    let ((progress, of_progress), (settings, of_settings)) =
        (folder.load_progress(), folder.load_settings());
    let troubles: Vec<String> =
        [of_progress, of_settings].iter().flatten().map(ToString::to_string).collect();
    troubles.iter().for_each(|trouble| app.world_mut().resource_mut::<Notices>().warn(trouble));
    let desk = Arc::new(Desk { folder, unsaved: Mutex::default(), writing: Mutex::default() });
    app.insert_resource(Saved {
        progress,
        settings: settings.clone(),
        desk,
        has_news: false,
        is_writing_a_win: false,
        job: None,
        troubles,
    })
    .insert_resource(Preferences(settings))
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
    desk: Arc<Desk>,
    has_news: bool,
    is_writing_a_win: bool,
    job: Option<Job<Written>>,
    /// Already told, and not to be told again after every move.
    troubles: Vec<String>,
}

/// What could not be written stays here, and is tried again with the next change.
#[derive(Default)]
struct Unsaved {
    changes: Vec<Change>,
    replays: Vec<Replay>,
    settings: Option<Settings>,
    /// None removes a draft.
    drafts: HashMap<u64, Option<Draft>>,
}

struct Desk {
    folder: DataFolder,
    unsaved: Mutex<Unsaved>,
    writing: Mutex<()>,
}

#[derive(Default)]
struct Written {
    /// The file as it now stands, with what any other copy of the game has added.
    progress: Option<Progress>,
    troubles: Vec<StoreError>,
}

impl Saved {
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn record(&mut self, change: Change) {
        self.progress.apply(&change);
        self.has_news = true;
        let mut unsaved = self.desk.unsaved();
        unsaved.changes.retain(|earlier| !change.supersedes(earlier));
        unsaved.changes.push(change);
    }

    pub fn keep_draft(&mut self, id: u64, draft: Option<Draft>) {
        self.has_news = true;
        self.desk.unsaved().drafts.insert(id, draft);
    }

    /// Writes what is waiting, on whichever thread calls it, and says whether every draft is on disk.
    pub fn flusher(&self) -> impl FnOnce() -> bool + Send + use<> {
        let desk = Arc::clone(&self.desk);
        move || {
            desk.write();
            desk.unsaved().drafts.is_empty()
        }
    }

    /// Until the last win is on disk, or has failed to get there.
    pub fn is_writing_a_win(&self) -> bool {
        self.is_writing_a_win
    }

    pub fn keep_win(&mut self, replay: Replay, with_ghosts: bool) {
        Change::won(&replay, with_ghosts).into_iter().for_each(|change| self.record(change));
        self.is_writing_a_win = true;
        self.desk.unsaved().replays.push(replay);
    }
}

/// Quitting waits for what is being written, and writes the rest.
impl Drop for Saved {
    fn drop(&mut self) {
        self.desk.write();
    }
}

impl Desk {
    fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    fn write(&self) -> Written {
        let _one_writer = self.writing.lock();
        let mut left = std::mem::take(&mut *self.unsaved());
        let mut written = Written::default();
        if !left.changes.is_empty() {
            match self.folder.update_progress(&left.changes) {
                Ok((progress, damage)) => {
                    left.changes.clear();
                    written = Written {
                        progress: Some(progress),
                        troubles: damage.into_iter().collect(),
                    };
                }
                Err(error) => written.troubles.push(error),
            }
        }
        left.replays.retain(|replay| {
            self.folder
                .save_replay(replay)
                .map_err(|error| written.troubles.push(error.into()))
                .is_err()
        });
        left.settings.take_if(|settings| {
            let saved = self.folder.save_settings(settings);
            let is_saved = saved.is_ok();
            written.troubles.extend(saved.unwrap_or_else(Some));
            is_saved
        });
        left.drafts.retain(|&id, draft| {
            self.folder
                .save_draft(id, draft.as_ref())
                .map_err(|error| written.troubles.push(error.into()))
                .is_err()
        });
        let mut unsaved = self.unsaved();
        left.drafts.extend(unsaved.drafts.drain());
        unsaved.drafts = left.drafts;
        unsaved.changes.splice(..0, left.changes);
        unsaved.replays.splice(..0, left.replays);
        unsaved.settings = unsaved.settings.take().or(left.settings);
        written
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
        saved.desk.unsaved().settings = Some(preferences.0.clone());
        saved.has_news = true;
    }
    if let Some(written) = saved.job.as_ref().and_then(Job::take) {
        saved.job = None;
        if saved.is_writing_a_win && !saved.has_news {
            saved.is_writing_a_win = false;
            awake.redraw();
        }
        if let Some(mut progress) = written.progress {
            saved.desk.unsaved().changes.iter().for_each(|change| progress.apply(change));
            saved.progress = progress;
        }
        let troubles: Vec<String> = written.troubles.iter().map(ToString::to_string).collect();
        troubles
            .iter()
            .filter(|trouble| !saved.troubles.contains(trouble))
            .for_each(|trouble| notices.warn(trouble));
        saved.troubles = troubles;
    }
    if saved.job.is_none() && std::mem::take(&mut saved.has_news) {
        let desk = Arc::clone(&saved.desk);
        saved.job = Some(jobs.start(move |_| desk.write()));
    }
}
