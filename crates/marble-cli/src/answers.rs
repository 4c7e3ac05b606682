//! Solving a stream of levels on several threads, with the answers in the order of the input.

use std::cell::RefCell;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::num::NonZeroUsize;

use marble_core::{Answer, Board, Diagnostic, Document, Entry, Level, Solver};
use rayon::prelude::*;

use crate::exit::{Failure, warn};
use crate::input::Input;
use crate::memory::Memory;

/// A board that needs more than this has the whole budget, and the machine, to itself.
const SHARED_PASS_BYTES: usize = 1 << 19;
/// Fewer boards than this are not worth waking a thread for.
const BOARDS_PER_THREAD: usize = 32;

/// What to find out about each board.
#[derive(Clone, Copy)]
pub struct Question {
    /// A board that needs more moves counts as unsolvable, which is quicker to prove.
    pub most_moves: u32,
    pub memory: Memory,
}

impl Question {
    pub fn unlimited(memory: Memory) -> Self {
        Self { most_moves: u32::MAX, memory }
    }

    fn ask(self, solver: &mut Solver, board: &Board) -> Answer {
        solver.route_within(board, board.start(), self.most_moves).into()
    }
}

pub type Out = BufWriter<StdoutLock<'static>>;

/// Calls `report` for each level of `input`, and each board that cannot be read. Whatever has been answered is printed before the
/// command waits for more input.
pub fn for_each(
    input: &Input,
    question: Question,
    threads: Option<NonZeroUsize>,
    report: impl FnMut(&mut Out, Result<(&Level, Answer), Diagnostic>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let batch = RefCell::new(Batch {
        levels: Vec::new(),
        out: BufWriter::new(io::stdout().lock()),
        question,
        threads: threads
            .map_or(cores, NonZeroUsize::get)
            .min(cores)
            .min(question.memory.bytes() / SHARED_PASS_BYTES / 2),
        pool: None,
        report,
        failure: None,
    });
    let mut unreadable: Option<Diagnostic> = None;
    for entry in input.entries(|| batch.borrow_mut().answer())? {
        let mut batch = batch.borrow_mut();
        match entry {
            _ if batch.failure.is_some() => break,
            Ok(Entry::Document(Document::Level(level))) => batch.levels.push(level),
            Ok(Entry::Document(other)) => batch.levels.extend_from_slice(other.levels()),
            Ok(Entry::Warning(warning)) => warn(warning),

            Ok(Entry::Unreadable(error)) => batch.refuse(error),
            Err(error) => unreadable = Some(error),
        }
    }
    let mut batch = batch.into_inner();
    batch.answer();
    batch.failure.or(unreadable.map(Failure::from)).map_or(Ok(()), Err)
}

struct Batch<F> {
    levels: Vec<Level>,
    out: Out,
    question: Question,
    threads: usize,
    pool: Option<rayon::ThreadPool>,
    report: F,
    failure: Option<Failure>,
}

impl<F: FnMut(&mut Out, Result<(&Level, Answer), Diagnostic>) -> Result<(), Failure>> Batch<F> {
    fn answer(&mut self) {
        if self.failure.is_none() {
            let reported = self.report_all();
            self.failure = reported.and(self.out.flush().map_err(Failure::from)).err();
        }
        self.levels.clear();
    }

    fn refuse(&mut self, error: Diagnostic) {
        self.answer();
        if self.failure.is_none() {
            self.failure = (self.report)(&mut self.out, Err(error)).err();
        }
    }

    fn report_all(&mut self) -> Result<(), Failure> {
        let answers = self.shared_pass();
        for (level, mut answer) in self.levels.iter().zip(answers) {
            if matches!(answer, Answer::GaveUp(_)) {
                self.out.flush()?;
                answer =
                    self.question.memory.search(|solver| self.question.ask(solver, level.board()));
            }
            (self.report)(&mut self.out, Ok((level, answer)))?;
        }
        Ok(())
    }

    fn shared_pass(&mut self) -> Vec<Answer> {
        let solver = || Solver::new().with_memory(SHARED_PASS_BYTES);
        let question = self.question;
        let solve = |solver: &mut Solver, level: &Level| question.ask(solver, level.board());
        if self.pool.is_none() && self.threads > 1 && self.levels.len() > BOARDS_PER_THREAD {
            self.pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        }
        let levels = &self.levels;
        match &self.pool {
            Some(pool) => pool.install(|| {
                levels.par_iter().with_min_len(BOARDS_PER_THREAD).map_init(solver, solve).collect()
            }),
            None => {
                levels.iter().scan(solver(), |solver, level| Some(solve(solver, level))).collect()
            }
        }
    }
}
