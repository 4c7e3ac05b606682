//! Boards inside programs, by one rule for every language: a quote mark or a `\n` parts a line as a
//! line end would, and of the parts only sizes and rows count.

use std::borrow::Cow;

use super::line::{has_terrain, is_row_like, is_space, size, without_remark, words};
use crate::formats::diagnostic::offset_in;

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
const OPENERS: [char; 3] = ['(', '[', '{'];
const CLOSERS: [char; 3] = [')', ']', '}'];

/// A size or a row that was found in a line.
pub(super) struct Part<'a> {
    pub text: &'a str,
    /// It has quote marks on both sides.
    pub is_quoted: bool,
    /// The list or the string that it is in ends with it.
    pub is_last: bool,
}

fn is_break(letter: char) -> bool {
    letter == '\\' || QUOTES.contains(&letter)
}

/// `line` with each list such as `'#', '.'` made one string of spaced cells. Nothing in it moves.
pub(super) fn with_cells_joined(line: &str) -> Cow<'_, str> {
    let is_cell = |text: &str| matches!(text.as_bytes(), [open @ (b'"' | b'\''), _, close, ..] if open == close);
    let mut joined = Cow::Borrowed(line);
    for (comma, _) in line.match_indices(',') {
        let (before, after) = (line[..comma].trim_end(), line[comma + 1..].trim_start());
        if is_cell(after) && before.get(before.len().saturating_sub(3)..).is_some_and(is_cell) {
            let gap = before.len() - 1..offset_in(line, after) + 1;
            joined.to_mut().replace_range(gap.clone(), &" ".repeat(gap.len()));
        }
    }
    joined
}

/// `line` with spaces for the tags that part or enclose rows in a page's source. Nothing in it moves.
pub(super) fn without_tags(line: &str) -> Cow<'_, str> {
    const TAGS: [&str; 5] = ["br", "p", "pre", "code", "div"];
    let mut plain = Cow::Borrowed(line);
    for (start, _) in line.match_indices('<') {
        let Some(length) = line[start..].bytes().take(8).position(|it| it == b'>') else {
            continue;
        };
        let name = line[start + 1..start + length].trim_matches(['/', ' ']);
        if TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name)) {
            plain.to_mut().replace_range(start..=start + length, &" ".repeat(length + 1));
        }
    }
    plain
}

/// Cuts `content` into the sizes and rows that it quotes. None if it has no such parts.
pub(super) fn parts(content: &str) -> Option<Vec<Part<'_>>> {
    if !without_remark(content).contains(is_break) {
        return after_label(content)
            .map(|text| vec![Part { text, is_quoted: true, is_last: true }]);
    }
    let (first_quote, last_quote) = (content.find(QUOTES), content.rfind(QUOTES));
    let mut parts: Vec<Part> = Vec::new();
    for piece in content.split(is_break) {
        let start = offset_in(content, piece);
        let is_escaped = content[..start].ends_with('\\');
        let piece =
            if is_escaped { piece.strip_prefix(['n', 'r', 't']).unwrap_or(piece) } else { piece };
        // A raw string of C++ has brackets inside its quote marks.
        let text = piece.trim_matches(is_space).trim_start_matches('(').trim_end_matches(')');
        if size(text).is_some() || is_row(text) {
            let is_quoted = first_quote.is_some_and(|at| at < start) && last_quote > Some(start);
            let has_rows_before = is_escaped
                && content[..start - 1].chars().next_back().is_some_and(|it| !is_break(it));
            let after = &content[offset_in(content, text) + text.len()..];
            let is_last = !is_quoted && after.trim_start_matches(')').starts_with(QUOTES)
                || ends_a_board(&content[..start], after, has_rows_before || is_whole_board(text));
            parts.push(Part { text, is_quoted, is_last });
        }
    }
    Some(parts)
}

/// Whether `text` is a row. Words such as `or` and `b.r` are made of glyphs too, so a
/// lower-case row must have a frame.
fn is_row(text: &str) -> bool {
    let first = words(text).next().unwrap_or_default();
    text.len() > 1
        && is_row_like(text)
        && (first.starts_with('#') || !first.contains(char::is_lowercase))
}

pub(super) fn is_whole_board(text: &str) -> bool {
    words(text)
        .take(4)
        .filter(|word| word.len() > 1 && has_terrain(word) && is_row_like(word))
        .count()
        > 1
}

/// A whole board on one line, after something like `input:`.
fn after_label(content: &str) -> Option<&str> {
    let (label, rest) = content.split_once([':', '='])?;
    let rest = rest.trim_start_matches(is_space);
    (!is_row_like(label)
        && size(label).is_none()
        && (size(rest).is_some() || is_row(rest))
        && is_whole_board(rest))
    .then_some(rest)
}

/// Whether a row closes more brackets than it opens, ends a string of several rows, or is followed by prose.
fn ends_a_board(before: &str, after: &str, is_in_a_string_of_rows: bool) -> bool {
    let is_padding = |it: char| is_space(it) || QUOTES.contains(&it);
    let after = after.strip_prefix("\\r").unwrap_or(after);
    let after = after.strip_prefix("\\n").unwrap_or(after);
    if !after.starts_with(QUOTES) {
        return false;
    }
    // The brackets of a call such as `put(0, "#####")` are its one row's own.
    let is_alone = before.matches(QUOTES).count() == 1 && !before.contains(CLOSERS);
    let opened =
        before.chars().rev().take_while(|&it| is_alone || is_padding(it) || OPENERS.contains(&it));
    let closed =
        after.chars().take_while(|&it| is_padding(it) || it == ',' || CLOSERS.contains(&it));
    let next = after.trim_start_matches(QUOTES).split(QUOTES).next().unwrap_or_default();
    closed.filter(|it| CLOSERS.contains(it)).count()
        > opened.filter(|it| OPENERS.contains(it)).count()
        || is_in_a_string_of_rows && next.starts_with([',', ';', ')'])
        || next.trim_start().starts_with(char::is_alphabetic)
}
