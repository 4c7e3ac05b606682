//! Work off the frame: questions for `marble-work`, and reading and writing.

use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::tasks::futures_lite::FutureExt;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use marble_core::Control;
use marble_work::Question;

use super::machine::work;
pub use super::machine::work::export_picture;
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::locale::Language;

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

/// Where a desktop runs a job.
pub enum Place {
    /// Reading, writing and the system's dialogs may never end, and must not hold up a save.
    Apart,
    InThePool,
}

/// The work panicked or lost its worker. The player is told so, unless it had been cancelled.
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
    /// For reading and writing.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(Control) -> T + Send + 'static,
    ) -> Job<T> {
        self.start_async(async |control| work(control))
    }

    /// For what a browser does only in its own time, such as choosing a file.
    pub fn start_async<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(Control) -> T + Send + 'static,
    ) -> Job<T> {
        self.run(Place::Apart, async |control| Ok(work(control).await))
    }

    /// For a question that has one reply.
    pub fn ask<Q: Question>(&self, question: Q) -> Job<Q::Reply> {
        self.ask_then(question, |reply| reply)
    }

    /// `then` is to be quick.
    pub fn ask_then<Q: Question, T: Send + 'static>(
        &self,
        question: Q,
        then: impl FnOnce(Q::Reply) -> T + Send + 'static,
    ) -> Job<T> {
        self.run(Place::InThePool, async |control| {
            let last = Mutex::new(None);
            work::ask(question, &control, &|reply| {
                _ = last.lock().map(|mut last| *last = Some(reply))
            })
            .await?;
            last.into_inner().ok().flatten().map(then).ok_or(Failed)
        })
    }

    /// For a question that has many.
    pub fn stream<Q: Question>(&self, question: Q) -> Stream<Q::Reply> {
        let arrived: Arc<Mutex<Vec<Q::Reply>>> = Arc::default();
        let outbox = Arc::clone(&arrived);
        let hand_over = move |reply| _ = outbox.lock().map(|mut outbox| outbox.push(reply));
        let job = self.run(Place::InThePool, async move |control| {
            work::ask(question, &control, &hand_over).await
        });
        Stream { arrived, job, last_taken: Instant::now() }
    }

    /// The game is woken when it is done.
    fn run<T: Send + 'static>(
        &self,
        place: Place,
        work: impl AsyncFnOnce(Control) -> Result<T, Failed> + Send + 'static,
    ) -> Job<T> {
        let job = Job {
            result: Arc::default(),
            control: Control::default(),
            reported: Mutex::new((Instant::now(), 0)),
        };
        let (result, control, jobs) = (Arc::clone(&job.result), job.control.clone(), self.clone());
        let language = Language::current();
        self.running.fetch_add(1, Ordering::SeqCst);
        work::spawn(place, async move || {
            // In a browser this is the game's own thread, which may have changed language since.
            if !super::IN_BROWSER {
                language.choose();
            }
            let value =
                AssertUnwindSafe(work(control.clone())).catch_unwind().await.unwrap_or(Err(Failed));
            jobs.has_failed.fetch_or(value.is_err() && !control.is_cancelled(), Ordering::SeqCst);
            if let Ok(mut result) = result.lock() {
                *result = Some(value);
            }
            jobs.running.fetch_sub(1, Ordering::SeqCst);
            jobs.wake();
        });
        job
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
    /// Asks the work to stop soon. Its result still comes.
    pub fn cancel(&self) {
        self.control.cancel();
    }

    /// How far work is that knows its end, or 0.
    pub fn percent(&self) -> u8 {
        self.control.percent()
    }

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
