//! Baekjoon's board text, as people paste it. Nothing like a board is guessed at or skipped in silence.

mod blocks;
mod glyphs;
mod line;
mod lookalike;
mod quoted;
mod sized;

use std::collections::VecDeque;
use std::io::Read;

use super::lines::Lines;
use super::{Cause, Diagnostic};
use crate::Board;
use crate::limits::MAX_FILE_BYTES;
use blocks::{LooseRow, Standing};
use line::{after_comment_hash, after_hash, is_row_like, size, unquoted, without_remark};
use lookalike::Lookalike;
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
    last_loose_row: Option<LooseRow>,
    /// Whether what is being taken stands between quote marks.
    is_quoted: bool,
    lookalike: Lookalike,
    /// Kept until it is known whether the input has sizes.
    blocks: Vec<Vec<LooseRow>>,
    found: VecDeque<Found>,
    /// Reported once everything before it has been.
    error: Option<Diagnostic>,
    finished: bool,
}

impl TextReader {
    pub(crate) fn next(
        &mut self,
        lines: &mut Lines<impl Read>,
    ) -> Option<Result<Found, Diagnostic>> {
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
        let text = quoted::with_cells_joined(line.text);
        let (line, content) = (Line { text: &text, ..line }, unquoted(&text));
        let uncommented = match self.state {
            State::Between => after_comment_hash(content),
            _ if self.board.commented => after_hash(content),
            State::AfterSize | State::AfterBoard => after_comment_hash(content),
            State::InBoard => None,
        };
        let (content, is_commented) = (uncommented.unwrap_or(content), uncommented.is_some());
        match quoted::parts(content) {
            None if content.is_empty() => Ok(()),
            None => self.take_all(line, content, is_commented, false),
            Some(parts) if parts.is_empty() && self.state == State::InBoard => {
                self.take_all(line, content, is_commented, false)
            }
            Some(parts) if parts.is_empty() => {
                self.end_board().map(|()| self.pass_over(line, content))
            }
            Some(parts) => parts.iter().try_for_each(|part| {
                self.take_all(line, part.text, is_commented, part.is_quoted)?;
                if part.is_last && matches!(self.state, State::Between | State::AfterBoard) {
                    self.end_board()
                } else {
                    Ok(())
                }
            }),
        }
    }

    fn take_all(
        &mut self,
        line: Line,
        mut rest: &str,
        is_commented: bool,
        is_quoted: bool,
    ) -> Result<(), Diagnostic> {
        // A row that prose quotes is no part of the board beside it.
        if std::mem::replace(&mut self.is_quoted, is_quoted) != is_quoted
            && matches!(self.state, State::Between | State::AfterBoard)
        {
            self.end_board()?;
        }
        while !rest.is_empty() {
            rest = self.take(line, rest, is_commented)?;
        }
        Ok(())
    }

    fn end_board(&mut self) -> Result<(), Diagnostic> {
        self.hand_over_board()?;
        self.state = State::Between;
        self.end_run();
        Ok(())
    }

    fn pass_over(&mut self, line: Line, prose: &str) {
        let message = "skipped: this looks like a board, but other text stands among its rows";
        self.found.extend(
            self.lookalike.completed_in(prose).map(|row| Found::Warning(line.fault(row, message))),
        );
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
                return Err(self.board.too_many_rows(line, content));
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
                if !is_row_like(content) {
                    self.end_run();
                    self.pass_over(line, content);
                    return Ok("");
                }
                let row = LooseRow::new(
                    line,
                    without_remark(content),
                    self.is_quoted,
                    self.last_loose_row.as_ref(),
                );
                self.run.push(self.last_loose_row.insert(row).clone());
                // No board is so long, so an endless one need not be kept.
                if self.has_sizes && self.run.len() > 256 {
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
        if self.run.is_empty() && (self.blocks.is_empty() || !self.has_sizes) {
            return;
        }
        for block in blocks::split(std::mem::take(&mut self.run)) {
            let message = "skipped: this may be a board, but looks more like a piece of a program";
            match blocks::standing(&block) {
                Standing::Board => self.blocks.push(block),
                Standing::Doubtful => {
                    self.found.push_back(Found::Warning(block[0].fault(None, message)))
                }
                Standing::Nothing => {}
            }
        }
        if self.has_sizes {
            let message =
                "skipped: this looks like a board, but it has no size line as the others do";
            // Rows in quote marks are no diagram.
            let found =
                |block: Vec<LooseRow>| match block[0].is_quoted.then(|| blocks::board(&block)) {
                    Some(Ok(board)) => Found::Board(board),
                    _ => Found::Warning(block[0].fault(None, message)),
                };
            self.found.extend(self.blocks.drain(..).map(found));
        }
    }

    fn finish(&mut self) -> Result<(), Diagnostic> {
        self.finished = true;
        if self.state == State::InBoard {
            return Err(self.board.too_few_rows(|message| self.board.fault(message)));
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
            }
            .because(Cause::NoBoard));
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

/// Whether `line` has a row between quote marks.
pub(super) fn quotes_a_row(line: &str) -> bool {
    quoted::parts(line).is_some_and(|parts| parts.iter().any(|part| part.is_quoted))
}
