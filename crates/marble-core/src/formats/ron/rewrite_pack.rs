//! Saving a pack into the text that it came from. A level's comments move with it.

use super::read;
use super::rewrite::{
    Edit, applied, comma_after, edited, field_edits, level_edits, separator, set_version,
};
use super::syntax::Node;
use super::write::{nested_level, pack_fields};
use crate::formats::{Diagnostic, Document, version_of_pack};
use crate::{Level, Pack};

impl Pack {
    /// The pack as an edit of the pack file `original`: only what differs is touched.
    ///
    /// None where `original` is not a RON pack, or the result would be too large to read back.
    pub fn to_ron_over(&self, original: &[u8]) -> Option<String> {
        let text = edited(original, |text| edits(text, self))?;
        matches!(Document::parse(text.as_bytes()), Ok(Document::Pack(read)) if read == *self)
            .then_some(text)
    }
}

fn edits(text: &str, pack: &Pack) -> Result<Vec<Edit>, Diagnostic> {
    let fields = Node::root(text).fields()?;
    let (old, needed) = (read::pack(&fields)?, version_of_pack(pack));
    let mut edits = Vec::from_iter(
        (version_of_pack(&old).max(needed) > 1).then(|| set_version(text, &fields, needed)),
    );
    edits.extend(field_edits(text, &fields, "levels", pack_fields(&old), pack_fields(pack)));
    let list = fields.require("levels")?;
    edits.push((list.span(), rewritten_list(text, list, &old, pack)?));
    Ok(edits)
}

/// A level in the file, with the comments above it, and its comma and the comment beside that.
struct Item<'a> {
    above: &'a str,
    node: Node<'a>,
    beside: &'a str,
    has_comma: bool,
}

/// `at`, or the end of its line if only a comment follows there.
fn past_comment(text: &str, at: usize) -> usize {
    let line = text[at..].split('\n').next().unwrap_or_default();
    let rest = line.trim();
    let is_comment =
        rest.starts_with("//") || rest.starts_with("/*") && rest.find("*/") == Some(rest.len() - 2);
    if is_comment { at + line.len() } else { at }
}

fn rewritten_list(text: &str, list: Node, old: &Pack, pack: &Pack) -> Result<String, Diagnostic> {
    let mut end = past_comment(text, list.span().start + 1);
    let mut out = text[list.span().start..end].to_owned();
    let item = |node| {
        let span = Node::span(node);
        let (above, comma) = (&text[end..span.start], comma_after(text, span.end));
        end = past_comment(text, comma.map_or(span.end, |comma| comma + 1));
        Item { above, node, beside: &text[span.end..end], has_comma: comma.is_some() }
    };
    let items: Vec<Item> = list.items("levels")?.into_iter().map(item).collect();
    let gap = separator(text, items[0].node.span().start);
    let origins = crate::origins(old.levels(), pack.levels());
    let mut is_kept = vec![false; items.len()];
    origins.iter().flatten().for_each(|&origin| is_kept[origin] = true);

    // What stood above a removed level may be a heading for those after it, so it stays.
    let orphans_before = |index: usize| -> String {
        let first = is_kept[..index].iter().rposition(|&kept| kept).map_or(0, |kept| kept + 1);
        let comments = items[first..index].iter().map(|item| item.above.trim_end());
        comments
            .filter(|it| !it.is_empty())
            .map(|it| format!("{it}\n"))
            .collect::<String>()
            .replace("\n\n", "\n")
    };
    let mut is_in_comment = out.contains("//");
    let mut push = |piece: &str, may_end_in_comment: bool| {
        if piece.starts_with('\n') && out.ends_with('\n') {
            out.pop();
        } else if is_in_comment && !piece.starts_with('\n') && !piece.is_empty() {
            out.push('\n');
        }
        out += piece;
        is_in_comment = if piece.is_empty() { is_in_comment } else { may_end_in_comment };
    };
    for (place, (level, origin)) in pack.levels().iter().zip(origins).enumerate() {
        let Some(origin) = origin else {
            let indent = if gap == " " { "\n" } else { gap };
            push(&format!("{gap}{},", nested_level(level).replace('\n', indent)), false);
            continue;
        };
        let Item { above, node, beside, has_comma } = items[origin];
        let comma = if has_comma || place + 1 == pack.levels().len() { "" } else { "," };
        let revised = revised(text, node, &old.levels()[origin], level)?;
        push(&orphans_before(origin), false);
        push(&format!("{above}{revised}{comma}{beside}"), beside.contains("//"));
    }
    push(&orphans_before(items.len()), false);
    push(&text[end..list.span().end], false);
    Ok(out)
}

fn revised(text: &str, node: Node, old: &Level, level: &Level) -> Result<String, Diagnostic> {
    if old == level {
        return Ok(node.text().to_owned());
    }
    let start = node.span().start;
    let edits = level_edits(text, &node.fields()?, old, level)?.into_iter();
    let within = edits.map(|(span, new)| (span.start - start..span.end - start, new));
    Ok(applied(node.text().to_owned(), within.collect()))
}
