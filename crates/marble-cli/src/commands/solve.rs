//! `marble solve`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use marble_core::{Answer, Level, format_moves, printable};
use serde::Serialize;

use crate::answers::{self, Question};
use crate::exit::{Exit, Failure, tell, warn};
use crate::input::Input;
use crate::json::{self, Status};
use crate::memory::{Memory, replay_of};
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  marble solve level.ron\n  marble solve --json < boards.txt")]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    /// Print one JSON object a line: name, status (solved, over_limit, unsolvable, gave_up or unreadable), par and moves
    #[arg(long)]
    json: bool,
    /// Also write the solution as a replay file. The input must be one board
    #[arg(long, value_name = "OUT")]
    replay: Option<PathBuf>,
    /// Replace OUT if it exists
    #[arg(long, requires = "replay")]
    force: bool,
    #[command(flatten)]
    memory: Memory,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Serialize)]
struct Report {
    name: String,
    status: Status,
    par: Option<u32>,
    moves: Option<String>,
}

impl Solve {
    pub fn run(self) -> Result<Exit, Failure> {
        if let Some(path) = &self.replay {
            return self.solve_one_into(path);
        }
        let (mut exit, mut number) = (Exit::Answered, 0);
        answers::for_each(
            &self.input,
            Question::unlimited(self.memory),
            self.threads,
            |out, found| {
                number += 1;
                let (level, answer) = match found {
                    Ok(found) => found,
                    Err(error) => {
                        exit = Exit::BadInput;
                        tell(format!("error: {error}"));
                        let report = Report {
                            name: self.input.name_by_number(number),
                            status: Status::Unreadable,
                            par: None,
                            moves: None,
                        };
                        return if self.json {
                            Ok(json::write_line(out, &report)?)
                        } else {
                            Ok(())
                        };
                    }
                };
                if matches!(answer, Answer::GaveUp(_)) {
                    exit = exit.max(Exit::GaveUp);
                }
                Ok(self.print(out, level, number, &answer)?)
            },
        )?;
        Ok(exit)
    }

    fn solve_one_into(&self, path: &Path) -> Result<Exit, Failure> {
        output::check_path(path, self.force)?;
        let document = self.input.document()?;
        let level = self.input.only_level(&document)?;
        let answer = self.memory.search(|solver| solver.solve(level.board()));
        match replay_of(level, &answer) {
            Some(replay) => output::write_to(path, replay.to_ron().as_bytes(), self.force)?,
            None => warn("there is no solution, so no replay is written"),
        }
        // With the replay itself on standard output, a report after it would spoil the file.
        if path != Path::new("-") {
            self.print(&mut io::stdout(), level, 1, &answer)?;
        }
        Ok(if matches!(answer, Answer::GaveUp(_)) { Exit::GaveUp } else { Exit::Answered })
    }

    fn print(
        &self,
        out: &mut impl Write,
        level: &Level,
        number: usize,
        answer: &Answer,
    ) -> io::Result<()> {
        let status = Status::of(level, answer);
        let name = self.input.name_of(level, number);
        let report =
            Report { name, status, par: answer.par(), moves: answer.route().map(format_moves) };
        if self.json {
            return json::write_line(out, &report);
        }
        writeln!(out, "{}: {}", printable(&report.name), verdict(level, answer, self.memory))
    }
}

/// The text that is printed after a level's name.
pub(super) fn verdict(level: &Level, answer: &Answer, memory: Memory) -> String {
    let (par, moves) =
        (answer.par().unwrap_or(0), format_moves(answer.route().unwrap_or_default()));
    match Status::of(level, answer) {
        Status::Solved => format!("par {par}, {moves}"),
        Status::OverLimit => {
            format!("par {par} is over the limit of {}, {moves}", level.move_limit().unwrap_or(0))
        }
        Status::Unsolvable => "cannot be won".to_owned(),
        Status::GaveUp | Status::Unreadable => memory.ran_out(),
    }
}
