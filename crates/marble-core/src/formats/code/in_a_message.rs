//! Finding a share code, or a link with one, among the words of a message.

use super::{decode, has_prefix, is_wrapping, strip_before_code};
use crate::formats::diagnostic::offset_in;
use crate::formats::{Diagnostic, Document};

/// The most lines that a code may span. Mail programs wrap even the longest link into fewer.
const MOST_LINES: usize = 100;
/// How many more are looked at for a second code. Each may take a pass over the whole text.
const MOST_OTHERS: usize = 20;

/// The rest of `text` from each place where a word begins as a code does.
fn beginnings(text: &str) -> impl Iterator<Item = &str> {
    let is_a_word = |at: usize| !text[..at].ends_with(|it: char| it.is_ascii_alphanumeric());
    let rests = text.match_indices("ME").filter(move |it| is_a_word(it.0)).map(|it| &text[it.0..]);
    rests.filter(|rest| has_prefix(&rest[..rest.floor_char_boundary(8)]))
}

pub(in crate::formats) fn has_a_code(text: &str) -> bool {
    beginnings(text).next().is_some()
}

/// The code that `rest` begins with. It goes on over the ends of lines until its checksum holds.
fn read_at(text: &str, rest: &str) -> Result<Document, Diagnostic> {
    let end_of_word = |from: usize| {
        let length = rest[from..].find(|it: char| !it.is_ascii_alphanumeric());
        length.map_or(rest.len(), |length| from + length)
    };
    let on_the_next_line = |&end: &usize| {
        let next = rest.len() - rest[end..].trim_start().len();
        rest[end..next].contains('\n').then(|| end_of_word(next))
    };
    let first = end_of_word(rest.find('-').map_or(0, |hyphen| hyphen + 1));
    decode(text, &rest[..first]).or_else(|fault| {
        let mut ends = std::iter::successors(Some(first), on_the_next_line).take(MOST_LINES);
        ends.find_map(|end| decode(text, &rest[..end]).ok()).ok_or(fault)
    })
}

/// The one code in `text`, which may be there twice, as in a link with its own address for words.
pub(in crate::formats) fn read(text: &str) -> Result<Document, Diagnostic> {
    let alone = strip_before_code(text).trim_end_matches(is_wrapping);
    let fault_alone = match has_prefix(alone).then(|| decode(text, alone)) {
        Some(Ok(document)) => return Ok(document),
        other => other.and_then(Result::err),
    };
    let mut codes = beginnings(text);
    let first = codes.next().unwrap_or(alone);
    let document = read_at(text, first).map_err(|fault| fault_alone.unwrap_or(fault))?;
    match codes.take(MOST_OTHERS).find(|rest| read_at(text, rest).is_ok_and(|it| it != document)) {
        Some(other) => Err(Diagnostic::in_text(
            text,
            offset_in(text, other),
            "this is a second share code; give one at a time",
        )),
        None => Ok(document),
    }
}
