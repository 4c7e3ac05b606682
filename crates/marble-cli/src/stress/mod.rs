//! Looking for a small board on which someone's program is wrong.

mod cases;
mod judge_board;
mod misreadings;
mod program;
mod shrinking;

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use marble_core::{Board, Direction, Solver};
use rayon::prelude::*;

use crate::exit::Failure;
use crate::problem::Problem;
pub use cases::cases;
use judge_board::JudgeBoard;
pub use misreadings::Fault;
pub use program::{Ending, Program, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    TimeOut,
    EndlessOutput,
}

/// One run of the program.
#[derive(Clone)]
pub struct Trial {
    layout: JudgeBoard,
    pub board: Board,
    /// A shortest one, within the problem's limit.
    pub route: Option<Vec<Direction>>,
    pub run: Run,
    pub verdict: Verdict,
}

pub struct Finding {
    pub failure: Trial,
    pub fault: Option<Fault>,
    /// If not, the fault is hardly in the puzzle.
    pub was_ever_right: bool,
}

pub struct Examination<'a> {
    pub problem: Problem,
    pub program: Program<'a>,
    pub runs: AtomicUsize,
    pub is_shrinking: AtomicBool,
}

impl Examination<'_> {
    /// The same on any number of cores. None if the program is right on all of `cases`.
    pub fn find_failure(&self, cases: &[JudgeBoard]) -> Result<Option<Finding>, Failure> {
        // Wrong answers go on being collected, since they tell what the fault is.
        let mut trials = self.try_until(cases, |verdict| {
            ![Verdict::Passed, Verdict::WrongAnswer].contains(&verdict)
        })?;
        let Some(mut failure) = trials.iter().find(|it| it.verdict != Verdict::Passed).cloned()
        else {
            return Ok(None);
        };
        self.is_shrinking.store(true, Relaxed);
        loop {
            let smaller = self.try_until(&shrinking::smaller_than(&failure.layout), |verdict| {
                verdict == failure.verdict
            })?;
            let still_fails = smaller.last().filter(|it| it.verdict == failure.verdict).cloned();
            trials.extend(smaller);
            match still_fails {
                Some(trial) => failure = trial,
                None => {
                    return Ok(Some(Finding {
                        failure,
                        fault: misreadings::explain(self.problem, &trials),
                        was_ever_right: trials.iter().any(|it| it.verdict == Verdict::Passed),
                    }));
                }
            }
        }
    }

    /// The trials of `layouts`, in their order, through the first whose verdict `is_last`.
    fn try_until(
        &self,
        layouts: &[JudgeBoard],
        is_last: impl Fn(Verdict) -> bool + Sync,
    ) -> Result<Vec<Trial>, Failure> {
        let (is_over, trials) = (AtomicBool::new(false), Mutex::new(Vec::new()));
        layouts
            .iter()
            .enumerate()
            .take_while(|_| !is_over.load(Relaxed))
            .par_bridge()
            .try_for_each(|(place, layout)| {
                let trial = self.trial(layout)?;
                is_over.fetch_or(is_last(trial.verdict), Relaxed);
                trials
                    .lock()
                    .into_iter()
                    .for_each(|mut trials| trials.push((place, trial.clone())));
                Ok::<(), Failure>(())
            })?;
        let mut trials = trials.into_inner().unwrap_or_default();
        trials.sort_by_key(|(place, _)| *place);
        let count = trials
            .iter()
            .position(|(_, trial)| is_last(trial.verdict))
            .map_or(trials.len(), |last| last + 1);
        Ok(trials.into_iter().take(count).map(|(_, trial)| trial).collect())
    }

    fn trial(&self, layout: &JudgeBoard) -> Result<Trial, Failure> {
        let board = layout.board().map_err(Failure::bad_input)?;
        let route = Solver::new()
            .route_within(&board, board.start(), self.problem.most_moves())
            .map_err(Failure::bad_input)?;
        let run = self.program.run(&board.to_text().map_err(Failure::bad_input)?)?;
        let verdict = match run.ending {
            Ending::TimedOut => Verdict::TimeOut,
            Ending::EndlessOutput => Verdict::EndlessOutput,
            Ending::Exited(status) if !status.success() => Verdict::Crash,
            Ending::Exited(_) if self.problem.accepts(&board, route.as_deref(), &run.output) => {
                Verdict::Passed
            }
            Ending::Exited(_) => Verdict::WrongAnswer,
        };
        self.runs.fetch_add(1, Relaxed);
        Ok(Trial { layout: layout.clone(), board, route, run, verdict })
    }
}
