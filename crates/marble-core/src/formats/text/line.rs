//! What one line of board text is: a size, something like a row, or prose.

use super::glyphs::classic_tile;
use crate::formats::diagnostic::offset_in;
use crate::limits::MAX_SIDE;

/// Spaces of every kind, the invisible ones that web pages leave behind included.
pub(super) fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200B}' | '\u{FEFF}' | '\u{1A}')
}

pub(super) fn is_glyph(letter: char) -> bool {
    classic_tile(letter).is_some()
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// What follows `part`, a slice of `whole`.
pub(super) fn after<'a>(whole: &'a str, part: &str) -> &'a str {
    whole[offset_in(whole, part) + part.len()..].trim_start_matches(is_space)
}

/// `line` without its indent, its quote or comment marks, and trailing space. A code fence is empty.
pub(super) fn unquoted(line: &str) -> &str {
    let mut rest = line.trim_matches(is_space).trim_end_matches("*/").trim_end_matches(is_space);
    while let Some(inner) =
        ["//", "/*", "*/", ">", "*"].iter().find_map(|mark| rest.strip_prefix(mark))
    {
        rest = inner.trim_start_matches(is_space);
    }
    if rest.starts_with("```") || rest.starts_with("~~~") { &rest[..0] } else { rest }
}

/// What follows a leading `# `, or a `#` that stands alone.
pub(super) fn after_hash(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('#')?;
    rest.chars().next().is_none_or(is_space).then(|| rest.trim_start_matches(is_space))
}

/// Like [`after_hash`], where the `#` is a comment mark and not the first of some spaced cells.
pub(super) fn after_comment_hash(text: &str) -> Option<&str> {
    after_hash(text).filter(|rest| {
        words(rest).next().is_some_and(|word| word.len() > 1) || size(rest).is_some()
    })
}

/// Two integers, which are a board's size if something like a row follows.
#[derive(Clone, Copy)]
pub(super) struct Size<'a> {
    pub rows: usize,
    pub columns: usize,
    /// The rest of the line: empty, or the rows.
    pub rest: &'a str,
}

pub(super) fn size(text: &str) -> Option<Size<'_>> {
    let integer = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let mut leading = words(text).take_while(integer);
    let (first, second) = (leading.next()?, leading.next()?);
    let (rows, columns) = match leading.next() {
        // A count of cases may come first, but zeros there are holes.
        Some(third) if !third.chars().all(is_glyph) => (second, third),
        _ => (first, second),
    };
    let rest = after(text, columns);
    let [rows, columns] = [rows, columns].map(|digits| digits.parse().unwrap_or(usize::MAX));
    // `0 0` ends the input in some contests.
    (rows | columns != 0 && (rest.is_empty() || is_row_like(rest))).then_some(Size {
        rows,
        columns,
        rest,
    })
}

/// Whether `text` is all glyphs, or begins with a word that is mostly glyphs and has a `#` or `.`.
pub(super) fn is_row_like(text: &str) -> bool {
    // Many boards may share a line, so look no further than the next number or a row's worth of words.
    let is_size =
        |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit()) && !word.chars().all(is_glyph);
    let Some(first) = words(text).next() else { return false };
    let row = std::iter::once(first)
        .chain(words(text).skip(1).take_while(|word| !is_size(word)))
        .take(MAX_SIDE);
    let clean = |word: &&str| word.chars().all(is_glyph);
    let mostly = |glyphs: usize, all: usize| glyphs * 2 > all;
    if has_terrain(text) && row.clone().all(|word| clean(&word)) && row.clone().count() > 1
        || words(text).all(|word| clean(&word))
    {
        return true;
    }
    if first.chars().count() == 1 {
        let cells = row.clone().filter(|word| word.len() == 1 && clean(word)).count();
        let is_comment = cells == 2 && row.clone().any(|word| word.chars().count() > 1);
        return row.clone().any(has_terrain)
            && cells > 1
            && !is_comment
            && mostly(cells, row.count());
    }
    let is_heading = first.len() <= 6
        && first.bytes().all(|byte| byte == b'#')
        && words(text).nth(1).is_some_and(|word| !has_terrain(word) || !word.starts_with(is_glyph));
    // Such as `red.r = row;`.
    let is_code = !first.starts_with('#')
        && (first.contains(['(', ')', '[', ',', '+', '=', ';'])
            || after(text, first).starts_with(['=', '+', '*'])
            || after(text, first).starts_with("-=")
            || text.ends_with([';', '{']));
    !is_heading
        && !is_code
        && has_terrain(first)
        && mostly(first.chars().filter(|&it| is_glyph(it)).count(), first.chars().count())
}

/// Whether `rest`, which follows a row, is a remark and not more of the board.
pub(super) fn is_remark(rest: &str) -> bool {
    rest.chars().nth(1).is_some() && !is_row_like(rest) && size(rest).is_none()
}

/// The row that `content` begins with, if a remark follows it; else all of `content`.
pub(super) fn without_remark(content: &str) -> &str {
    let is_row = |word: &&str| word.len() > 1 && word.chars().all(is_glyph);
    let row = words(content).next().filter(is_row).filter(|row| is_remark(after(content, row)));
    row.filter(|_| is_row_like(content)).unwrap_or(content)
}

/// Whether `text` has a wall or a floor, which no ordinary word made of glyphs has.
pub(super) fn has_terrain(text: &str) -> bool {
    text.contains(['#', '.'])
}
