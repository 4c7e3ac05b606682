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
use marble_core::{Control, Solver};

/// For each of up to three searches at once.
const SEARCH_MEMORY: usize = 256 << 20;
/// Long work that has results to show asks for a frame this often.
const REPORT_EVERY: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let wake = move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    app.insert_resource(Jobs {
        wake: Arc::new(wake),
        running: Arc::default(),
        has_failed: Arc::default(),
    });
}

/// The solver for a job.
pub fn solver(control: Control) -> Solver {
    Solver::new().with_memory(SEARCH_MEMORY).with_control(control)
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
}

/// The results of some work, as they come. Dropping it cancels the work.
pub struct Stream<T> {
    arrived: Arc<Mutex<Vec<T>>>,
    _job: Job<()>,
}

impl Jobs {
    /// Runs `work`, and wakes the game when it is done.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(Control) -> T + Send + 'static,
    ) -> Job<T> {
        let job = Job { result: Arc::default(), control: Control::default() };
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
        work: impl FnOnce(Control, &mut dyn FnMut(T)) + Send + 'static,
    ) -> Stream<T> {
        let arrived: Arc<Mutex<Vec<T>>> = Arc::default();
        let (outbox, jobs, mut reported) = (Arc::clone(&arrived), self.clone(), Instant::now());
        let mut hand_over = move |result: T| {
            if let Ok(mut outbox) = outbox.lock() {
                outbox.push(result);
            }
            if reported.elapsed() > REPORT_EVERY {
                reported = Instant::now();
                jobs.wake();
            }
        };
        Stream { arrived, _job: self.start(move |control| work(control, &mut hand_over)) }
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

    #[cfg(test)]
    pub fn are_running(&self) -> bool {
        self.running.load(Ordering::SeqCst) > 0
    }
}

impl<T> Job<T> {
    /// The result, the first time that it is asked for after the work has ended.
    pub fn take(&self) -> Option<Result<T, Failed>> {
        self.result.lock().ok()?.take()
    }
}

impl<T> Stream<T> {
    /// What has come since this was last asked.
    pub fn take(&self) -> Vec<T> {
        self.arrived.lock().map_or(Vec::new(), |mut arrived| std::mem::take(&mut arrived))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
