//! Saving a level into the text that it came from, so that comments and layout survive.

use std::ops::Range;

use super::read;
use super::syntax::{Fields, Node};
use super::write::{Field, optional_fields, quoted};
use crate::Level;
use crate::formats::sniff::skip_trivia;
use crate::formats::{Diagnostic, Document, Reader, version_for};

pub(super) type Edit = (Range<usize>, String);

impl Level {
    /// The level as an edit of the level file `original`: only the values that differ are touched.
    ///
    /// None where `original` is not a RON level, or the result would be too large to read back.
    pub fn to_ron_over(&self, original: &[u8]) -> Option<String> {
        let text = edited(original, |text| edits(text, self))?;
        matches!(Document::parse(text.as_bytes()), Ok(Document::Level(read)) if read == *self)
            .then_some(text)
    }
}

pub(super) fn edited(
    original: &[u8],
    edits: impl FnOnce(&str) -> Result<Vec<Edit>, Diagnostic>,
) -> Option<String> {
    let text = read::with_readable_spaces(Reader::new(original).whole_text().ok()?);
    let edits = edits(&text).ok()?;
    let text = applied(text, edits);
    let has_crlf = original.windows(2).any(|pair| pair == b"\r\n" || pair == b"\r\0");
    Some(if has_crlf { text.replace('\n', "\r\n") } else { text })
}

pub(super) fn applied(mut text: String, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(span, _)| span.start);
    for (span, replacement) in edits.into_iter().rev() {
        text.replace_range(span, &replacement);
    }
    text
}

fn edits(text: &str, level: &Level) -> Result<Vec<Edit>, Diagnostic> {
    let fields = Node::root(text).fields()?;
    let old = read::level(&fields)?;
    let [was, needed] = [&old, level].map(|level| version_for(std::slice::from_ref(level)));
    let mut edits =
        Vec::from_iter((was.max(needed) > 1).then(|| set_version(text, &fields, needed)));
    edits.extend(level_edits(text, &fields, &old, level)?);
    Ok(edits)
}

/// Fields that are new go before the field `list`.
pub(super) fn field_edits<const N: usize>(
    text: &str,
    fields: &Fields,
    list: &str,
    old: [Field; N],
    new: [Field; N],
) -> Vec<Edit> {
    let edit = |((name, value), (_, old_value)): (Field, Field)| match (fields.get(name), value) {
        (_, value) if value == old_value => None,
        (Some(node), Some(value)) => Some((node.span(), value)),
        (Some(node), None) => {
            let nothing = match name {
                "move_limit" | "revision" => "None",
                "idea" => "[]",
                _ => "\"\"",
            };
            Some((node.span(), nothing.into()))
        }
        (None, value) => Some(insert_before(text, fields, list, &format!("{name}: {}", value?))),
    };
    new.into_iter().zip(old).filter_map(edit).collect()
}

pub(super) fn level_edits(
    text: &str,
    fields: &Fields,
    old: &Level,
    level: &Level,
) -> Result<Vec<Edit>, Diagnostic> {
    let mut edits = field_edits(text, fields, "rows", optional_fields(old), optional_fields(level));
    let nodes = fields.require("rows")?.items("rows")?;
    let (old_rows, rows) = (old.board().grid().to_rows(), level.board().grid().to_rows());
    for (index, node) in nodes.iter().enumerate() {
        match rows.get(index) {
            Some(row) if *row == old_rows[index] => {}
            Some(row) => edits.push((node.span(), quoted(row))),
            None => edits.extend(removal(text, node.span())),
        }
    }
    if let (Some(last), Some(added)) = (nodes.last(), rows.get(nodes.len()..)) {
        edits.extend(appended_rows(text, last.span(), added));
    }
    Ok(edits)
}

pub(super) fn set_version(text: &str, fields: &Fields, version: u64) -> Edit {
    let first = fields.entries.first().map_or("", |(key, _)| key.text());
    match fields.get("version") {
        Some(node) => (node.span(), version.to_string()),
        None => insert_before(text, fields, first, &format!("version: {version}")),
    }
}

/// What parts an item at `start` from the one before: a new line with its indent, or a space.
pub(super) fn separator(text: &str, start: usize) -> &str {
    let before = &text[text[..start].rfind('\n').unwrap_or(0)..start];
    if before.starts_with('\n') && before.trim().is_empty() { before } else { " " }
}

/// An edit that inserts `field` before the field `list`. It goes right after the previous field, if any, so
/// that a comment on the list stays above the list.
fn insert_before(text: &str, fields: &Fields, list: &str, field: &str) -> Edit {
    let start = fields
        .entries
        .iter()
        .find(|(key, _)| key.text() == list)
        .map_or(0, |(key, _)| key.span().start);
    let separator = separator(text, start);
    if separator == " " {
        return (start..start, format!("{field}, "));
    }
    let mut at = start - separator.len();
    while let Some(above) =
        text[..at].rfind('\n').filter(|&above| text[above..at].trim_start().starts_with("//"))
    {
        at = above;
    }
    (at..at, format!("{separator}{field},"))
}

/// Where the comma after a value that ends at `end` stands, if it has one.
pub(super) fn comma_after(text: &str, end: usize) -> Option<usize> {
    skip_trivia(&text[end..])
        .filter(|rest| rest.starts_with(','))
        .map(|rest| text.len() - rest.len())
}

fn removal(text: &str, row: Range<usize>) -> Vec<Edit> {
    let comma = comma_after(text, row.end);
    let rest_of_line = text[row.end..].lines().next().unwrap_or_default();
    let alone = matches!(rest_of_line.trim(), "" | ",");
    let start = if alone && separator(text, row.start) != " " {
        row.start - separator(text, row.start).len()
    } else {
        row.start
    };
    [Some(start..row.end), comma.map(|at| at..at + 1)]
        .into_iter()
        .flatten()
        .map(|span| (span, String::new()))
        .collect()
}

fn appended_rows(text: &str, last: Range<usize>, added: &[String]) -> Vec<Edit> {
    if added.is_empty() {
        return Vec::new();
    }
    let (separator, comma) = (separator(text, last.start), comma_after(text, last.end));
    let mut at = comma.map_or(last.end, |comma| comma + 1);
    let rest_of_line = text[at..].lines().next().unwrap_or_default();
    if separator != " " && rest_of_line.trim_start().starts_with("//") {
        at += rest_of_line.len();
    }
    let rows = added.iter().map(|row| format!("{separator}{},", quoted(row))).collect();
    let missing_comma = comma.is_none().then(|| (last.end..last.end, ",".to_owned()));
    missing_comma.into_iter().chain([(at..at, rows)]).collect()
}
