//! Everything that the game says, from the Fluent files in `assets/locales`.

mod causes;
mod dates;
mod language;
mod pieces;
pub mod plans;
pub mod telling;

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use marble_core::Colour;

pub use causes::{Explain, Worded, cause_of};
pub use dates::{date_and_time, long_date, month_and_year, short_date};
pub use language::Language;
pub use pieces::{piece_list, piece_name, piece_rule};

/// The message of this id, with its arguments: `say!("moves", count = 3)`.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Words::of($id, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

/// A message in the player's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    /// The same in every language, so it can identify a control.
    pub id: &'static str,
    text: String,
    /// The message id of the storage error that this reports, even if that is nested in its arguments.
    fault: Option<&'static str>,
}

/// An argument of a message.
pub struct Argument<'a>(FluentValue<'a>, Option<&'static str>);

impl<'a, T: Into<FluentValue<'a>>> From<T> for Argument<'a> {
    fn from(value: T) -> Self {
        Self(value.into(), None)
    }
}

impl Words {
    /// Call it through [`say`], where a test can see the id and the arguments.
    pub fn of<const N: usize>(id: &'static str, arguments: [(&str, Argument); N]) -> Self {
        let fault = arguments.iter().find_map(|(_, argument)| argument.1);
        let values = arguments.into_iter().map(|(name, argument)| (name, argument.0));
        Self { id, text: format(id, &values.collect()), fault }
    }

    /// The id of the storage error that this reports. Messages with the same id have one cause,
    /// such as a full disk.
    pub fn fault(&self) -> Option<&'static str> {
        self.fault
    }

    /// Whole sentences, each on a line of its own.
    pub fn in_lines(sentences: Vec<Self>) -> Self {
        let id = sentences.first().map_or("", |first| first.id);
        let text = Vec::from_iter(sentences.into_iter().map(String::from)).join("\n");
        Self { id, text, fault: None }
    }

    /// Takes the id of `other`, so that a control whose words change with its state keeps the focus.
    pub fn known_as(self, other: &Self) -> Self {
        Self { id: other.id, ..self }
    }
}

fn format(id: &str, arguments: &FluentArgs) -> String {
    Language::current().message(id, arguments).unwrap_or_else(|| id.to_owned())
}

/// `chapter` is its folder's name without the number.
pub fn chapter_title(chapter: &str) -> String {
    format(&format!("chapter-{chapter}"), &FluentArgs::new())
}

/// `place` is the name of its folder.
pub fn place_name(place: &str) -> String {
    format(&format!("place-{place}"), &FluentArgs::new())
}

/// The name, note or hint of a level of the campaign. English has none here, since the level's file holds it.
pub fn level_text(field: &str, level: &str) -> Option<String> {
    Language::current().message(&format!("{field}-of-{level}"), &FluentArgs::new())
}

/// Makes untrusted text one printable line, cut to `most` characters and an ellipsis. Text that is
/// only one character too long is kept whole.
///
/// Use it for text of unbounded length. To fit a width, use `Element::shortened`.
pub fn clipped(text: &str, most: usize) -> String {
    // The font draws a backtick as an accent on the next letter, and errors quote with them.
    let mut quotes = ['‘', '’'].into_iter().cycle();
    let quoted = |it: char| if it == '`' { quotes.next().unwrap_or(it) } else { it };
    let text: String = marble_core::printable(text).chars().map(quoted).collect();
    match text.char_indices().nth(most).filter(|_| text.chars().count() > most + 1) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text,
    }
}

impl std::ops::Deref for Words {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl From<Words> for String {
    fn from(words: Words) -> Self {
        words.text
    }
}

impl From<Words> for Argument<'_> {
    fn from(words: Words) -> Self {
        Self(words.text.into(), words.fault)
    }
}

/// A search's progress, in millions of positions.
pub fn searched(positions: u64) -> Words {
    say!("positions-searched", millions = format!("{:.1}", positions as f32 / 1e6))
}

/// A tilt as an argument, which messages select on.
pub fn way(direction: marble_core::Direction) -> String {
    direction.letter().into()
}

/// A marble's colour as an argument, which messages select on.
pub fn colour(colour: Colour) -> &'static str {
    colour.name()
}

/// Joins `items` into a list in words. None if there are no items.
pub fn list(items: impl IntoIterator<Item = Words>) -> Option<Words> {
    items.into_iter().reduce(|list, next| say!("list-with", list = list, next = next))
}
