//! The languages, one for each folder of `assets/locales`, and which of them is being spoken.

use std::cell::Cell;

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");
/// English first. A bundle is made when it is first spoken.
static FOLDERS: LazyLock<Vec<(&Dir, OnceLock<FluentBundle<FluentResource>>)>> =
    LazyLock::new(|| {
        let mut folders: Vec<&Dir> = LOCALES.dirs().collect();
        folders.sort_by_key(|folder| (!folder.path().ends_with("en"), folder.path()));
        folders.into_iter().map(|folder| (folder, OnceLock::new())).collect()
    });
static OF_THE_SYSTEM: OnceLock<Option<Language>> = OnceLock::new();

thread_local! {
/// The current language. It is not a resource, since the launch needs messages before there is a
/// world. All systems run on one thread (`platform/setup.rs`), and a job begins with the language
/// of the game.
static CHOSEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..FOLDERS.len()).map(Self)
    }

    pub fn current() -> Self {
        CHOSEN.get()
    }

    pub fn choose(self) {
        CHOSEN.set(self);
    }

    /// Runs `words` with this as the current language.
    pub fn speak<T>(self, words: impl FnOnce() -> T) -> T {
        let before = CHOSEN.replace(self);
        let said = words();
        CHOSEN.set(before);
        said
    }

    /// The language of the first of `tags`, such as `ko-KR`, that the game supports.
    pub fn nearest<Tag: AsRef<str>>(tags: impl IntoIterator<Item = Tag>) -> Option<Self> {
        let wanted =
            convert_vec_str_to_langids_lossy(tags.into_iter().map(|tag| tag.as_ref().to_owned()));
        let known: Vec<LanguageIdentifier> = Self::all().map(Self::identifier).collect();
        let found = negotiate_languages(&wanted, &known, None, NegotiationStrategy::Filtering);
        known.iter().position(|it| Some(&it) == found.first()).map(Self)
    }

    pub fn note_the_systems(tags: impl Iterator<Item = String>) {
        OF_THE_SYSTEM.get_or_init(|| Self::nearest(tags));
    }

    /// The system's language, or English until the system's preferences have been read.
    pub fn of_the_system() -> Self {
        OF_THE_SYSTEM.get().copied().flatten().unwrap_or(Self::ENGLISH)
    }

    /// The name of its folder.
    pub fn tag(self) -> &'static str {
        FOLDERS[self.0].0.path().to_str().unwrap_or_default()
    }

    fn identifier(self) -> LanguageIdentifier {
        self.tag().parse().unwrap_or_default()
    }

    /// The text of each of its Fluent files.
    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        FOLDERS[self.0].0.files().filter_map(|file| file.contents_utf8())
    }

    /// Formats the message `id`, falling back to English where this language lacks it.
    pub(super) fn message(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = FOLDERS[self.0].1.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.identifier()]);
            // The marks that isolate an argument's direction are not in the game's font.
            bundle.set_use_isolating(false);
            let own = self.sources().filter(|_| self != Self::ENGLISH);
            for source in Self::ENGLISH.sources().chain(own) {
                let resource = FluentResource::try_new(source.to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|it| it.0));
            }
            bundle
        });
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }
}
