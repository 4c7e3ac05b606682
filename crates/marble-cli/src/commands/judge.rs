//! `marble judge`.

use std::io::Write;

use marble_core::{Answer, format_moves};

use crate::answers;
use crate::exit::{Exit, Failure, warn};
use crate::input::Input;
use crate::memory::Memory;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Problem {
    /// 1 if par is at most 10, else 0
    #[value(name = "13459")]
    Possible,
    /// Par if it is at most 10, else -1
    #[value(name = "13460")]
    Fewest,
    /// Par and, on the next line, the moves, if par is at most 10; else -1
    #[value(name = "15644")]
    Route,
    /// Par with no limit, or -1
    #[value(name = "15653")]
    Unlimited,
}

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
        let most_moves = if self.problem == Problem::Unlimited { u32::MAX } else { 10 };
        let (mut number, mut warned) = (0_u64, false);
        let question = answers::Question { most_moves, memory: self.memory };
        answers::for_each(&self.input, question, None, |out, level, answer| {
            number += 1;
            if !warned && !level.board().has_classic_pieces() {
                warned = true;
                warn(format!(
                    "board {number} does not have exactly one red, one blue and one hole and no other piece, as the judge's do"
                ));
            }
            Ok(match (self.problem, answer) {
                (_, Answer::GaveUp(_)) => {
                    return Err(Failure::Error(
                        Exit::GaveUp,
                        format!("board {number}: {}", self.memory.ran_out()),
                    ));
                }
                (Problem::Possible, answer) => {
                    writeln!(out, "{}", u8::from(answer.route().is_some()))
                }
                (_, Answer::Unsolvable) => out.write_all(b"-1\n"),
                (Problem::Route, Answer::Solved(route)) => {
                    writeln!(out, "{}\n{}", route.len(), format_moves(&route))
                }
                (_, Answer::Solved(route)) => writeln!(out, "{}", route.len()),
            }?)
        })?;
        Ok(Exit::Answered)
    }
}
