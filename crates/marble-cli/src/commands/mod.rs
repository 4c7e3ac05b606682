//! One file for each subcommand.

mod check;
mod completions;
mod convert;
mod explain;
mod generate;
mod hardest;
mod judge;
mod render;
mod solve;
mod stress;
mod trace;

use crate::exit::{Exit, Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print par and one shortest solution for each board
    Solve(solve::Solve),
    /// Print the plan of a shortest solution, and the events that every win needs
    Explain(explain::Explain),
    /// Print exactly what a Baekjoon problem expects for each board
    Judge(judge::Judge),
    /// Find a small board on which your program for a Baekjoon problem is wrong
    Stress(stress::Stress),
    /// Check that levels can be won and that replays win, without showing a solution
    Check(check::Check),
    /// Print the board after each tilt, and why the game ended
    Trace(trace::Trace),
    /// Write a level in another form
    Convert(convert::Convert),
    /// Make new levels of a given size and par
    Generate(generate::Generate),
    /// Search for the classic board of greatest par
    Hardest(hardest::Hardest),
    /// Draw a level as a PNG, or a replay or a solution as a GIF
    Render(render::Render),
    /// Print the script that completes these commands in a shell
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self) -> Result<Exit, Failure> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Judge(command) => command.run(),
            Self::Stress(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Trace(command) => command.run(),
            Self::Hardest(command) => command.run(),
            Self::Render(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
