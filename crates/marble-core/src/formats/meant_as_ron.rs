//! Detects RON whose opening is malformed, so that it gets an error. Otherwise its rows would be read
//! as board text, and its name and other fields would be lost in silence.

use super::text::{begins_a_board, quotes_a_row};

pub(super) const KINDS: [&str; 4] = ["level", "pack", "replay", "results"];
const METADATA_FIELDS: [&str; 5] = ["name", "author", "note", "move_limit", "version"];
/// Those fields count only within so many lines of the start, since source code with a board in it may
/// have variables of the same names.
const OPENING_LINES: usize = 3;

/// Whether a header such as `Level(` or `name:`, and then a list of rows or levels, come before any
/// board. None if they end before that is known.
pub(super) fn is_meant_as_ron<'a>(lines: impl Iterator<Item = &'a str>) -> Option<bool> {
    let (mut has_kind, mut has_description, mut has_opened, mut seen) = (false, false, false, 0);
    for line in lines {
        let content = line.trim_start_matches(|it: char| it.is_whitespace() || it == '>');
        let is_remark =
            ["//", "#", ";", "--", "*", "/*", "```"].iter().any(|it| content.starts_with(it));
        if !is_remark && !content.is_empty() {
            let first = content.trim_start_matches('[');
            let kind = first.split(|it: char| !it.is_ascii_alphabetic()).next().unwrap_or_default();
            let after_kind = first[kind.len()..].trim_start();
            has_kind |= KINDS.iter().any(|it| it.eq_ignore_ascii_case(kind))
                && after_kind.chars().next().is_none_or(|it| "({[（:".contains(it));
            has_description |= METADATA_FIELDS.iter().any(|name| value_of(name, content).is_some());
            has_opened |= has_kind || has_description && seen < OPENING_LINES;
            let is_list =
                |value: &str| value.chars().next().is_none_or(|it| "[({\"［".contains(it));
            let has_list =
                ["rows", "levels"].iter().any(|it| value_of(it, content).is_some_and(is_list));
            if has_list && (has_opened || seen == 0 && content.starts_with("rows: ["))
                || has_kind && has_description && quotes_a_row(content)
            {
                return Some(true);
            }
            seen += 1;
        }
        if begins_a_board(line) {
            return Some(false);
        }
    }
    None
}

/// What follows `field` and a `:` or `=`, where it begins the line or follows a bracket or a comma.
fn value_of<'a>(field: &str, line: &'a str) -> Option<&'a str> {
    let is_padding = |it: char| it.is_whitespace() || matches!(it, '"' | '\'');
    line.match_indices(field).find_map(|(at, _)| {
        let before = line[..at].trim_end_matches(is_padding);
        let after = line[at + field.len()..].trim_start_matches(is_padding);
        let value = after.strip_prefix([':', '=', '：'])?.trim_start();
        before.chars().next_back().is_none_or(|it| "({[,（，".contains(it)).then_some(value)
    })
}
