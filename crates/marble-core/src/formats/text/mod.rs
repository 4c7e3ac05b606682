//! Baekjoon's board text, as people paste it. Nothing like a board is guessed at or skipped in silence.

mod blocks;
mod glyphs;
mod line;
mod lookalike;
mod quoted;
mod sized;

use std::collections::VecDeque;
use std::io::Read;

use super::diagnostic::offset_in;
use super::lines::Lines;
use super::{Cause, Diagnostic};
use crate::Board;
use crate::limits::MAX_FILE_BYTES;
use blocks::{LooseRow, Standing};
use line::{after_comment_hash, after_hash, is_row_like, size, unquoted, without_remark, words};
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
    /// A board with a size line was at fault, and what is left of its rows is passed over.
    AfterFault,
}

/// Something to hand to the reader's caller.
pub(super) enum Found {
    Board(Board),
    Warning(Diagnostic),
    Unreadable(Diagnostic),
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
    blocks: Vec<(Standing, Vec<LooseRow>)>,
    found: VecDeque<Found>,
    /// An error that is held back until everything before it has been reported.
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

    /// Whether the input has ended with nothing better than a word such as `Rob.` to take for a board.
    pub(crate) fn has_only_words(&self) -> bool {
        let is_a_word = |(standing, rows): &(Standing, Vec<LooseRow>)| {
            *standing == Standing::Aside
                || matches!(&rows[..], [row] if row.content().contains(char::is_lowercase))
        };
        self.finished && !self.has_sizes && self.blocks.iter().all(is_a_word)
    }

    fn advance(&mut self, lines: &mut Lines<impl Read>) -> Result<(), Diagnostic> {
        if !self.has_sizes && lines.consumed() > MAX_FILE_BYTES {
            return Err(Diagnostic::new(
                "text without size lines is over the limit of 1 MiB; put a line ROWS COLUMNS before each board",
            ));
        }
        match lines.next_line() {
            Ok(Some((number, text))) => self.take_line(Line { number, text, typed: text }),
            Ok(None) => return self.finish(),
            Err(error) => {
                self.hand_over_board();
                return Err(error);
            }
        }
        Ok(())
    }

    fn take_line(&mut self, line: Line) {
        if matches!(self.state, State::AfterSize | State::InBoard)
            && self.board.take_plain_row(line)
        {
            return self.took_rows();
        }
        let untagged = quoted::without_tags(line.text);
        let text = quoted::with_cells_joined(&untagged);
        let (line, content) = (Line { text: &text, ..line }, unquoted(&text));
        let uncommented = match self.state {
            State::Between | State::AfterFault => after_comment_hash(content),
            _ if self.board.commented => after_hash(content),
            State::AfterSize | State::AfterBoard => after_comment_hash(content),
            State::InBoard => None,
        };
        let (content, is_commented) = (uncommented.unwrap_or(content), uncommented.is_some());
        match quoted::parts(content) {
            None if content.is_empty() => {}
            None => self.take_all(line, content, is_commented, false),
            Some(parts) if parts.is_empty() && self.state == State::InBoard => {
                self.take_all(line, content, is_commented, false)
            }
            Some(parts) if parts.is_empty() => {
                self.end_board();
                self.pass_over(line, content);
            }
            Some(parts) => {
                for part in parts {
                    self.take_all(line, part.text, is_commented, part.is_quoted);
                    if part.is_last && self.is_outside_a_board() {
                        self.end_board();
                    }
                }
            }
        }
    }

    fn is_outside_a_board(&self) -> bool {
        !matches!(self.state, State::AfterSize | State::InBoard)
    }

    fn take_all(&mut self, line: Line, mut rest: &str, is_commented: bool, is_quoted: bool) {
        // A row that prose quotes is no part of the board beside it.
        if std::mem::replace(&mut self.is_quoted, is_quoted) != is_quoted
            && self.is_outside_a_board()
        {
            self.end_board();
        }
        while !rest.is_empty() {
            rest = self.take(line, rest, is_commented).unwrap_or_else(|error| {
                (self.state, self.has_sizes) = (State::AfterFault, true);
                self.found.push_back(Found::Unreadable(error));
                from_next_size(rest)
            });
        }
    }

    fn end_board(&mut self) {
        self.hand_over_board();
        self.state = State::Between;
        self.end_run();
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
            State::AfterSize
                if size.is_none()
                    && (is_row_like(content) || self.board.is_row_of_tiles(content)) =>
            {
                self.board.commented = commented
            }
            State::InBoard => {}
            State::AfterFault if size.is_none() && is_row_like(content) => {
                return Ok(from_next_size(content));
            }
            State::AfterBoard if size.is_none() && self.board.is_extra_row(line, content) => {
                return Err(self.board.too_many_rows(line, content));
            }
            _ => {
                self.hand_over_board();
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

    fn hand_over_board(&mut self) {
        if self.state == State::AfterBoard {
            self.state = State::Between;
            self.found.push_back(self.board.finish().map_or_else(Found::Unreadable, Found::Board));
        }
    }

    fn end_run(&mut self) {
        if self.run.is_empty() && (self.blocks.is_empty() || !self.has_sizes) {
            return;
        }
        for block in blocks::split(std::mem::take(&mut self.run)) {
            let message = "skipped: this may be a board, but looks more like a piece of a program";
            match blocks::standing(&block) {
                Standing::Doubtful => {
                    self.found.push_back(Found::Warning(block[0].fault(None, message)))
                }
                Standing::Nothing => {
                    block.iter().for_each(|row| self.pass_over(row.line(), row.content()))
                }
                standing => self.blocks.push((standing, block)),
            }
        }
        if self.has_sizes {
            let message =
                "skipped: this looks like a board, but it has no size line as the others do";
            // Rows in quote marks are no diagram.
            let found = |(_, block): (_, Vec<LooseRow>)| match block[0]
                .is_quoted
                .then(|| blocks::board(&block))
            {
                Some(Ok(board)) => Found::Board(board),
                _ => Found::Warning(block[0].fault(None, message)),
            };
            self.found
                .extend(self.blocks.drain(..).filter(|it| it.0 != Standing::Aside).map(found));
        }
    }

    fn finish(&mut self) -> Result<(), Diagnostic> {
        self.finished = true;
        if self.state == State::InBoard {
            self.found.push_back(Found::Unreadable(
                self.board.too_few_rows(|message| self.board.fault(message)),
            ));
        }
        self.hand_over_board();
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
        // With no sure board, the others are tried, so that their faults are named.
        let has_board = self.blocks.iter().any(|it| it.0 == Standing::Board);
        let mut found = Vec::new();
        for (standing, block) in &self.blocks {
            found.push(match standing {
                Standing::Aside if has_board => continue,
                Standing::Diagram if has_board => {
                    Found::Warning(block[0].fault(None, "skipped: this board has no marble"))
                }
                _ => Found::Board(blocks::board(block)?),
            });
        }
        self.found.extend(found);
        Ok(())
    }
}

fn from_next_size(text: &str) -> &str {
    let mut rests = words(text).map(|word| &text[offset_in(text, word)..]);
    rests.find(|rest| size(rest).is_some()).unwrap_or_default()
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
