//! The `marble` command.

mod answers;
mod commands;
mod exit;
mod input;
mod json;
mod memory;
mod output;
mod problem;
mod progress;
mod stress;
mod values;

use std::process::ExitCode;

use clap::Parser;

const AFTER_HELP: &str = "\
FILE may hold a RON level, pack or replay, or Baekjoon's board text; they are told apart by content.
FILE may also be a share code itself. With no FILE, or with -, standard input is read.

Exit status:
  0  answered; for solve and judge, \"cannot be won\" is an answer
  1  check found a level that cannot be won, or a replay that does not win; stress found a failure
  2  bad usage, input that cannot be read, or output that cannot be written
  3  gave up: the solver's memory ran out, or generate could not meet the request";

/// Solve, judge, check, trace, convert, generate and draw Marble Escape boards.
#[derive(Parser)]
#[command(name = "marble", version, after_help = AFTER_HELP, arg_required_else_help = true)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    exit::finish(Arguments::parse().command.run())
}
