//! How a command ends, and what it says on standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use marble_core::{Diagnostic, LevelError};
use marble_store::WriteError;

/// Ordered so that the greatest is the one to report where several apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Answered,
    GaveUp,
    FoundFault,
    BadInput,
}

/// What ends a command early.
pub enum Failure {
    /// The reader of standard output has closed the pipe.
    ClosedPipe,
    Error(Exit, String),
}

impl Failure {
    pub fn bad_input(message: impl Display) -> Self {
        Self::Error(Exit::BadInput, message.to_string())
    }
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::bad_input(diagnostic)
    }
}

impl From<LevelError> for Failure {
    fn from(error: LevelError) -> Self {
        Self::bad_input(error)
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        match error.cause.kind() {
            ErrorKind::AlreadyExists => {
                Self::bad_input(format!("{error}; add --force to replace it"))
            }
            _ => Self::bad_input(error),
        }
    }
}

/// Only standard output is written through `io::Error`; files have their own errors.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::bad_input(format!("cannot write to standard output: {error}")),
        }
    }
}

/// Ignores a closed pipe, for a command whose exit status is its answer and must still be returned.
pub fn unless_closed(printed: io::Result<()>) -> io::Result<()> {
    printed.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// Prints to standard error. Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn tell(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn warn(message: impl Display) {
    tell(format!("warning: {message}"));
}

/// From now on Ctrl+C, SIGTERM and SIGHUP do not end the command. The function returned says whether one came.
pub fn catch_interrupt() -> impl Fn() -> bool + Sync {
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    || INTERRUPTED.load(Ordering::Relaxed)
}

pub fn finish(result: Result<Exit, Failure>) -> ExitCode {
    let exit = match result {
        Ok(exit) => exit,
        Err(Failure::ClosedPipe) => Exit::Answered,
        Err(Failure::Error(exit, message)) => {
            tell(format!("error: {message}"));
            exit
        }
    };
    ExitCode::from(match exit {
        Exit::Answered => 0,
        Exit::FoundFault => 1,
        Exit::BadInput => 2,
        Exit::GaveUp => 3,
    })
}
