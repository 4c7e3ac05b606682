//! `--memory`, and searching one board within it.

use indicatif::HumanCount;
use marble_core::{Answer, Control, Level, Replay, Solver};

use crate::exit::{Exit, Failure, warn};
use crate::progress;

#[derive(Clone, Copy, clap::Args)]
pub struct Memory {
    /// The most memory that the solver may use, in MiB
    #[arg(long = "memory", value_name = "MIB", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..))]
    mib: u32,
}

impl Memory {
    pub fn bytes(self) -> usize {
        (self.mib as usize).saturating_mul(1 << 20)
    }

    pub fn ran_out(self) -> String {
        format!("gave up at {} MiB; --memory allows more", self.mib)
    }

    /// A shortest solution as a replay. None if the level cannot be won.
    pub fn solution(self, level: &Level) -> Result<Option<Replay>, Failure> {
        match self.search(|solver| solver.solve(level.board())) {
            Answer::GaveUp(_) => Err(Failure::Error(Exit::GaveUp, self.ran_out())),
            answer => Ok(replay_of(level, &answer)),
        }
    }

    /// Gives `work` a solver with the whole budget, and shows progress if it takes long.
    pub fn search<T>(self, work: impl FnOnce(&mut Solver) -> T) -> T {
        let control = Control::default();
        let mut solver = Solver::new().with_memory(self.bytes()).with_control(control.clone());
        let describe = || format!("searching: {} positions", HumanCount(control.progress()));
        progress::while_showing(describe, || work(&mut solver))
    }
}

pub fn replay_of(level: &Level, answer: &Answer) -> Option<Replay> {
    let replay = Replay::lifting_the_limit(level.clone(), answer.route()?);
    if replay.level().move_limit() != level.move_limit() {
        warn("par is over the level's move limit, so the solution is given without the limit");
    }
    Some(replay)
}
