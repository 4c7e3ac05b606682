//! Errors and warnings that point at a place in the input.

use std::fmt;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::BoardError;

/// Characters of a line shown on each side of the place.
const CONTEXT: usize = 70;
/// A message may quote the input, which may be a megabyte long.
const LONGEST_MESSAGE: usize = 400;

/// What is wrong with some input, and where.
///
/// It displays as `FILE:LINE:COLUMN: cause`, then the line with a mark under the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    file: String,
    message: String,
    cause: Option<Cause>,
    place: Option<(usize, usize)>,
    before: String,
    after: String,
}

/// The commonest faults of an input, for a program that words them itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The rows are not a board.
    Board(BoardError),
    /// The input holds nothing like a board.
    NoBoard,
    /// A board has more or fewer rows than its size line gives. The value is the expected number of rows.
    RowCount(usize),
    /// A row is longer than its size line gives. The value is the expected number of cells.
    LongRow(usize),
    /// A share code is cut short or mistyped.
    BadCode,
    /// A share code is from a newer release.
    NewerCode,
}

impl Diagnostic {
    /// A fault of the input as a whole.
    pub fn new(message: impl fmt::Display) -> Self {
        let message = printable(&clip(&message.to_string(), LONGEST_MESSAGE));
        Self(Box::new(Details { message, ..Details::default() }))
    }

    /// A fault at byte `offset` of `line`, which is line `number` of the input.
    pub(crate) fn in_line(
        number: usize,
        line: &str,
        offset: usize,
        message: impl fmt::Display,
    ) -> Self {
        let (before, after) = line.split_at(line.floor_char_boundary(offset));
        let column = before.chars().count();
        let shown: String = before.chars().skip(column.saturating_sub(CONTEXT)).collect();
        let mut diagnostic = Self::new(message);
        diagnostic.0.place = Some((number, column + 1));
        diagnostic.0.before =
            if column > CONTEXT { "…" } else { "" }.to_owned() + &printable(&shown);
        diagnostic.0.after = printable(&clip(after.trim_end(), CONTEXT));
        diagnostic
    }

    /// A fault at byte `offset` of the whole input `text`.
    pub(crate) fn in_text(text: &str, offset: usize, message: impl fmt::Display) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].split('\n').next().unwrap_or_default();
        Self::in_line(before.matches('\n').count() + 1, line, before.len() - start, message)
    }

    pub(crate) fn because(mut self, cause: Cause) -> Self {
        self.0.cause = Some(cause);
        self
    }

    /// `error`, at the place that `fault` gives it.
    pub(crate) fn of_board(error: BoardError, fault: impl FnOnce(&BoardError) -> Self) -> Self {
        fault(&error).because(Cause::Board(error))
    }

    /// The diagnostic with the name of the file that it is about.
    pub fn in_file(mut self, file: &str) -> Self {
        self.0.file = printable(file);
        self
    }

    /// The file that it is about, where that has been said.
    pub fn file(&self) -> Option<&str> {
        Some(self.0.file.as_str()).filter(|file| !file.is_empty())
    }

    /// The cause, in words.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The cause, where it is one of the common ones.
    pub fn cause(&self) -> Option<&Cause> {
        self.0.cause.as_ref()
    }

    /// The line and the column, counted from 1, where the fault has a place.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.0.place
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { file, message, place, before, after, .. } = &*self.0;
        let separator = if file.is_empty() { "" } else { ":" };
        let Some((line, column)) = place else {
            return write!(
                f,
                "{file}{separator}{}{message}",
                if file.is_empty() { "" } else { " " }
            );
        };
        let (gutter, indent) = (line.to_string().len(), before.width());
        write!(f, "{file}{separator}{line}:{column}: {message}\n ")?;
        write!(f, "{line} | {before}{after}\n {:gutter$} | {:indent$}^", "", "")
    }
}

impl std::error::Error for Diagnostic {}

/// Where `part`, a slice of `whole`, begins in it.
pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr() as usize - whole.as_ptr() as usize
}

fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `text` as one line that is safe to show: nothing in it can command a terminal, reorder
/// the text around it, or pile up over other lines.
pub fn printable(text: &str) -> String {
    let safe = |letter: char| match letter {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    let mut height = 0;
    // No language puts more than two accents on a letter, or four marks of its own script.
    let stays_low = |letter: &char| {
        height = match letter {
            '\u{300}'..='\u{36F}'
            | '\u{483}'..='\u{489}'
            | '\u{1AB0}'..='\u{1AFF}'
            | '\u{1DC0}'..='\u{1DFF}'
            | '\u{20D0}'..='\u{20FF}' => height + 2,
            ..'\u{E0000}' if letter.width() == Some(0) => height + 1,
            _ => 0,
        };
        height <= 4
    };
    text.chars().map(safe).filter(stays_low).collect()
}
