//! Finds the first typing mistake in a file that is not valid RON.
//!
//! A parser notices a missing quote or bracket only lines later, and reports what it expected there. This
//! reads the file as its author meant it, and reports the mistake where it was made.

use crate::Tile;
use crate::formats::diagnostic::{Diagnostic, offset_in};
use crate::formats::sniff::skip_trivia;

const DEEPEST: usize = 24;
const NEEDS_QUOTES: &str = "this needs a plain \"quote\" at each end";

/// The first mistake in `file`. None if it is not of a kind that this module recognises.
pub(super) fn first(file: &str) -> Option<Diagnostic> {
    Walk { file, rest: file, open: Vec::new() }.file().err().flatten()
}

/// Ends with the mistake, or with None to leave the matter to the parser.
type Step<T = ()> = Result<T, Option<Diagnostic>>;

struct Walk<'a> {
    file: &'a str,
    rest: &'a str,
    /// The file from each bracket that is not closed yet.
    open: Vec<&'a str>,
}

fn word_at(text: &str) -> &str {
    let is_part = |it: char| it.is_alphanumeric() || matches!(it, '_' | '-' | '+' | '.');
    &text[..text.find(|it| !is_part(it)).unwrap_or(text.len())]
}

/// The name of a character that comes along with text copied from a page, and shows as nothing.
fn invisible(letter: char) -> Option<String> {
    let name = match letter {
        '\u{200B}' | '\u{2060}' | '\u{FEFF}' => "zero-width space",
        '\u{200C}' | '\u{200D}' => "zero-width joining mark",
        '\u{AD}' => "soft hyphen",
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => "mark of writing direction",
        _ => return None,
    };
    Some(format!("{name} (U+{:04X})", u32::from(letter)))
}

fn after_word(text: &str) -> &str {
    skip_trivia(&text[word_at(text).len()..]).unwrap_or_default()
}

fn starts_with_a_field(text: &str) -> bool {
    word_at(text).starts_with(char::is_alphabetic) && after_word(text).starts_with([':', '=', '：'])
}

fn starts_with_a_bare_row(text: &str) -> bool {
    let row = text.split(['\n', ',', ']', '"']).next().unwrap_or_default().trim_end();
    let row = row.split("//").next().unwrap_or_default().trim_end();
    !row.is_empty() && row.chars().all(|it| Tile::from_glyph(it).is_some())
}

impl<'a> Walk<'a> {
    fn fault<T>(&self, at: &str, message: impl std::fmt::Display) -> Step<T> {
        Err(Some(Diagnostic::in_text(self.file, offset_in(self.file, at), message)))
    }

    /// The next character that is no space or comment.
    fn peek(&mut self) -> Step<Option<char>> {
        let Some(rest) = skip_trivia(self.rest) else {
            let mut lines = self.rest.lines().map(str::trim_start);
            let is_unclosed = skip_trivia(&format!("{}\n)", self.rest)).is_none();
            return match lines.find(|line| is_unclosed && line.starts_with("/*")) {
                Some(comment) => {
                    self.fault(comment, "the file ends before this comment's closing `*/`")
                }
                None => Ok(None),
            };
        };
        let skipped = &self.rest[..self.rest.len() - rest.len()];
        if let Some(at) = skipped.find('\u{3000}').filter(|_| !skipped.contains('/')) {
            return self.fault(&skipped[at..], "this is a full-width space; type a plain one");
        }
        if let Some(name) = rest.chars().next().and_then(invisible) {
            return self.fault(rest, format!("there is an invisible {name} here; delete it"));
        }
        self.rest = rest;
        Ok(rest.chars().next())
    }

    fn skip(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
    }

    /// Refuses what is wrong wherever it stands outside a text.
    fn refuse_foreign_marks(&self) -> Step {
        let is_comment =
            ["#", "--", "<!--", "\\\\", "/"].iter().any(|it| self.rest.starts_with(it));
        let message = match self.rest.chars().next() {
            _ if is_comment => "a comment begins with //".into(),
            Some(';') => "use a comma between values, and // before a comment, not `;`".into(),
            Some('\'' | '`') => "use double \"quotes\", not single ones".into(),
            Some('“' | '”' | '‘' | '’' | '„' | '«' | '「') => {
                "use plain \"quotes\", not curly ones".into()
            }
            Some('{' | '}') => {
                "use round brackets ( ) for fields and square ones [ ] for a list, not braces"
                    .into()
            }
            Some('、') => "this is a full-width comma; type a plain `,`".into(),
            Some(wide @ '！'..='～') => {
                let plain = char::from((u32::from(wide) - 0xFEE0) as u8);
                format!("`{wide}` is a full-width character; type a plain `{plain}`")
            }
            _ => return Ok(()),
        };
        self.fault::<()>(self.rest, message)
    }

