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

    /// The fewest moves that win, at the start and after each move that has been judged. None where
    /// there is no win, or it is not known.
    pub fn moves_left(&self, par: Option<u32>) -> Vec<Option<u32>> {
        let after = self.marks.iter().scan(par, |left, mark| {
            *left = match *mark {
                Mark::Optimal => left.map(|left| left.saturating_sub(1)),
                Mark::Wasteful { by, .. } => left.map(|left| left + by - 1),
                _ => None,
            };
            Some(*left)
        });
        [par].into_iter().chain(after).collect()
    }

    /// The first mistake after the move at `index`, or else the first of all.
    pub fn mistake_after(&self, index: usize) -> Option<usize> {
        let mut mistakes = (0..self.marks.len()).filter(|&it| self.marks[it].better().is_some());
        mistakes.clone().find(|&it| it > index).or_else(|| mistakes.next())
    }

    /// Moves count from 0.
    pub fn mark(&self, index: usize) -> Option<Mark> {
        self.marks.get(index).copied()
    }
}
