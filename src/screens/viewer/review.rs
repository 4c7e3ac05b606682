//! The marks of a replay's moves, as they come in from the solver.

use marble_core::{Mark, Replay};

use crate::engine::jobs::{Jobs, Stream, solver};

pub(super) struct Review {
    marks: Vec<Mark>,
    coming: Stream<Mark>,
}

impl Review {
    pub fn begin(replay: &Replay, jobs: &Jobs) -> Self {
        let replay = replay.clone();
        let coming = jobs.stream(move |control, hand_over| {
            let mut solver = solver(control.clone());
            solver.review(&replay).take_while(|_| !control.is_cancelled()).for_each(hand_over);
        });
        Self { marks: Vec::new(), coming }
    }

    pub fn catch_up(&mut self) {
        self.marks.extend(self.coming.take());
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
