//! Keeps progress, settings, replays and drafts stored, off the frame.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Level, Replay};
use marble_store::{Change, DataFolder, Progress, ProgressKeeper, Settings, StoreError};

use super::save_queue::{Kept, SaveQueue, Troubles};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::locale::{Explain, Words, say};
use crate::platform::host::Host;
use crate::platform::jobs::{Job, Jobs};
use crate::ui::file_queue::{go_on_off_the_frame, in_turn};
use crate::ui::notices::Notices;

pub fn plugin(app: &mut App) {
    let data = app.world().resource::<Data>().0.clone();
    let ((mut keeper, of_progress), (settings, of_settings)) =
        (ProgressKeeper::open(data.clone()), data.load_settings());
    // First, so that any trouble is told in the chosen language.
    app.insert_resource(Preferences(settings.clone())).add_plugins(super::language::plugin);
    let troubles = [(Kept::Progress, of_progress), (Kept::Settings, of_settings)];
    let troubles = troubles.into_iter().filter_map(|(kept, error)| Some((kept, error?))).collect();
    let mut told = Told::default();
    told.tell(troubles, &mut app.world_mut().resource_mut::<Notices>());
    // A tab is closed without a last frame in which to do it.
    if !app.world().resource::<Host>().can.quit {
        _ = keeper.gather();
    }
    let progress = keeper.progress().clone();
    let queue = Arc::new(SaveQueue::new(data.clone(), keeper));
    app.world().resource::<Jobs>().start_unattended(move || data.tidy());
    app.insert_resource(Saved {
        progress,
        revision: 0,
        settings,
        queue,
        is_writing_a_win: false,
        job: None,
        told,
        is_abandoned: false,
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
    job: Option<Job>,
    told: Told,
    is_abandoned: bool,
}

/// The troubles of the last write, which are not to be told again after every move.
#[derive(Default)]
struct Told {
    troubles: Vec<Words>,
    /// A fault that the player knows to stop everything from being saved.
    lasting_fault: Option<&'static str>,
}

impl Told {
    fn tell(&mut self, mut troubles: Troubles, notices: &mut Notices) {
        troubles.sort_by_key(|&(kept, _)| kept);
        let words = |(kept, error): &(Kept, StoreError)| match (error, kept, error.explain()) {
            (
                StoreError::Damaged { .. }
                | StoreError::Restored(_)
                | StoreError::UnknownSettings(_),
                _,
                news,
            ) => news,
            (_, Kept::Progress, cause) => say!("progress-not-saved", cause = cause),
            (_, Kept::Draft, cause) => say!("draft-not-saved", cause = cause),
            (_, Kept::Settings, cause) => say!("settings-not-saved", cause = cause),
        };
        let troubles = Vec::from_iter(troubles.iter().map(words));
        let is_known = |it: &Words| {
            self.troubles.contains(it) || it.fault().is_some() && it.fault() == self.lasting_fault
        };
        troubles
            .iter()
            .filter(|it| !is_known(it))
            .for_each(|it| notices.warn_unless_told(it.clone()));
        self.troubles = troubles;
    }
}

impl Saved {
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// A counter that goes up with each change to the progress.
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

    /// True until the last win is on disk, or has failed to get there.
    pub fn is_writing_a_win(&self) -> bool {
        self.is_writing_a_win
    }

    /// Whether a failed write has left a win, a game or a draft behind. It does not wait for the writer.
    pub fn is_work_at_risk(&self) -> bool {
        !self.told.troubles.is_empty() && self.queue.may_have_unwritten_work()
    }

    /// Records that the player has been told that `cause` stops everything from being stored.
    pub fn note_lasting_fault(&mut self, cause: &Words) {
        self.told.lasting_fault = cause.fault();
    }

    /// Moves of the level's board are on the screen, so its next win is helped.
    pub fn note_shown(&mut self, level: &Level) {
        if !self.progress.was_shown(level) {
            self.record(Change::shown(level));
        }
    }

    pub fn keep_win(&mut self, replay: Replay, is_helped: bool) {
        Change::won(&replay, is_helped).into_iter().for_each(|change| self.record(change));
        self.is_writing_a_win = true;
        self.queue.put_replay(replay);
    }

    /// Shows in this game what [`SaveQueue::merge_progress`] stores, even if it cannot be stored.
    pub fn merge(&mut self, other: &Progress) {
        self.revision += 1;
        self.progress.merge(other);
    }

    /// Follows [`SaveQueue::start_afresh`].
    pub fn forget_progress(&mut self) {
        self.revision += 1;
        self.progress = default();
    }

    /// Lets the game end without waiting for a storage that does not answer.
    pub fn abandon(&mut self) {
        self.is_abandoned = true;
    }
}

/// Quitting waits for what is being written, and writes the rest.
impl Drop for Saved {
    fn drop(&mut self) {
        if !self.is_abandoned {
            self.queue.finish();
        }
    }
}

fn write_behind(
    mut saved: ResMut<Saved>,
    preferences: Res<Preferences>,
    jobs: Res<Jobs>,
    mut awake: ResMut<Awake>,
) {
    let saved = &mut *saved;
    if saved.settings != preferences.0 {
        let before = std::mem::replace(&mut saved.settings, preferences.0.clone());
        saved.queue.put_settings(before, preferences.0.clone());
    }

    if saved.job.is_none() && saved.queue.has_news() {
        let queue = Arc::clone(&saved.queue);
        saved.job = Some(jobs.start(
            move |_| queue.write(),
            |troubles, world| {
                world.resource_scope(|world, mut saved: Mut<Saved>| {
                    saved.job = None;
                    saved
                        .told
                        .tell(troubles.unwrap_or_default(), &mut world.resource_mut::<Notices>());
                })
            },
        ));
    } else if saved.job.is_none() && std::mem::take(&mut saved.is_writing_a_win) {
        awake.redraw();
    }
}

/// Runs `work` off the frame, as a step of the file queue, and then `then` with its result.
pub fn with_files<T: Send + 'static>(
    commands: &mut Commands,
    work: impl FnOnce(&SaveQueue) -> T + Send + Sync + 'static,
    then: impl FnOnce(T, &mut Commands) + Send + Sync + 'static,
) {
    in_turn(commands, |world| {
        let queue = Arc::clone(world.resource::<Saved>().queue());
        go_on_off_the_frame(
            world,
            move || work(&queue),
            |result, world| then(result, &mut world.commands()),
        );
    });
}
