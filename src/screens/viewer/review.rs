//! The marks of a replay's moves, as they come in from the solver.

use marble_core::{Mark, Replay};

use super::Viewer;
use crate::model::advice::Outlook;
use crate::platform::jobs::{Job, Jobs, updating};

#[derive(Default)]
pub(super) struct Review {
    marks: Vec<Mark>,
    coming: Option<Job>,
    /// To go on with the next move where the solver gives up on one.
    pub is_insisted_on: bool,
}

impl Review {
    pub fn insist(&mut self) {
        *self = Self { is_insisted_on: true, ..Self::default() };
    }

    /// Whether moves were left unjudged that could be tried.
    pub fn has_stopped(&self) -> bool {
        !self.is_insisted_on && self.marks.last() == Some(&Mark::Unknown)
    }

    /// It begins once the solver has answered for the start.
    pub fn catch_up(&mut self, replay: &Replay, at_start: Outlook, jobs: &Jobs) {
        match (&self.coming, at_start) {
            (Some(_), _) | (None, Outlook::Thinking) => {}
            (None, Outlook::GaveUp) if !self.is_insisted_on => {
                self.marks.resize(replay.moves().len(), Mark::Unknown)
            }
            (None, _) => {
                let question =
                    marble_work::Review { replay: replay.clone(), insists: self.is_insisted_on };
                let keep = updating(|viewer: &mut Viewer, marks: Vec<Mark>| {
                    viewer.review.marks.extend(marks)
                });
                self.coming = Some(jobs.stream(question, keep));
            }
        }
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
