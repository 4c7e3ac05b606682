//! `marble stress`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use marble_core::{Level, format_moves, parse_moves, printable};
use serde::Serialize;

use crate::exit::{self, Exit, Failure};
use crate::problem::Problem;
use crate::stress::{Ending, Examination, Fault, Finding, Program, Slip, Trial, Verdict, cases};
use crate::{json, output, progress, values};

const MOST_LINES_SHOWN: usize = 12;

#[derive(clap::Args)]
#[command(
    after_help = "The program reads one board from standard input and prints its answer. It is run directly, with no shell.

Examples:
  marble stress 13460 -- ./a.out
  marble stress 15644 -o wrong.txt -- python3 mine.py

Exit status: 0 if nothing is found, 1 if something is, 2 if the program cannot be started."
)]
pub struct Stress {
    /// The problem's number
    problem: Problem,
    /// How many boards to try
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    cases: u32,
    /// Another seed gives other boards
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// For each run of the program
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = time_limit)]
    time_limit: Duration,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Write the failing board to this file, as the program reads it
    #[arg(short, long = "output", value_name = "OUT")]
    out: Option<PathBuf>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    /// The program and its arguments; everything from its name on is passed to it
    #[arg(trailing_var_arg = true, required = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    Some(values::seconds(text)?)
        .filter(|limit| !limit.is_zero())
        .ok_or("expected more than 0 seconds")
}

#[derive(Serialize)]
struct Report {
    verdict: Verdict,
    cases: u32,
    seed: u64,
    #[serde(flatten)]
    failure: Option<FailureReport>,
}

#[derive(Serialize)]
struct FailureReport {
    rows: Vec<String>,
    expected: String,
    got: String,
    stderr: String,
    fault: Option<FaultName>,
    code: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum FaultName {
    OfTheRules(Fault),
    OfTheOutput(&'static str),
}

impl Stress {
    pub fn run(self) -> Result<Exit, Failure> {
        self.out.as_deref().map_or(Ok(()), |path| output::check_path(path, self.force))?;
        let making = || format!("making {} boards", self.cases);
        let cases = progress::while_showing(making, || cases(self.cases, self.seed));
        // The program is in a group of its own, where Ctrl+C does not reach it.
        let is_interrupted = exit::catch_interrupt();
        let Some((name, arguments)) = self.program.split_first() else {
            return Err(Failure::bad_input("no program was given"));
        };
        let program = Program {
            name,
            arguments,
            time_limit: self.time_limit,
            is_interrupted: &is_interrupted,
        };
        let examination = Examination::new(self.problem, program);
        let describe =
            || match (examination.runs.load(Relaxed), examination.is_shrinking.load(Relaxed)) {
                (runs, true) => format!("found one; making it smaller ({runs} runs)"),
                (runs, false) => {
                    format!("{} {runs} of {} boards", progress::bar(runs, cases.len()), cases.len())
                }
            };
        let finding = progress::while_telling(describe, || examination.find_failure(&cases))?;
        let printed = self.print(finding.as_ref());
        if let Some((finding, path)) =
            finding.as_ref().zip(self.out.as_deref().filter(|it| *it != Path::new("-")))
        {
            output::write_to(
                path,
                finding.failure.board.to_text().map_err(Failure::bad_input)?.as_bytes(),
                self.force,
            )?;
        }
        exit::unless_closed(printed)?;
        Ok(if finding.is_some() { Exit::FoundFault } else { Exit::Answered })
    }

    fn print(&self, finding: Option<&Finding>) -> io::Result<()> {
        let out = &mut io::stdout().lock();
        let failure = finding.map(|Finding { failure, fault, slip, .. }| FailureReport {
            rows: failure.board.grid().to_rows(),
            expected: self.problem.output(failure.route_for(self.problem)).to_string(),
            got: failure.run.output.clone(),
            stderr: failure.run.errors.clone(),
            fault: fault
                .map(FaultName::OfTheRules)
                .or(slip.map(|it| FaultName::OfTheOutput(it.name()))),
            code: Level::new(failure.board.clone()).to_share_code(),
        });
        if self.json {
            let verdict = finding.map_or(Verdict::Passed, |it| it.failure.verdict);
            return json::write_line(
                out,
                &Report { verdict, cases: self.cases, seed: self.seed, failure },
            );
        }
        let Some((Finding { failure: trial, fault, slip, was_never_right }, report)) =
            finding.zip(failure)
        else {
            let boards = if self.cases == 1 {
                "the one board".to_owned()
            } else {
                format!("all {} boards", self.cases)
            };
            return writeln!(out, "Right on {boards}. --cases and --seed give more.");
        };
        if *slip == Some(Slip::AlwaysCrashes) {
            writeln!(out, "{} on every board that was tried.\n", self.what_happened(trial))?;
        } else {
            let board = trial.board.to_text().map_err(io::Error::other)?;
            writeln!(out, "{} on this board:\n\n{board}", self.what_happened(trial))?;
            writeln!(out, "Expected:  {}", indented(&report.expected))?;
            writeln!(out, "Got:       {}", indented(&report.got))?;
        }
        if !report.stderr.is_empty() {
            writeln!(out, "It said:   {}", indented(&report.stderr))?;
        }
        if let Some(fault) = fault {
            writeln!(out, "\nLikely fault: {}.", fault.description())?;
        }
        if let Some(slip) = slip {
            writeln!(out, "\nLikely fault: {}.", slip.description())?;
            if *slip != Slip::OverTheLimit {
                return Ok(());
            }
        }
        if *was_never_right {
            return writeln!(
                out,
                "\nIt was right on no board that was tried. Check the command, and that the program reads\nthe board from standard input and prints only its answer."
            );
        }
        let its_route =
            report.got.split_whitespace().nth(1).and_then(|letters| parse_moves(letters).ok());
        let par = marble_core::Solver::new().solve(&trial.board);
        let routes = [
            ("See a shortest route", par.route()),
            (
                "See your program's route",
                its_route.as_deref().filter(|it| self.problem == Problem::Route && it.len() < 100),
            ),
        ];
        for (what, route) in routes {
            if let Some(moves) = route.map(format_moves) {
                writeln!(
                    out,
                    "\n{what}, in the terminal or in the game:\n  marble trace {0} --moves {moves}\n  marble-escape {0} --moves {moves}",
                    report.code
                )?;
            }
        }
        if par.route().is_none() {
            writeln!(
                out,
                "\nIt cannot be won. Try tilts of your own, in the terminal or in the game:\n  marble trace {0} --moves LURD\n  marble-escape {0}",
                report.code
            )?;
        }
        Ok(())
    }

    fn what_happened(&self, trial: &Trial) -> String {
        match trial.run.ending {
            Ending::Exited(status) if status.success() => "Wrong answer".to_owned(),
            Ending::Exited(status) => format!("Crash ({status})"),
            Ending::TimedOut => {
                format!("Time-out (still running after {} s)", self.time_limit.as_secs_f64())
            }
            Ending::EndlessOutput => "Endless output".to_owned(),
        }
    }
}

/// A program's output, made safe for a terminal and indented to follow a label.
fn indented(text: &str) -> String {
    let mut lines: Vec<String> = text.lines().map(printable).collect();
    if lines.len() > MOST_LINES_SHOWN {
        lines.splice(MOST_LINES_SHOWN / 2..lines.len() - MOST_LINES_SHOWN / 2, ["…".to_owned()]);
    }
    if lines.is_empty() { "(nothing)".to_owned() } else { lines.join("\n           ") }
}
