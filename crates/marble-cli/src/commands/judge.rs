//! `marble judge`.

use std::io::Write;

use marble_core::Answer;

use crate::answers;
use crate::exit::{Exit, Failure, warn};
use crate::input::Input;
use crate::memory::Memory;
use crate::problem::Problem;

#[derive(clap::Args)]
#[command(
    after_help = "A level's own move limit is ignored.\n\nExample:\n  marble judge 13460 < input.txt"
)]
pub struct Judge {
    /// The problem's number
    problem: Problem,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    memory: Memory,
}

impl Judge {
    pub fn run(self) -> Result<Exit, Failure> {
        let most_moves = self.problem.most_moves();
        let (mut number, mut warned) = (0_u64, false);
        let question = answers::Question { most_moves, memory: self.memory };
        answers::for_each(&self.input, question, None, |out, found| {
            // Its lines must match the boards, so it cannot go on past a bad one.
            let (level, answer) = found?;
            number += 1;
            if !warned && !level.board().is_classic() {
                warned = true;
                warn(format!(
                    "board {number} does not have exactly one red, one blue and one hole and no other piece, as the judge's do"
                ));
            }
            if matches!(answer, Answer::GaveUp(_)) {
                return Err(Failure::Error(
                    Exit::GaveUp,
                    format!("board {number}: {}", self.memory.ran_out()),
                ));
            }
            Ok(writeln!(out, "{}", self.problem.output(answer.route()))?)
        })?;
        Ok(Exit::Answered)
    }
}
