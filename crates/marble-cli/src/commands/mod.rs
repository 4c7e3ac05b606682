//! One file for each subcommand.

mod check;
mod convert;
mod generate;
mod judge;
mod solve;

use crate::exit::{Exit, Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print par and one shortest solution for each board
    Solve(solve::Solve),
    /// Print exactly what a Baekjoon problem expects for each board
    Judge(judge::Judge),
    /// Check that levels can be won and that replays win, without showing a solution
    Check(check::Check),
    /// Write a level in another form
    Convert(convert::Convert),
    /// Make new levels of a given size and par
    Generate(generate::Generate),
}

impl Command {
    pub fn run(self) -> Result<Exit, Failure> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Judge(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Convert(command) => command.run(),
        }
    }
}