    fn file(&mut self) -> Step {
        while self.peek()?.is_some() && self.rest.starts_with("#![") {
            self.skip(self.rest.find(']').ok_or(None)? + 1);
        }
        self.refuse_foreign_marks()?;
        let (start, name) = (self.rest, word_at(self.rest));
        self.skip(name.len());
        if self.peek()? != Some('(') {
            let is_known = crate::formats::meant_as_ron::KINDS.contains(&&*name.to_lowercase());
            return match self.peek()? {
                Some('[') if name.is_empty() => self.needs_a_pack(start),
                _ if is_known => {
                    self.refuse_foreign_marks()?;
                    self.fault(start, format!("`{name}` needs a round bracket `(` after it"))
                }
                _ => self.fault(
                    start,
                    "the file must begin with `Level(` or `Pack(`; put // before a remark",
                ),
            };
        }
        self.fields()?;
        let Some(next) = self.peek()? else { return Ok(()) };
        let beyond = skip_trivia(self.rest.trim_start_matches(',')).unwrap_or_default();
        if after_word(beyond).starts_with('(') {
            return self.needs_a_pack(beyond);
        }
        if next != ';' {
            self.refuse_foreign_marks()?;
        }
        self.fault(self.rest, "nothing but comments may follow the bracket that closes the file")
    }

    fn needs_a_pack(&self, at: &str) -> Step {
        self.fault(at, "several levels in one file need a pack: Pack(levels: [Level(…), Level(…)])")
    }

    fn enter(&mut self) -> Step {
        self.open.push(self.rest);
        self.skip(1);
        if self.open.len() > DEEPEST { Err(None) } else { Ok(()) }
    }

    fn unclosed<T>(&self, has_ended: bool) -> Step<T> {
        let bracket = self.open.last().ok_or(None)?;
        let line = self.file[..offset_in(self.file, bracket)].matches('\n').count() + 1;
        let (open, close) = if bracket.starts_with('[') { ('[', ']') } else { ('(', ')') };
        let lack = format!("the `{open}` of line {line} has no closing `{close}`");
        match has_ended {
            true => self.fault(
                &self.file[self.file.trim_end().len()..],
                format!("the file ends, and {lack}"),
            ),
            false => self.fault(self.rest, format!("{lack} before this")),
        }
    }

    /// Whether another item comes before the bracket `close`.
    fn has_more(&mut self, close: char) -> Step<bool> {
        match self.peek()? {
            None => self.unclosed(true),
            Some(found) if found == close => {
                self.skip(1);
                self.open.pop();
                Ok(false)
            }
            Some(')' | ']') => self.unclosed(false),
            Some(',') => self.fault(self.rest, "this comma is one too many"),
            Some(_) => Ok(true),
        }
    }

    fn comma(&mut self) -> Step {
        match self.peek()? {
            Some(',') => self.skip(1),
            None | Some(')' | ']') => {}
            Some(_) => {
                self.refuse_foreign_marks()?;
                return self.fault(self.rest, "expected a comma before this");
            }
        }
        Ok(())
    }

    fn fields(&mut self) -> Step {
        self.enter()?;
        while self.has_more(')')? {
            self.refuse_foreign_marks()?;
            let (start, name) = (self.rest, word_at(self.rest));
            if start.starts_with('"') {
                self.text()?;
                return match self.peek()? {
                    Some(':' | '=') => self.fault(start, "a field's name takes no quotes"),
                    _ => self.fault(start, "rows go in square brackets: rows: [\"R.O\", \"B.#\"]"),
                };
            }
            if after_word(start).starts_with('(') && self.open.len() > 1 {
                return self.unclosed(false);
            }
            if !name.starts_with(char::is_alphabetic) || name.contains(['-', '.', '+']) {
                return self
                    .fault(start, "expected a field's name, such as `rows` or `move_limit`");
            }
            self.skip(name.len());
            match self.peek()? {
                Some(':') => self.skip(1),
                Some('=') => return self.fault(self.rest, "use `:` after a field's name, not `=`"),
                None => return self.unclosed(true),
                Some(_)
                    if starts_with_a_field(self.rest) && !self.is_on_a_later_line_than(start) =>
                {
                    return self.fault(start, "a field's name has `_` in place of a space");
                }
                Some(_) => {
                    self.refuse_foreign_marks()?;
                    return self
                        .fault(&start[name.len()..], format!("`{name}` needs a `:` after it"));
                }
            }
            if matches!(self.peek()?, Some(',' | ')'))
                || starts_with_a_field(self.rest) && self.is_on_a_later_line_than(start)
            {
                return self.fault(start, format!("`{name}` has no value"));
            }
            self.value(name)?;
            if matches!(name, "rows" | "levels")
                && self.peek()? == Some(']')
                && self.open.len() == 1
            {
                return self.fault(start, format!("the list of {name} has no opening `[`"));
            }
            self.comma()?;
        }
        Ok(())
    }

