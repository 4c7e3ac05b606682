//! Tells RON, share codes and board text apart by how the input begins.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum TextKind {
    Text,
    Code,
    Ron,
    /// It begins like a RON struct with no name or a wrong one, but so does "(note: hard)".
    RonIfBracketed,
}

/// The form of input that begins with `start`. None while more of it could change the answer.
pub(super) fn sniff(start: &str) -> Option<TextKind> {
    let unfenced = code_fences(start).first().map_or(start, |fence| &start[fence.end..]);
    if super::is_share_code(start) || super::is_share_code(unfenced) {
        return Some(TextKind::Code);
    }
    let (name, rest) = identifier(skip_preamble(start)?);
    let may_be_a_link = name.starts_with("http") && !rest.contains(char::is_whitespace);
    if may_be_a_link || name == "ME" && rest.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let known = matches!(name, "Level" | "Pack" | "Replay" | "Results");
    if known && rest.starts_with('(') {
        return Some(TextKind::Ron);
    }
    let Some(inside) = skip_trivia(rest)?.strip_prefix('(') else {
        return Some(TextKind::Text);
    };
    let (field, rest) = identifier(skip_trivia(inside)?);
    Some(match !field.is_empty() && skip_trivia(rest)?.starts_with(':') {
        false => TextKind::Text,
        true if known => TextKind::Ron,
        true => TextKind::RonIfBracketed,
    })
}

/// The name before the opening bracket of the RON struct that `text` begins with.
pub(super) fn struct_name(text: &str) -> &str {
    identifier(skip_preamble(text).unwrap_or(&text[text.len()..])).0
}

/// The byte ranges of the code fences around RON that was copied out of a chat or a web page.
pub(super) fn code_fences(text: &str) -> Vec<Range<usize>> {
    let (inner, start) = (text.trim(), text.len() - text.trim_start().len());
    let Some(first) = inner.lines().next().filter(|line| line.starts_with("```")) else {
        return Vec::new();
    };
    let end = start + inner.len();
    // What follows the fence on its line is a language's name, or already the content.
    let opening =
        if first[3..].trim().chars().all(char::is_alphanumeric) { first.len() } else { 3 };
    let closing = inner[opening..].ends_with("```").then(|| end - 3..end);
    [Some(start..start + opening), closing].into_iter().flatten().collect()
}

fn identifier(text: &str) -> (&str, &str) {
    let length = text.find(|it: char| !it.is_ascii_alphabetic() && it != '_');
    text.split_at(length.unwrap_or(text.len()))
}

pub(super) fn skip_preamble(text: &str) -> Option<&str> {
    let mut rest = text.trim_start();
    if rest.starts_with('`') {
        rest = rest.split_once('\n')?.1;
    }
    loop {
        rest = skip_trivia(rest)?;
        match rest.strip_prefix("#![") {
            Some(attribute) => rest = attribute.split_once(']')?.1,
            None => return (!"#![".starts_with(rest)).then_some(rest),
        }
    }
}

/// What follows white space and comments. None if nothing does.
pub(super) fn skip_trivia(mut text: &str) -> Option<&str> {
    loop {
        text = text.trim_start();
        if text.starts_with("//") {
            text = text.split_once('\n')?.1;
        } else if text.starts_with("/*") {
            text = skip_block_comment(text)?;
        } else {
            return (!text.is_empty() && text != "/").then_some(text);
        }
    }
}

pub(super) fn skip_block_comment(text: &str) -> Option<&str> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    Some(&text[at..])
}
