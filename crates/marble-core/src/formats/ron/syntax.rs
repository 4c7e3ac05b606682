//! RON values that know where in their file they stand.

use std::fmt;
use std::ops::Range;

use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use crate::formats::diagnostic::{Diagnostic, offset_in};
use crate::formats::sniff::struct_name;

pub(super) const LEVEL_FIELDS: &[&str] =
    &["version", "name", "author", "note", "hint", "place", "move_limit", "idea", "rows"];
pub(super) const PACK_FIELDS: &[&str] =
    &["version", "name", "author", "note", "place", "revision", "id", "levels"];

/// A value, as a slice of its file.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    file: &'a str,
    text: &'a str,
}

/// A struct's fields, in the order written.
pub(super) struct Fields<'a> {
    pub owner: Node<'a>,
    pub entries: Vec<(Node<'a>, Node<'a>)>,
}

impl<'a> Node<'a> {
    pub(crate) fn root(file: &'a str) -> Self {
        Self { file, text: file }
    }

    pub(crate) fn text(self) -> &'a str {
        self.text
    }

    pub(crate) fn span(self) -> Range<usize> {
        let start = offset_in(self.file, self.text);
        start..start + self.text.len()
    }

    /// The name before a struct's bracket, which may be empty.
    pub(crate) fn name(self) -> Self {
        Self { text: struct_name(self.text), ..self }
    }

    pub(crate) fn fault(self, message: impl fmt::Display) -> Diagnostic {
        self.fault_at(0, message)
    }

    /// A diagnostic at the character of a string's value with this index. With escapes in the
    /// string it points at the string's start.
    pub(crate) fn fault_in_string(self, index: usize, message: impl fmt::Display) -> Diagnostic {
        let plain = self.text.starts_with('"') && !self.text.contains('\\');
        let at = self.text.char_indices().nth(index + 1).filter(|_| plain);
        self.fault_at(at.map_or(0, |(at, _)| at), message)
    }

    fn fault_at(self, offset: usize, message: impl fmt::Display) -> Diagnostic {
        Diagnostic::in_text(self.file, self.span().start + offset, message)
    }

    /// The value as a `T`; otherwise an error saying that it should be `expected`.
    pub(crate) fn value<T: Deserialize<'a>>(self, expected: &str) -> Result<T, Diagnostic> {
        self.parse().map_err(|_| self.fault(format!("expected {expected}")))
    }

    pub(crate) fn items(self, expected: &str) -> Result<Vec<Self>, Diagnostic> {
        Ok(self.value::<Vec<&RawValue>>(expected)?.into_iter().map(|raw| self.part(raw)).collect())
    }

    /// The fields of a struct, whatever they are. Every fault of syntax inside it is found here.
    pub(crate) fn fields(self) -> Result<Fields<'a>, Diagnostic> {
        let RawFields(raw) = self.parse().map_err(|error| {
            let is_too_deep = error.code == ron::Error::ExceededRecursionLimit;
            let slip = super::mistakes::first(self.file)
                .filter(|_| !is_too_deep && self.text.len() == self.file.len());
            slip.unwrap_or_else(|| self.syntax_fault(&error))
        })?;
        let entry = |(key, value)| (Self { text: key, ..self }, self.part(value));
        Ok(Fields { owner: self, entries: raw.into_iter().map(entry).collect() })
    }

    fn part(self, raw: &'a RawValue) -> Self {
        Self { text: raw.trim().get_ron(), ..self }
    }

    fn parse<T: Deserialize<'a>>(self) -> ron::error::SpannedResult<T> {
        // Our files are five levels deep; the limit keeps a small stack safe from one that is not ours.
        let options = ron::Options::default().with_recursion_limit(48);
        options.with_default_extension(Extensions::IMPLICIT_SOME).from_str(self.text)
    }

    fn syntax_fault(self, error: &ron::error::SpannedError) -> Diagnostic {
        let place = error.span.end;
        let line = self.text.split('\n').nth(place.line.saturating_sub(1)).unwrap_or(self.text);
        let column = line.char_indices().nth(place.col.saturating_sub(1));
        let offset = offset_in(self.text, line) + column.map_or(line.len(), |(at, _)| at);
        let message = match &error.code {
            ron::Error::ExceededRecursionLimit => "brackets are nested too deeply".to_owned(),
            ron::Error::InvalidValueForType { expected, .. } => format!("expected {expected}"),
            _ if self.text[offset..].trim().is_empty() => {
                return self.fault_at(
                    self.text.trim_end().len(),
                    "the file ends before every bracket and quote is closed",
                );
            }
            other => {
                let mut message = other.to_string();
                message.get_mut(..1).map(str::make_ascii_lowercase);
                message
            }
        };
        self.fault_at(offset, message)
    }
}

impl<'a> Fields<'a> {
    pub(crate) fn get(&self, name: &str) -> Option<Node<'a>> {
        self.entries.iter().find(|(key, _)| key.text == name).map(|&(_, value)| value)
    }

    pub(crate) fn require(&self, name: &str) -> Result<Node<'a>, Diagnostic> {
        self.get(name)
            .ok_or_else(|| self.owner.name().fault(format!("the field `{name}` is missing")))
    }

    /// Refuses a struct of another name, and any field that is repeated or not `known`.
    pub(crate) fn expect(&self, name: &str, known: &[&str]) -> Result<(), Diagnostic> {
        let found = self.owner.name();
        if !found.text.is_empty() && found.text != name {
            return Err(found.fault(format!("expected `{name}`, not `{}`", found.text)));
        }
        for (index, (key, _)) in self.entries.iter().enumerate() {
            if !known.contains(&key.text) {
                let typed: String = key.text.chars().take(40).collect();
                let distance =
                    |field: &&&str| strsim::damerau_levenshtein(field, &typed.to_lowercase());
                let nearest = known.iter().min_by_key(distance).unwrap_or(&"");
                let hint = match key.text {
                    "par" => "par is computed, and `move_limit` sets a limit".to_owned(),
                    _ if LEVEL_FIELDS.contains(&key.text) => "that belongs in a Level".to_owned(),
                    _ if PACK_FIELDS.contains(&key.text) => "that belongs in a Pack".to_owned(),
                    _ => format!("the nearest is `{nearest}`"),
                };
                return Err(key.fault(format!("a {name} has no field `{typed}`; {hint}")));
            }
            if self.entries[..index].iter().any(|(earlier, _)| earlier.text == key.text) {
                return Err(key.fault(format!("the field `{}` is given twice", key.text)));
            }
        }
        Ok(())
    }
}

struct RawFields<'a>(Vec<(&'a str, &'a RawValue)>);

/// A field's name. Unlike a plain `&str` it is refused in a `{"quoted": map}`.
#[derive(Deserialize)]
#[serde(field_identifier)]
enum Identifier<'a> {
    Name(&'a str),
}

impl<'de> Deserialize<'de> for RawFields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for RawFields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("named fields in round brackets, such as `Level(rows: [\"R.O\"])`")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((Identifier::Name(key), value)) = map.next_entry()? {
            self.0.push((key, value));
        }
        Ok(self)
    }
}
