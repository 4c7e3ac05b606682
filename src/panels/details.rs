//! The list of a level's or a pack's words and numbers, each of which can be typed anew.

use bevy::prelude::*;
use marble_core::limits::{MAX_NAME_CHARS, MAX_NOTE_CHARS};

use super::places::PlaceWanted;
use crate::locale::{Words, clipped, say};
use crate::model::places::{Place, name_of};
use crate::model::saving::Preferences;
use crate::ui::dialogs::{Dialog, opens};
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

    pub fn place<M>(&self, value: &str, set: impl OneShot<In<String>, M>) -> Choice {
        let name = clipped(Place::with_id(value).map_or(value, name_of), MAX_NAME_CHARS);
        let words = if value.is_empty() {
            say!("place")
        } else {
            say!("details-place", value = name).known_as(&say!("place"))
        };
        let (current, choose, list) = (value.to_owned(), self.and_return(set), self.0.clone());
        Choice::new(Icon::MapPin, words, move |mut commands: Commands| {
            list.run(&mut commands, ());
            commands
                .insert_resource(PlaceWanted { current: current.clone(), choose: choose.clone() });
            Effect::new(opens(Dialog::Places)).run(&mut commands, ());
        })
    }

    fn and_return<M>(&self, set: impl OneShot<In<String>, M>) -> Effect<String> {
        let (set, list) = (Effect::with_input(set), self.0.clone());
        Effect::with_input(move |In(value), mut commands: Commands| {
            set.run(&mut commands, value);
            list.run(&mut commands, ());
        })
    }

    pub fn field<M>(
        &self,
        symbol: Icon,
        [when_empty, with_value, title]: [Words; 3],
        (value, most_characters): (&str, usize),
        set: impl OneShot<In<String>, M>,
    ) -> Choice {
        let (value, set) = (value.to_owned(), self.and_return(set));
        let set_and_return = move |In(typed), mut commands: Commands| set.run(&mut commands, typed);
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
