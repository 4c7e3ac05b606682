//! Work off the frame.
//!
//! Each job has its own thread. Bevy's pool for long work has one thread on a small machine, where
//! a heavy search would hold up a save.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use marble_core::Control;

use super::idle::Awake;
use super::phase::Phase;

/// Long work shows how far it is this often. Doing so in every frame would take a core from it.
const REPORT_EVERY: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let wake = move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    app.insert_resource(Jobs {
        wake: Arc::new(wake),
        running: Arc::default(),
        has_failed: Arc::default(),
    })
    .add_systems(Update, keep_watch.in_set(Phase::Presentation));
}

fn keep_watch(jobs: Res<Jobs>, mut awake: ResMut<Awake>) {
    if jobs.are_running() {
        awake.wake_in(REPORT_EVERY);
    }
}

#[derive(Resource, Clone)]
pub struct Jobs {
    wake: Arc<dyn Fn() + Send + Sync>,
    running: Arc<AtomicUsize>,
    has_failed: Arc<AtomicBool>,
}

/// The work panicked. The player is told so, whichever job it was.
#[derive(Debug)]
pub struct Failed;

/// The result of some work, once there is one. Dropping it cancels the work.
pub struct Job<T> {
    result: Arc<Mutex<Option<Result<T, Failed>>>>,
    control: Control,
    /// The last figure that [`Job::positions`] gave, and when.
    reported: Mutex<(Instant, u64)>,
}

/// The results of some work, as they come. Dropping it cancels the work.
pub struct Stream<T> {
    arrived: Arc<Mutex<Vec<T>>>,
    job: Job<()>,
    last_taken: Instant,
}

impl Jobs {
    /// Runs `work`, and wakes the game when it is done.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(Control) -> T + Send + 'static,
    ) -> Job<T> {
        let job = Job {
            result: Arc::default(),
            control: Control::default(),
            reported: Mutex::new((Instant::now(), 0)),
        };
        let (result, control, jobs) = (Arc::clone(&job.result), job.control.clone(), self.clone());
        self.running.fetch_add(1, Ordering::SeqCst);
        std::thread::spawn(move || {
            let value = catch_unwind(AssertUnwindSafe(|| work(control))).map_err(|_| Failed);
            jobs.has_failed.fetch_or(value.is_err(), Ordering::SeqCst);
            if let Ok(mut result) = result.lock() {
                *result = Some(value);
            }
            jobs.running.fetch_sub(1, Ordering::SeqCst);
            jobs.wake();
        });
        job
    }

    /// Runs `work`, which hands over each result as it has it.
    pub fn stream<T: Send + 'static>(
        &self,
        work: impl FnOnce(Control, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Stream<T> {
        let arrived: Arc<Mutex<Vec<T>>> = Arc::default();
        let outbox = Arc::clone(&arrived);
        let hand_over = move |result: T| _ = outbox.lock().map(|mut outbox| outbox.push(result));
        let job = self.start(move |control| work(control, &hand_over));
        Stream { arrived, job, last_taken: Instant::now() }
    }

    /// For work that may never end, and so does not count as running.
    pub fn start_waiting<T: Send + 'static>(
        &self,
        work: impl FnOnce(Control) -> T + Send + 'static,
    ) -> Job<T> {
        Self { running: Arc::default(), ..self.clone() }.start(work)
    }

    /// Whether any work has panicked since this was last asked.
    pub fn take_failure(&self) -> bool {
        self.has_failed.swap(false, Ordering::SeqCst)
    }

    /// Asks for a frame, from any thread.
    pub fn wake(&self) {
        (self.wake)();
    }

    pub fn are_running(&self) -> bool {
        self.running.load(Ordering::SeqCst) > 0
    }
}

impl<T> Job<T> {
    /// The result, the first time that it is asked for after the work has ended.
    pub fn take(&self) -> Option<Result<T, Failed>> {
        self.result.lock().ok()?.take()
    }

    /// How many the solver has looked at. None while the work is young.
    pub fn positions(&self) -> Option<u64> {
        let mut reported = self.reported.lock().ok()?;
        if reported.0.elapsed() >= REPORT_EVERY {
            *reported = (Instant::now(), self.control.progress());
        }
        Some(reported.1).filter(|&positions| positions > 0)
    }
}

impl<T> Stream<T> {
    /// What has come since the last batch. Until the work ends, batches are far apart.
    pub fn take(&mut self) -> Vec<T> {
        if self.job.take().is_none() && self.last_taken.elapsed() < REPORT_EVERY {
            return Vec::new();
        }
        self.last_taken = Instant::now();
        self.arrived.lock().map_or(Vec::new(), |mut arrived| std::mem::take(&mut arrived))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
