//! The code and the Fluent files agree.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::sources::{items, sources};
use crate::locale::{Language, long_date, say, short_date};
use crate::model::campaign::Campaign;
use crate::model::places::Place;

type Messages = BTreeMap<String, Pattern<&'static str>>;

fn messages_of(language: Language) -> Messages {
    let mut messages = Messages::new();
    for source in language.sources() {
        let parsed = fluent_syntax::parser::parse(source);
        for entry in
            parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.tag())).body
        {
            let (id, pattern) = match entry {
                Entry::Message(message) => (message.id.name.to_owned(), message.value.unwrap()),
                // The bundle keeps terms and messages under one set of names.
                Entry::Term(term) => (term.id.name.to_owned(), term.value),
                _ => continue,
            };
            assert!(messages.insert(id.clone(), pattern).is_none(), "{id} is there twice");
        }
    }
    messages
}

/// Adds to `reached` the message `id`, all that it refers to, and their arguments as `$name`.
fn reach(id: &str, messages: &Messages, reached: &mut BTreeSet<String>) {
    reached.insert(id.to_owned());
    let mut patterns = vec![messages.get(id).unwrap_or_else(|| panic!("{id} is missing"))];
    while let Some(pattern) = patterns.pop() {
        for element in &pattern.elements {
            let inline = match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    patterns.extend(variants.iter().map(|variant| &variant.value));
                    selector
                }
                PatternElement::TextElement { .. } => continue,
            };
            match inline {
                InlineExpression::VariableReference { id } => {
                    _ = reached.insert(format!("${}", id.name))
                }
                InlineExpression::MessageReference { id, .. } => reach(id.name, messages, reached),
                InlineExpression::TermReference { id, .. } => reach(id.name, messages, reached),
                _ => {}
            }
        }
    }
}

#[test]
fn no_message_is_missing_or_unused_and_each_gets_exactly_its_arguments() {
    let (messages, mut used) = (messages_of(Language::ENGLISH), BTreeSet::new());
    for (name, code) in sources() {
        for call in code.match_indices("say!(").map(|(at, start)| items(&code[at + start.len()..]))
        {
            let (id, mut reached) = (call[0].trim_matches('"'), BTreeSet::new());
            reach(id, &messages, &mut reached);
            let given =
                call[1..].iter().map(|it| format!("${}", it.split('=').next().unwrap().trim()));
            let needed = reached.iter().filter(|it| it.starts_with('$')).cloned();
            assert_eq!(BTreeSet::from_iter(given), BTreeSet::from_iter(needed), "{id} in {name}");
            used.extend(reached);
        }
    }
    for chapter in Campaign::default().0 {
        reach(&format!("chapter-{}", chapter.ids(0).unwrap().0), &messages, &mut used);
    }
    Place::all()
        .iter()
        .for_each(|place| reach(&format!("place-{}", place.id), &messages, &mut used));
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web/src")).unwrap() {
        let code = std::fs::read_to_string(file.unwrap().path()).unwrap_or_default();
        code.split('"')
            .filter(|it| it.starts_with("page-"))
            .for_each(|id| reach(id, &messages, &mut used));
    }
    assert_eq!(Vec::from_iter(messages.keys().filter(|id| !used.contains(*id))), [""; 0]);
}

#[test]
fn each_translation_has_every_message_with_its_arguments_and_every_level() {
    let english = messages_of(Language::ENGLISH);
    let arguments = |id: &str, messages: &Messages| {
        let mut reached = BTreeSet::new();
        reach(id, messages, &mut reached);
        BTreeSet::from_iter(reached.into_iter().filter(|it| it.starts_with('$')))
    };
    for language in Language::all().skip(1) {
        let mut own = messages_of(language);
        for id in english.keys() {
            assert_eq!(arguments(id, &own), arguments(id, &english), "{}: {id}", language.tag());
        }
        own.retain(|id, _| !english.contains_key(id));
        for chapter in Campaign::default().0 {
            for (index, level) in chapter.levels.iter().enumerate() {
                let id = chapter.ids(index).unwrap().1;
                for (field, text) in
                    [("name", level.name()), ("note", level.note()), ("hint", level.hint())]
                {
                    assert_eq!(
                        own.remove(&format!("{field}-of-{id}")).is_none(),
                        text.is_empty(),
                        "{id}"
                    );
                }
            }
        }
        assert_eq!(Vec::from_iter(own.keys()), [""; 0]);
    }
}

#[test]
fn no_screen_has_words_of_its_own() {
    let is_worded = |literal: &&str| {
        let mut letters = literal.chars();
        letters.next().is_some_and(char::is_uppercase)
            && letters.next().is_some_and(char::is_lowercase)
    };
    let mut found = Vec::new();
    for (name, code) in sources() {
        // That one has the names of keys, as settings.ron spells them.
        if ["screens/", "workflows/", "panels/", "ui/"].iter().any(|it| name.starts_with(it))
            && name != "panels/prompts.rs"
        {
            let literals = code.split('"').skip(1).step_by(2);
            found.extend(literals.filter(is_worded).map(|literal| format!("{name}: {literal}")));
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn plurals_and_dates_are_spelt_out() {
    assert_eq!(&*say!("rewind", count = 1), "Rewind 1 move");
    assert_eq!(&*say!("next-tilt", way = "L", count = 100_000), "Tilt left. 100000 moves to go.");
    let date = jiff::civil::date(2027, 1, 5);
    assert_eq!([&*long_date(date), &*short_date(date)], ["5 January 2027", "5 Jan 2027"]);
}

#[test]
fn the_window_is_named_after_the_game_and_the_level() {
    let mut game = super::bench::Bench::fresh();
    let title =
        |game: &mut super::bench::Bench| game.all::<bevy::prelude::Window, ()>()[0].title.clone();
    assert_eq!(title(&mut game), "Marble Escape");
    assert_eq!(title(game.press("\n")), "First Tilt – Marble Escape");
}