    fn is_on_a_later_line_than(&self, earlier: &str) -> bool {
        earlier[..earlier.len() - self.rest.len()].contains('\n')
    }

    fn list(&mut self, field: &str) -> Step {
        self.enter()?;
        while self.has_more(']')? {
            if starts_with_a_field(self.rest) {
                return self.unclosed(false);
            }
            self.value(field)?;
            self.comma()?;
        }
        Ok(())
    }

    /// Checks one value. `field` names the field that holds the value, or that holds the list it is in.
    fn value(&mut self, field: &str) -> Step {
        let Some(first) = self.peek()? else { return self.unclosed(true) };
        let (start, word) = (self.rest, word_at(self.rest));
        if field == "rows"
            && starts_with_a_bare_row(start)
            && !start.starts_with("r\"")
            && !start.starts_with("r#\"")
        {
            return self.fault(start, "each row needs a plain \"quote\" at each end");
        }
        self.refuse_foreign_marks()?;
        self.skip(word.len());
        match first {
            '"' => self.text(),
            '[' => self.list(field),
            'r' if word == "r" && self.rest.starts_with(['"', '#']) => self.raw_text(),
            _ if word == "Some" && self.peek()? == Some('(') => {
                self.enter()?;
                self.value(field)?;
                self.comma()?;
                if self.has_more(')')? { self.unclosed(false) } else { Ok(()) }
            }
            _ if matches!(
                field,
                "name" | "author" | "note" | "hint" | "place" | "moves" | "idea"
            ) && word != "None" =>
            {
                self.fault(start, NEEDS_QUOTES)
            }
            _ if self.peek()? == Some('(') => self.fields(),
            _ if word.is_empty() => self.fault(start, NEEDS_QUOTES),
            _ => Ok(()),
        }
    }

    fn raw_text(&mut self) -> Step {
        let hashes = self.rest.find('"').ok_or(None)?;
        let end = format!("\"{}", &self.rest[..hashes]);
        self.skip(hashes + 1);
        self.skip(self.rest.find(&end).ok_or(None)? + end.len());
        Ok(())
    }

    fn text(&mut self) -> Step {
        let start = self.rest;
        let mut letters = start.char_indices().skip(1);
        let end = loop {
            match letters.next() {
                Some((at, '"')) => break Some(at),
                Some((at, '\\')) => match letters.next() {
                    Some((_, '"' | '\'' | '\\' | 'n' | 'r' | 't' | '0' | 'x')) => {}
                    Some((_, 'u')) if start[at..].starts_with("\\u{") => {}
                    _ => return self.fault(&start[at..], "write \\\\ for a backslash in a text"),
                },
                Some(_) => {}
                None => break None,
            }
        };
        let after = end.map_or("", |end| &start[end + 1..]);
        let ends_a_value = skip_trivia(after).is_some_and(|it| it.starts_with([',', ')', ']']));
        let inside = &start[1..end.unwrap_or(start.len())];
        // A note may run over several lines, but then a value's end follows its closing quote.
        if end.is_none() || inside.contains('\n') && !ends_a_value {
            let line = inside.lines().next().unwrap_or_default();
            return match line
                .find(['”', '“', '\'', '＂'])
                .filter(|&at| line[at..].chars().nth(1).is_none_or(|it| it == ','))
            {
                Some(at) => self.fault(&line[at..], "close the text with a plain \"quote\""),
                None => self.fault(start, "this text has no closing quote"),
            };
        }
        if after.starts_with(|it: char| it.is_ascii_alphanumeric() || matches!(it, '#' | '.')) {
            let message = "this text goes on after its closing quote; a quote is missing, or one inside it must be written \\\"";
            return self.fault(start, message);
        }
        self.rest = after;
        Ok(())
    }
}
