//! The one way to run slow work off the frame, with a callback for its result.
//!
//! Whoever starts the work keeps its [`Job`]. Dropping that cancels the work and its callback.

use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::ecs::component::Mutable;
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

/// Long work shows how far it is this often. Doing so in every frame would take a core from it.
const REPORT_EVERY: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let wake = move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    app.insert_resource(Jobs { wake: Arc::new(wake), shared: Arc::default() }).add_systems(
        Update,
        (deliver.in_set(Phase::Replies), wake_for_reports.in_set(Phase::Presentation)),
    );
}

#[derive(Resource, Clone)]
pub struct Jobs {
    wake: Arc<dyn Fn() + Send + Sync>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    running: AtomicUsize,
    has_failed: AtomicBool,
    /// In the order in which their work was started.
    undelivered: Mutex<Vec<(Arc<JobState>, Delivery)>>,
}

/// Hands over what a job has for the game so far. It is told whether the work has ended.
type Delivery = Box<dyn FnMut(&mut World, bool) + Send>;

#[derive(Default)]
struct JobState {
    control: Control,
    has_ended: AtomicBool,
    is_dropped: AtomicBool,
}

/// Where a desktop runs a job.
pub enum Runner {
    /// Reading, writing and the system's dialogs may never end, and must not hold up other work.
    OwnThread,
    Pool,
}

/// The work panicked or lost its worker. The player is told so, unless it had been cancelled.
#[derive(Debug)]
pub struct Failed;

/// The callback for a job's result. It runs on the frame, in [`Phase::Replies`].
pub trait Then<T>: FnOnce(Result<T, Failed>, &mut World) + Send + 'static {}

impl<T, F: FnOnce(Result<T, Failed>, &mut World) + Send + 'static> Then<T> for F {}

/// Makes a callback that updates one resource with a job's result.
pub fn updating<R: Resource<Mutability = Mutable>, T>(
    change: impl Fn(&mut R, T) + Send + 'static,
) -> impl Fn(T, &mut World) + Send + 'static {
    move |result, world| {
        if let Some(mut resource) = world.get_resource_mut::<R>() {
            change(&mut resource, result);
        }
    }
}

/// Work that is under way, or has been.
#[must_use = "dropping it cancels the work"]
pub struct Job {
    state: Arc<JobState>,
    /// The last figure that [`Job::positions`] gave, and when.
    reported: Mutex<(Instant, u64)>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Jobs {
    /// Starts a job that reads or writes files.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(Control) -> T + Send + 'static,
        then: impl Then<T>,
    ) -> Job {
        self.start_async(async |control| work(control), then)
    }

