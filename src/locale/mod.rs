//! Everything that the game says, from the Fluent files in `assets/locales`.

mod causes;
mod dates;
mod pieces;

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

pub use causes::Explain;
pub use dates::{long_date, month_and_year, short_date};
pub use pieces::{piece_list, piece_name, piece_rule};

pub static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");
const LANGUAGE: &str = "en";

/// Not a resource, since jobs on other threads and the launch before any window speak too.
static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let language: unic_langid::LanguageIdentifier = LANGUAGE.parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![language]);
    // The marks that isolate an argument's direction are not in the game's font.
    bundle.set_use_isolating(false);
    for file in LOCALES.get_dir(LANGUAGE).into_iter().flat_map(Dir::files) {
        let source = file.contents_utf8().unwrap_or_default().to_owned();
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|it| it.0));
    }
    bundle
});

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
}

impl Words {
    /// Call it through [`say`], where a test can see the id and the arguments.
    pub fn of<const N: usize>(id: &'static str, arguments: [(&str, FluentValue); N]) -> Self {
        Self { id, text: format(id, &arguments.into_iter().collect()) }
    }

    /// Whole sentences, each on a line of its own.
    pub fn in_lines(sentences: Vec<Self>) -> Self {
        let id = sentences.first().map_or("", |first| first.id);
        Self { id, text: Vec::from_iter(sentences.into_iter().map(String::from)).join("\n") }
    }

    /// For a control whose words change with its state, and which must keep the focus.
    pub fn known_as(self, other: &Self) -> Self {
        Self { id: other.id, ..self }
    }
}

fn format(id: &str, arguments: &FluentArgs) -> String {
    BUNDLE.get_message(id).and_then(|message| message.value()).map_or(id.to_owned(), |pattern| {
        BUNDLE.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned()
    })
}

/// `chapter` is its folder's name without the number.
pub fn chapter_title(chapter: &str) -> String {
    format(&format!("chapter-{chapter}"), &FluentArgs::new())
}

/// Someone's text as one safe line: `most` characters, and an ellipsis or the only one left.
///
/// It bounds what may be of any length. To fit a width, use `Element::shortened`.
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

impl From<Words> for FluentValue<'_> {
    fn from(words: Words) -> Self {
        words.text.into()
    }
}

/// How far a search is.
pub fn searched(positions: u64) -> Words {
    say!("positions-searched", millions = format!("{:.1}", positions as f32 / 1e6))
}

/// A tilt as an argument, which messages select on.
pub fn way(direction: marble_core::Direction) -> String {
    direction.letter().into()
}
