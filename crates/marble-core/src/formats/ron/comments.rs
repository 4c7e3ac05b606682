//! A level's comments, which go with it from a file of its own into a pack, and out again.

use std::ops::Range;

use super::read;
use super::rewrite::{applied, comma_after, separator};
use super::syntax::Node;
use crate::Level;
use crate::formats::sniff::{skip_block_comment, skip_preamble};
use crate::formats::{Diagnostic, Document, Reader};

/// A level in a pack's text.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    /// Comments that a blank line parts from the level. They may be about those after it too.
    pub heading: &'a str,
    /// The comments right above it, with the white space that leads up to it.
    pub above: &'a str,
    pub node: Node<'a>,
    /// Its comma, and the comment beside that.
    pub beside: &'a str,
    pub has_comma: bool,
}

/// `at`, or the end of its line if only a comment follows there.
fn past_comment(text: &str, at: usize) -> usize {
    let line = text[at..].split('\n').next().unwrap_or_default();
    let rest = line.trim();
    let is_comment =
        rest.starts_with("//") || rest.starts_with("/*") && rest.find("*/") == Some(rest.len() - 2);
    if is_comment { at + line.len() } else { at }
}

/// The levels of `list`, and the part of `text` that they take up.
pub(super) fn items<'a>(
    text: &'a str,
    list: Node<'a>,
) -> Result<(Vec<Item<'a>>, Range<usize>), Diagnostic> {
    let start = past_comment(text, list.span().start + 1);
    let mut end = start;
    let item = |node| {
        let span = Node::span(node);
        let (before, comma) = (&text[end..span.start], comma_after(text, span.end));
        end = past_comment(text, comma.map_or(span.end, |comma| comma + 1));
        let (heading, above) = before.split_at(end_of_heading(before));
        Item { heading, above, node, beside: &text[span.end..end], has_comma: comma.is_some() }
    };
    let items = list.items("levels")?.into_iter().map(item).collect();
    Ok((items, start..end))
}

/// The end of the last comment that a blank line follows, or 0.
fn end_of_heading(trivia: &str) -> usize {
    let is_parted = |&end: &usize| {
        let rest = &trivia[end..];
        rest[..rest.len() - rest.trim_start().len()].matches('\n').count() > 1
    };
    comments_in(trivia).into_iter().map(|it| it.end).rfind(is_parted).unwrap_or(0)
}

/// Where the comments are in text that holds no string.
fn comments_in(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(start) = text[at..].find('/').map(|offset| at + offset) {
        let rest = match text[start..].starts_with("/*") {
            true => skip_block_comment(&text[start..]).map_or(0, str::len),
            false => text[start..].find('\n').map_or(0, |end| text.len() - start - end),
        };
        at = text.len() - rest;
        found.push(start..at);
    }
    found
}

/// The comments of each part, one to a line.
fn comment_lines(parts: [&str; 2]) -> String {
    let lines = |part: &'_ str| -> String {
        comments_in(part).into_iter().map(|it| format!("{}\n", &part[it])).collect()
    };
    parts.map(lines).concat()
}

fn readable(file: &[u8]) -> Option<String> {
    Some(read::with_readable_spaces(Reader::new(file).whole_text().ok()?))
}

impl Document {
    /// The text of a level file for each of its levels, with the comments that the level has in
    /// `file`, which this was read from.
    pub fn level_texts(&self, file: &[u8]) -> Vec<String> {
        let commented = match self {
            Self::Level(_) => Vec::from_iter(readable(file)),
            Self::Pack(_) => texts_in_pack(file).unwrap_or_default(),
            Self::Replay(_) | Self::Results(_) => Vec::new(),
        };
        let text = |(index, level): (usize, &Level)| {
            let own = commented.get(index).and_then(|it| level.to_ron_over(it.as_bytes()));
            own.unwrap_or_else(|| level.to_ron())
        };
        self.levels().iter().enumerate().map(text).collect()
    }
}

fn texts_in_pack(file: &[u8]) -> Option<Vec<String>> {
    let text = readable(file)?;
    let list = Node::root(&text).fields().ok()?.get("levels")?;
    let alone = |item: Item| {
        let indent = Some(separator(&text, item.node.span().start)).filter(|it| *it != " ");
        let level = item.node.text().replace(indent.unwrap_or("\n"), "\n");
        format!("{}{level}\n", comment_lines([item.above, item.beside]))
    };
    Some(items(&text, list).ok()?.0.into_iter().map(alone).collect())
}

/// `level` as an item of a pack, under the comments of the level file `file`, and with those inside it.
pub(super) fn nested_with_comments(level: &Level, file: &str) -> Option<String> {
    let text = level.to_ron_over(file.as_bytes())?.replace("\r\n", "\n");
    let start = text.len() - skip_preamble(&text)?.len();
    let fields = Node::root(&text).fields().ok()?;
    let last = fields.entries.last()?.1.span().end;
    let is_code = |at: &usize| comments_in(&text[last..]).iter().all(|it| !it.contains(at));
    let end = last + text[last..].match_indices(')').map(|it| it.0).find(is_code)? + 1;
    // The pack has the version.
    let version = fields.entries.iter().find(|(key, _)| key.text() == "version");
    let cut = version.map(|(key, value)| {
        let after = comma_after(&text, value.span().end).map_or(value.span().end, |it| it + 1);
        let is_alone = text[after..].starts_with('\n');
        let from = if is_alone { text[..key.span().start].trim_end_matches(' ') } else { "" };
        let span = match from.strip_suffix('\n') {
            Some(before) => before.len()..after,
            None => key.span().start..text.len() - text[after..].trim_start_matches(' ').len(),
        };
        (span.start - start..span.end - start, String::new())
    });
    let body = applied(text[start..end].to_owned(), Vec::from_iter(cut));
    Some(comment_lines([&text[..start], &text[end..]]) + &body)
}