    /// Starts an async job, for what a browser does only asynchronously, such as choosing a file.
    pub fn start_async<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(Control) -> T + Send + 'static,
        then: impl Then<T>,
    ) -> Job {
        let (result, delivery) = delivering_once(then);
        self.run(Runner::OwnThread, delivery, async move |control| {
            let value = work(control).await;
            *locked(&result) = Some(value);
            Ok(())
        })
    }

    /// Starts reading or writing that has no owner and no callback.
    pub fn start_unattended(&self, work: impl FnOnce() + Send + 'static) {
        drop(self.start(|_| work(), |_, _| {}));
    }

    /// For a question that has one reply.
    pub fn ask<Q: Question>(&self, question: Q, then: impl Then<Q::Reply>) -> Job {
        let (result, delivery) = delivering_once(then);
        self.run(Runner::Pool, delivery, async move |control| {
            work::ask(question, &control, &|reply| *locked(&result) = Some(reply)).await
        })
    }

    /// For a question that has many replies. `then` gets them in batches, as they come.
    pub fn stream<Q: Question>(
        &self,
        question: Q,
        then: impl Fn(Vec<Q::Reply>, &mut World) + Send + 'static,
    ) -> Job {
        let arrived: Arc<Mutex<Vec<Q::Reply>>> = Arc::default();
        let (outbox, mut last_batch) = (Arc::clone(&arrived), Instant::now());
        let delivery = Box::new(move |world: &mut World, has_ended| {
            if (has_ended || last_batch.elapsed() >= REPORT_EVERY) && !locked(&arrived).is_empty() {
                last_batch = Instant::now();
                let batch = std::mem::take(&mut *locked(&arrived));
                then(batch, world);
                world.resource_mut::<Awake>().redraw();
            }
        });
        self.run(Runner::Pool, delivery, async move |control| {
            work::ask(question, &control, &|reply| locked(&outbox).push(reply)).await
        })
    }

    fn run(
        &self,
        runner: Runner,
        delivery: Delivery,
        work: impl AsyncFnOnce(Control) -> Result<(), Failed> + Send + 'static,
    ) -> Job {
        let job = Job { state: Arc::default(), reported: Mutex::new((Instant::now(), 0)) };
        let (state, jobs) = (Arc::clone(&job.state), self.clone());
        locked(&self.shared.undelivered).push((Arc::clone(&state), delivery));
        self.shared.running.fetch_add(1, Ordering::SeqCst);
        work::spawn(runner, async move || {
            let ending = AssertUnwindSafe(work(state.control.clone())).catch_unwind().await;
            let has_failed = !matches!(ending, Ok(Ok(()))) && !state.control.is_cancelled();
            jobs.shared.has_failed.fetch_or(has_failed, Ordering::SeqCst);
            state.has_ended.store(true, Ordering::SeqCst);
            jobs.shared.running.fetch_sub(1, Ordering::SeqCst);
            jobs.wake();
        });
        job
    }

    /// Whether any work has panicked since this was last asked.
    pub fn take_failure(&self) -> bool {
        self.shared.has_failed.swap(false, Ordering::SeqCst)
    }

    /// Asks for a frame, from any thread.
    pub fn wake(&self) {
        (self.wake)();
    }

    pub fn are_running(&self) -> bool {
        self.shared.running.load(Ordering::SeqCst) > 0
    }
}

/// Where the work puts its result, and what hands that to `then` once the work has ended.
fn delivering_once<T: Send + 'static>(then: impl Then<T>) -> (Arc<Mutex<Option<T>>>, Delivery) {
    let (result, mut then) = (Arc::<Mutex<Option<T>>>::default(), Some(then));
    let inbox = Arc::clone(&result);
    let delivery = move |world: &mut World, has_ended: bool| {
        if let Some(then) = then.take_if(|_| has_ended) {
            let result = locked(&inbox).take();
            then(result.ok_or(Failed), world);
            world.resource_mut::<Awake>().redraw();
        }
    };
    (result, Box::new(delivery))
}

pub fn deliver(world: &mut World) {
    let shared = Arc::clone(&world.resource::<Jobs>().shared);
    // A callback may start another job, so the list is not locked while callbacks run.
    let mut undelivered = std::mem::take(&mut *locked(&shared.undelivered));
    undelivered.retain_mut(|(state, delivery)| {
        if state.is_dropped.load(Ordering::SeqCst) {
            return false;
        }
        let has_ended = state.has_ended.load(Ordering::SeqCst);
        delivery(world, has_ended);
        world.flush();
        !has_ended
    });
    locked(&shared.undelivered).splice(..0, undelivered);
}

fn wake_for_reports(jobs: Res<Jobs>, mut awake: ResMut<Awake>) {
    if jobs.are_running() {
        awake.wake_in(REPORT_EVERY);
    }
}

impl Job {
    /// Asks the work to stop soon. Its callback still runs.
    pub fn cancel(&self) {
        self.state.control.cancel();
    }

    #[cfg(test)]
    pub fn has_ended(&self) -> bool {
        self.state.has_ended.load(Ordering::SeqCst)
    }

    /// The progress in percent, or 0 for work whose length is unknown.
    pub fn percent(&self) -> u8 {
        self.state.control.percent()
    }

    /// How many positions the solver has looked at. None in its first moments.
    pub fn positions(&self) -> Option<u64> {
        let mut reported = locked(&self.reported);
        if reported.0.elapsed() >= REPORT_EVERY {
            *reported = (Instant::now(), self.state.control.progress());
        }
        Some(reported.1).filter(|&positions| positions > 0)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.state.is_dropped.store(true, Ordering::SeqCst);
        self.cancel();
    }
}
