//! Looking for a small board on which someone's program is wrong.

mod cases;
#[cfg(test)]
mod faulty_searches;
mod judge_board;
mod misreadings;
mod program;
mod shrinking;
mod slips;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, RwLock};
use std::time::{Duration, Instant};

use marble_core::{Board, Direction, Solver};
use rayon::prelude::*;

use crate::exit::Failure;
use crate::problem::Problem;
pub use cases::cases;
use judge_board::JudgeBoard;
pub use misreadings::Fault;
pub use program::{Ending, Program, Run};
pub use slips::Slip;

/// How long testing continues after the first failure: half to identify the fault, half to shrink the board.
const TIME_TO_EXPLAIN: Duration = Duration::from_secs(20);
/// The fewest trials from which to draw a conclusion. With fewer, a common pattern could be chance.
const MANY_TRIALS: usize = 10;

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
    case: JudgeBoard,
    pub board: Board,
    /// A shortest route, ignoring the problem's move limit.
    route: Option<Vec<Direction>>,
    pub run: Run,
    pub verdict: Verdict,
}

impl Trial {
    /// A shortest route within the problem's limit.
    pub fn route_for(&self, problem: Problem) -> Option<&[Direction]> {
        self.route.as_deref().filter(|it| it.len() <= problem.most_moves() as usize)
    }
}

pub struct Finding {
    pub failure: Trial,
    pub fault: Option<Fault>,
    /// A mistake in the output, for when no misreading of the rules explains the failure.
    pub slip: Option<Slip>,
    /// Whether the program failed on every one of many boards, which suggests a fault outside
    /// the puzzle's logic.
    pub was_never_right: bool,
}

pub struct Examination<'a> {
    problem: Problem,
    program: Program<'a>,
    pub runs: AtomicUsize,
    pub is_shrinking: AtomicBool,
    first_failure: OnceLock<Instant>,
    /// Runs hold this lock for reading. A run that must have the machine to itself holds it for writing.
    machine: RwLock<()>,
}

impl<'a> Examination<'a> {
    pub fn new(problem: Problem, program: Program<'a>) -> Self {
        Self {
            problem,
            program,
            runs: 0.into(),
            is_shrinking: false.into(),
            first_failure: OnceLock::new(),
            machine: RwLock::new(()),
        }
    }

    /// Finds a board on which the program fails, or None if it passes all `cases`. The result does not depend
    /// on the number of cores, unless the program is slow.
    pub fn find_failure(&self, cases: &[JudgeBoard]) -> Result<Option<Finding>, Failure> {
        // Wrong answers go on being collected, since they tell what the fault is.
        let mut trials = self.try_until(cases, |verdict| {
            ![Verdict::Passed, Verdict::WrongAnswer].contains(&verdict)
        })?;
        let Some(mut failure) = trials.iter().find(|it| it.verdict != Verdict::Passed).cloned()
        else {
            return Ok(None);
        };
        if trials[0].verdict == Verdict::Crash && self.always_crashes(cases)? {
            let slip = Some(Slip::AlwaysCrashes);
            return Ok(Some(Finding { failure, fault: None, slip, was_never_right: true }));
        }
        let was_never_right =
            trials.len() >= MANY_TRIALS && trials.iter().all(|it| it.verdict != Verdict::Passed);
        self.is_shrinking.store(true, Relaxed);
        loop {
            let smaller = self.try_until(&shrinking::smaller_than(&failure.case), |verdict| {
                verdict == failure.verdict
            })?;
            let still_fails = smaller.last().filter(|it| it.verdict == failure.verdict).cloned();
            trials.extend(smaller);
            let Some(trial) = still_fails else { break };
            failure = trial;
        }
        let slip = slips::explain(self.problem, &trials, &failure);
        let fault =
            misreadings::explain(self.problem, &trials).filter(|_| slip != Some(Slip::SameAnswer));
        Ok(Some(Finding {
            failure,
            fault,
            slip: slip.filter(|_| fault.is_none()),
            was_never_right,
        }))
    }

    /// Whether the program crashes on every board of a sample of `cases`, from the smallest to the largest.
    fn always_crashes(&self, cases: &[JudgeBoard]) -> Result<bool, Failure> {
        let spread =
            Vec::from_iter(cases.iter().step_by((cases.len() / MANY_TRIALS).max(1)).cloned());
        let trials = self.try_until(&spread, |verdict| verdict != Verdict::Crash)?;
        Ok(trials.len() >= MANY_TRIALS && trials.iter().all(|it| it.verdict == Verdict::Crash))
    }

    fn has_time(&self) -> bool {
        let allowed =
            if self.is_shrinking.load(Relaxed) { TIME_TO_EXPLAIN } else { TIME_TO_EXPLAIN / 2 };
        self.first_failure.get().is_none_or(|it| it.elapsed() < allowed)
    }

    /// The trials of `cases`, in their order, through the first whose verdict `is_last`.
    fn try_until(
        &self,
        cases: &[JudgeBoard],
        is_last: impl Fn(Verdict) -> bool + Sync,
    ) -> Result<Vec<Trial>, Failure> {
        let (is_over, trials) = (AtomicBool::new(false), Mutex::new(Vec::new()));
        cases
            .iter()
            .enumerate()
            .take_while(|_| !is_over.load(Relaxed) && self.has_time())
            .par_bridge()
            .try_for_each(|(place, case)| {
                let trial = self.trial(case)?;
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

    fn trial(&self, case: &JudgeBoard) -> Result<Trial, Failure> {
        let board = case.board().map_err(Failure::bad_input)?;
        let route = Solver::new().solve(&board).route().map(<[_]>::to_vec);
        let within_the_limit =
            route.as_deref().filter(|it| it.len() <= self.problem.most_moves() as usize);
        let input = board.to_text().map_err(Failure::bad_input)?;
        let sharing = self.machine.read();
        let mut run = self.program.run(&input)?;
        drop(sharing);
        if matches!(run.ending, Ending::TimedOut) {
            // Our other runs may be what slowed it.
            let _alone = self.machine.write();
            run = self.program.run(&input)?;
        }
        let verdict = match run.ending {
            Ending::TimedOut => Verdict::TimeOut,
            Ending::EndlessOutput => Verdict::EndlessOutput,
            Ending::Exited(status) if !status.success() => Verdict::Crash,
            Ending::Exited(_) if self.problem.accepts(&board, within_the_limit, &run.output) => {
                Verdict::Passed
            }
            Ending::Exited(_) => Verdict::WrongAnswer,
        };
        self.runs.fetch_add(1, Relaxed);
        if verdict != Verdict::Passed {
            self.first_failure.get_or_init(Instant::now);
        }
        Ok(Trial { case: case.clone(), board, route, run, verdict })
    }
}
