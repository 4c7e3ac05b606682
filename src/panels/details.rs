//! The list of a level's or a pack's words and numbers, each of which can be typed anew.

use bevy::prelude::*;
use marble_core::limits::{MAX_NAME_CHARS, MAX_NOTE_CHARS};

use crate::locale::{Words, clipped, say};
use crate::model::saving::Preferences;
use crate::ui::interface::{Effect, OneShot};
use crate::ui::prompt::{ask_for_paragraph, ask_for_text};
use crate::ui::question::Choice;
use crate::ui::theme::Icon;

/// An author who gives a name will often give more, so every answer leads back to the list, which this opens.
pub struct Details(pub Effect);

impl Details {
    pub fn name<M>(&self, value: &str, set: impl OneShot<In<String>, M>) -> Choice {
        let words = [
            say!("name"),
            say!("details-name", value = clipped(value, MAX_NAME_CHARS)),
            say!("name"),
        ];
        self.field(Icon::Tag, words, (value, MAX_NAME_CHARS), set)
    }

    /// It is remembered for the next new level or pack.
    pub fn author<M>(&self, value: &str, set: impl OneShot<In<String>, M>) -> Choice {
        let words = [
            say!("author"),
            say!("details-author", value = clipped(value, MAX_NAME_CHARS)),
            say!("author"),
        ];
        let set = Effect::with_input(set);
        let remember = move |In(typed): In<String>,
                             mut preferences: ResMut<Preferences>,
                             mut commands: Commands| {
            preferences.author.clone_from(&typed);
            set.run(&mut commands, typed);
        };
        self.field(Icon::User, words, (value, MAX_NAME_CHARS), remember)
    }

    pub fn note<M>(&self, value: &str, set: impl OneShot<In<String>, M>) -> Choice {
        let words = [
            say!("note"),
            say!("details-note", value = clipped(value, MAX_NAME_CHARS)),
            say!("note"),
        ];
        self.field(Icon::StickyNote, words, (value, MAX_NOTE_CHARS), set)
    }

    pub fn field<M>(
        &self,
        symbol: Icon,
        [when_empty, with_value, title]: [Words; 3],
        (value, most_characters): (&str, usize),
        set: impl OneShot<In<String>, M>,
    ) -> Choice {
        let (value, set, list) = (value.to_owned(), Effect::with_input(set), self.0.clone());
        let set_and_return = move |In(typed), mut commands: Commands| {
            set.run(&mut commands, typed);
            list.run(&mut commands, ());
        };
        let words = if value.is_empty() { when_empty } else { with_value.known_as(&when_empty) };
        let list = self.0.clone();
        Choice::new(symbol, words, move |mut commands: Commands| {
            list.run(&mut commands, ());
            let ask =
                if most_characters > MAX_NAME_CHARS { ask_for_paragraph } else { ask_for_text };
            ask(&mut commands, title.clone(), &value, most_characters, set_and_return.clone());
        })
    }
}
