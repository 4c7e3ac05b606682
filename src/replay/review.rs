//! The marks of a replay's moves, as they come in from the solver.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use marble_core::{Mark, Replay};

use crate::ghosts::solver;
use crate::jobs::{Job, Jobs};

/// A long analysis shows what it has this often.
const REPORT_EVERY: Duration = Duration::from_millis(200);

pub(super) struct Review {
    marks: Vec<Mark>,
    arrived: Arc<Mutex<Vec<Mark>>>,
    _job: Job<()>,
}

impl Review {
    pub fn begin(replay: &Replay, jobs: &Jobs) -> Self {
        let arrived: Arc<Mutex<Vec<Mark>>> = Arc::default();
        let (replay, outbox, waker) = (replay.clone(), Arc::clone(&arrived), jobs.clone());
        let job = jobs.start(move |control| {
            let mut reported = Instant::now();
            for mark in
                solver(control.clone()).review(&replay).take_while(|_| !control.is_cancelled())
            {
                outbox.lock().into_iter().for_each(|mut outbox| outbox.push(mark));
                if reported.elapsed() > REPORT_EVERY {
                    reported = Instant::now();
                    waker.wake();
                }
            }
        });
        Self { marks: Vec::new(), arrived, _job: job }
    }

    pub fn catch_up(&mut self) {
        self.arrived.lock().into_iter().for_each(|mut arrived| self.marks.append(&mut arrived));
    }

    /// For the first moves, or all of them once the analysis is done.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Moves count from 0.
    pub fn mark(&self, index: usize) -> Option<Mark> {
        self.marks.get(index).copied()
    }
}
