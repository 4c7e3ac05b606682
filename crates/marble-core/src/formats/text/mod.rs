//! Baekjoon's board text, as people paste it. Nothing like a board is guessed at or skipped in silence.

mod blocks;
mod glyphs;
mod line;
mod sized;

use std::collections::VecDeque;
use std::io::Read;

use super::Diagnostic;
use super::lines::Lines;
use crate::Board;
use crate::limits::MAX_FILE_BYTES;
use blocks::LooseRow;
use line::{after_comment_hash, after_hash, is_row_like, size, unquoted};
use sized::{Line, SizedBoard};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Between,
    /// Two integers have been read.
    AfterSize,
    InBoard,
    /// The rows are all there, but the next line may show that there are too many.
    AfterBoard,
}

/// Something to hand to the reader's caller.
pub(super) enum Found {
    Board(Board),
    Warning(Diagnostic),
}

#[derive(Default)]
pub(super) struct TextReader {
    state: State,
    board: SizedBoard,
    has_sizes: bool,
    run: Vec<LooseRow>,
    /// Kept until it is known whether the input has sizes.
    blocks: Vec<Vec<LooseRow>>,
    found: VecDeque<Found>,
    /// Reported once everything before it has been.
    error: Option<Diagnostic>,
    finished: bool,
}

impl TextReader {
    pub fn next(&mut self, lines: &mut Lines<impl Read>) -> Option<Result<Found, Diagnostic>> {
        while self.found.is_empty() && !self.finished {
            self.error = self.advance(lines).err();
            self.finished |= self.error.is_some();
        }
        self.found.pop_front().map(Ok).or_else(|| self.error.take().map(Err))
    }

    fn advance(&mut self, lines: &mut Lines<impl Read>) -> Result<(), Diagnostic> {
        if !self.has_sizes && lines.consumed() > MAX_FILE_BYTES {
            return Err(Diagnostic::new(
                "text without size lines is over the limit of 1 MiB; put a line ROWS COLUMNS before each board",
            ));
        }
        match lines.next_line() {
            Ok(Some((number, text))) => self.take_line(Line { number, text }),
            Ok(None) => self.finish(),
            Err(error) => self.hand_over_board().and(Err(error)),
        }
    }

    fn take_line(&mut self, line: Line) -> Result<(), Diagnostic> {
        if matches!(self.state, State::AfterSize | State::InBoard)
            && self.board.take_plain_row(line)
        {
            self.took_rows();
            return Ok(());
        }
        let content = unquoted(line.text);
        let uncommented = match self.state {
            State::Between => after_comment_hash(content),
            _ if self.board.commented => after_hash(content),
            State::AfterSize | State::AfterBoard => after_comment_hash(content),
            State::InBoard => None,
        };
        let mut rest = uncommented.unwrap_or(content);
        while !rest.is_empty() {
            rest = self.take(line, rest, uncommented.is_some())?;
        }
        Ok(())
    }

    /// Takes what `content` begins with, and returns the rest.
    fn take<'a>(
        &mut self,
        line: Line,
        content: &'a str,
        commented: bool,
    ) -> Result<&'a str, Diagnostic> {
        let size = if self.state == State::InBoard { None } else { size(content) };
        match self.state {
            State::AfterSize if size.is_none() && is_row_like(content) => {
                self.board.commented = commented
            }
            State::InBoard => {}
            State::AfterBoard if size.is_none() && self.board.is_extra_row(line, content) => {
                return Err(line.fault(content, self.board.too_many_rows()));
            }
            _ => {
                self.hand_over_board()?;
                self.state = State::Between;
                if let Some(size) = size {
                    self.end_run();
                    self.board.begin(line, content, size.rows, size.columns);
                    self.board.commented = commented;
                    self.state = State::AfterSize;
                    return Ok(size.rest);
                }
                if is_row_like(content) {
                    self.run.push(LooseRow::new(line, content));
                }
                // A diagram is only warned of, so an endless one need not be kept.
                if !is_row_like(content) || self.has_sizes && self.run.len() > 256 {
                    self.end_run();
                }
                return Ok("");
            }
        }
        let rest = self.board.take_rows(line, content)?;
        self.took_rows();
        Ok(rest)
    }

    fn took_rows(&mut self) {
        if !self.has_sizes {
            self.has_sizes = true;
            self.end_run();
        }
        self.state = if self.board.is_full() { State::AfterBoard } else { State::InBoard };
    }

    fn hand_over_board(&mut self) -> Result<(), Diagnostic> {
        if self.state == State::AfterBoard {
            self.state = State::Between;
            self.found.push_back(Found::Board(self.board.finish()?));
        }
        Ok(())
    }

    fn end_run(&mut self) {
        if !self.run.is_empty() {
            self.blocks.extend(blocks::split(std::mem::take(&mut self.run)));
        }
        if self.has_sizes {
            let message =
                "skipped: this looks like a board, but it has no size line as the others do";
            let skipped = |block: Vec<LooseRow>| Found::Warning(block[0].fault(None, message));
            self.found.extend(self.blocks.drain(..).map(skipped));
        }
    }

    fn finish(&mut self) -> Result<(), Diagnostic> {
        self.finished = true;
        if self.state == State::InBoard {
            return Err(self.board.fault(self.board.too_few_rows()));
        }
        self.hand_over_board()?;
        self.end_run();
        if self.has_sizes {
            return Ok(());
        }
        if self.blocks.is_empty() {
            return Err(match self.state {
                State::AfterSize => {
                    self.board.fault("no board found: no rows follow this size line")
                }
                _ => Diagnostic::new("no board found: expected a RON level, or rows of # . O R B"),
            });
        }
        let boards: Result<Vec<Board>, _> =
            self.blocks.iter().map(|block| blocks::board(block)).collect();
        self.found.extend(boards?.into_iter().map(Found::Board));
        Ok(())
    }
}

/// Whether `line` is a board's size, or one of its rows.
pub(super) fn begins_a_board(line: &str) -> bool {
    let content = unquoted(line);
    let content = after_comment_hash(content).unwrap_or(content);
    // A rule of hashes may be a part of a comment.
    size(content).is_some()
        || is_row_like(content) && content.contains(|it| !matches!(it, '#' | ' '))
}
