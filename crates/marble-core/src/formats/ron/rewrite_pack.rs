//! Saving a pack into the text that it came from. A level's comments move with it.

use super::comments::{Item, items, nested_with_comments};
use super::read;
use super::rewrite::{Edit, applied, edited, field_edits, level_edits, separator, set_version};
use super::syntax::Node;
use super::write::{nested_level, pack_fields};
use crate::formats::{Diagnostic, Document, version_of_pack};
use crate::{Level, Pack, origins, sure_origins};

impl Pack {
    /// The pack as an edit of the pack file `original`: only what differs is touched.
    ///
    /// None where `original` is not a RON pack, or the result would be too large to read back.
    pub fn to_ron_over(&self, original: &[u8]) -> Option<String> {
        self.to_ron_carrying(Some(original), &[])
    }

    /// Like `Self::to_ron_over`, but writes a new file if there is no `original`. A level that `original`
    /// lacks brings the comments of its own file, if that is among `level_texts`.
    pub fn to_ron_carrying(&self, original: Option<&[u8]>, level_texts: &[&str]) -> Option<String> {
        let plain = if original.is_none() { self.to_ron().ok()? } else { String::new() };
        let text = edited(original.unwrap_or(plain.as_bytes()), |text| {
            edits(text, original.is_none(), self, level_texts)
        })?;
        matches!(Document::parse(text.as_bytes()), Ok(Document::Pack(read)) if read == *self)
            .then_some(text)
    }
}

fn edits(
    text: &str,
    is_new_file: bool,
    pack: &Pack,
    level_texts: &[&str],
) -> Result<Vec<Edit>, Diagnostic> {
    let fields = Node::root(text).fields()?;
    let (old, needed) = (read::pack(&fields)?, version_of_pack(pack));
    let mut edits = Vec::from_iter(
        (version_of_pack(&old).max(needed) > 1).then(|| set_version(text, &fields, needed)),
    );
    edits.extend(field_edits(text, &fields, "levels", pack_fields(&old), pack_fields(pack)));
    let list = fields.require("levels")?;
    let earlier = if is_new_file { &[] } else { old.levels() };
    let sources = sources(earlier, pack.levels(), level_texts);
    edits.push((list.span(), rewritten_list(text, list, &old, pack, sources)?));
    Ok(edits)
}

/// Where the text of a level comes from.
enum Source<'a> {
    /// The level at this place in the file.
    Item(usize),
    OwnFile(&'a str),
    Nowhere,
}

/// Where the text of each of `levels` comes from. A level that brings its own text does not count as a
/// revision of the level that was in its place.
fn sources<'a>(earlier: &[Level], levels: &[Level], level_texts: &[&'a str]) -> Vec<Source<'a>> {
    let read =
        |text: &&'a str| Some((*text, Document::parse(text.as_bytes()).ok()?.levels()[0].clone()));
    let (texts, added): (Vec<&str>, Vec<Level>) = level_texts.iter().filter_map(read).unzip();
    let (sure, likely) = (sure_origins(earlier, levels), origins(earlier, levels));
    let new = levels.iter().zip(&sure).filter(|it| it.1.is_none()).map(|it| it.0.clone());
    let mut brought = sure_origins(&added, &Vec::from_iter(new)).into_iter();
    let source = |(sure, likely): (&Option<usize>, Option<usize>)| match (
        sure.is_none().then(|| brought.next()).flatten().flatten(),
        likely,
    ) {
        (Some(own), _) => Source::OwnFile(texts[own]),
        (None, Some(origin)) => Source::Item(origin),
        (None, None) => Source::Nowhere,
    };
    sure.iter().zip(likely).map(source).collect()
}

/// `indent` begins each further line, unless that would change a string that spans lines.
fn new_item(level: &Level, source: &Source, indent: &str) -> String {
    let text = match source {
        Source::OwnFile(file) => nested_with_comments(level, file),
        Source::Item(_) | Source::Nowhere => None,
    };
    let text = text.unwrap_or_else(|| nested_level(level));
    let indented = text.replace('\n', indent);
    let is_same = || Document::parse(indented.as_bytes()) == Ok(Document::Level(level.clone()));
    if matches!(source, Source::OwnFile(_)) && !is_same() { text } else { indented }
}

fn rewritten_list(
    text: &str,
    list: Node,
    old: &Pack,
    pack: &Pack,
    sources: Vec<Source>,
) -> Result<String, Diagnostic> {
    let (items, taken) = items(text, list)?;
    let mut out = text[list.span().start..taken.start].to_owned();
    let gap = separator(text, items[0].node.span().start);
    let mut is_kept = vec![false; items.len()];
    for source in &sources {
        if let &Source::Item(origin) = source {
            is_kept[origin] = true;
        }
    }
    // The heading over a removed level stays, for those after it.
    let orphans_before = |index: usize| -> String {
        let first = is_kept[..index].iter().rposition(|&kept| kept).map_or(0, |kept| kept + 1);
        let comments = items[first..index].iter().map(|item| item.heading);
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
    for (place, (level, source)) in pack.levels().iter().zip(sources).enumerate() {
        let Source::Item(origin) = source else {
            let indent = if gap == " " { "\n" } else { gap };
            push(&format!("{gap}{},", new_item(level, &source, indent)), false);
            continue;
        };
        let Item { heading, above, node, beside, has_comma } = items[origin];
        let comma = if has_comma || place + 1 == pack.levels().len() { "" } else { "," };
        let revised = revised(text, node, &old.levels()[origin], level)?;
        push(&orphans_before(origin), false);
        push(&format!("{heading}{above}{revised}{comma}{beside}"), beside.contains("//"));
    }
    push(&orphans_before(items.len()), false);
    push(&text[taken.end..list.span().end], false);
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
