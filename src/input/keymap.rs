//! The keys of each action on the keyboard that the player has.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;
use bevy::window::WindowFocused;
use marble_store::Settings;

use super::{Action, BINDINGS, Binding};
use crate::engine::phase::Phase;
use crate::model::saving::Preferences;
use crate::platform::host::Host;

/// In the order in which they stand in for a letter that has lost its key.
const SPARE_LETTERS: &str = "qxcfedjklsiwa";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keymap>().add_systems(Update, keep_current.before(Phase::Devices));
}

/// Each key has one name here: what it types, or else what it would on a US keyboard, or else its place.
#[derive(Resource, Default)]
pub struct Keymap {
    /// The character that each physical key types, as far as it is known.
    typed: HashMap<String, char>,
    /// The player's own bindings, when the keys were worked out.
    own: BTreeMap<String, Vec<String>>,
    /// The two keys of each of [`BINDINGS`].
    keys: Vec<[String; 2]>,
}

fn keep_current(
    mut keymap: ResMut<Keymap>,
    host: Res<Host>,
    settings: Res<Preferences>,
    mut focused: MessageReader<WindowFocused>,
) {
    if focused.read().any(|window| window.focused) || keymap.keys.is_empty() {
        keymap.typed.extend((host.keyboard_layout)());
        keymap.work_out(&settings);
    } else if keymap.own != settings.keys {
        keymap.work_out(&settings);
    }
}

/// What the key at `place` types on a US keyboard. None for keys that are the same in all layouts.
fn on_a_us_keyboard(place: &str) -> Option<char> {
    const MARKS: [(&str, char); 11] = [
        ("Comma", ','),
        ("Period", '.'),
        ("Minus", '-'),
        ("Equal", '='),
        ("Slash", '/'),
        ("Semicolon", ';'),
        ("Quote", '\''),
        ("BracketLeft", '['),
        ("BracketRight", ']'),
        ("Backslash", '\\'),
        ("Backquote", '`'),
    ];
    let own = place
        .strip_prefix("Key")
        .or(place.strip_prefix("Digit"))
        .and_then(|it| it.parse::<char>().ok());
    own.map(|it| it.to_ascii_lowercase()).or(MARKS.iter().find(|it| it.0 == place).map(|it| it.1))
}

impl Keymap {
    /// Records what a key has typed. A key that types something new is the only sign of a change of layout.
    pub(super) fn learn(&mut self, place: &str, typed: char, host: &Host, settings: &Settings) {
        if on_a_us_keyboard(place).is_none() || self.typed.get(place) == Some(&typed) {
            return;
        }
        let of_the_system = (host.keyboard_layout)();
        if of_the_system.get(place) == Some(&typed) {
            self.typed = of_the_system;
        } else {
            self.typed.retain(|_, known| *known != typed);
            self.typed.insert(place.to_owned(), typed);
        }
        self.work_out(settings);
    }

    /// The one name of a key, whether it was named by its place or not.
    pub(super) fn resolve(&self, key: &str) -> String {
        let Some(usual) = on_a_us_keyboard(key) else { return key.to_owned() };
        let is_elsewhere = || {
            self.typed.iter().any(|(place, &it)| it == usual && on_a_us_keyboard(place).is_some())
        };
        match self.typed.get(key).filter(|it| it.is_ascii_graphic()) {
            Some(typed) => typed.to_string(),
            None if is_elsewhere() => key.to_owned(),
            None => usual.to_string(),
        }
    }

    /// Computes the keys of every binding. If a default letter is on the same key as a default
    /// place, as Z is on AZERTY, its action gets a free key instead: the one in the letter's US
    /// place if possible.
    pub(super) fn work_out(&mut self, settings: &Settings) {
        let resolved = |binding: &Binding| binding.keys(settings).map(|key| self.resolve(key));
        let mut keys: Vec<[String; 2]> = BINDINGS.iter().map(resolved).collect();
        let slots = BINDINGS.iter().enumerate().flat_map(|it| [(it, 0), (it, 1)]);
        let usual = slots.filter(|&((_, it), slot)| it.keys(settings)[slot] == it.usual[slot]);
        let (by_letter, by_place): (Vec<_>, Vec<_>) =
            usual.partition(|&((_, it), slot)| it.usual[slot].len() == 1);
        for ((index, _), slot) in by_letter {
            let letter = &keys[index][slot];
            if by_place.iter().any(|&((other, _), slot)| keys[other][slot] == *letter) {
                let place = if letter == "," {
                    "Comma".to_owned()
                } else {
                    format!("Key{}", letter.to_uppercase())
                };
                let mut spares = [self.resolve(&place)]
                    .into_iter()
                    .chain(SPARE_LETTERS.chars().map(String::from));
                let is_free = |key: &String| key.len() == 1 && !keys.as_flattened().contains(key);
                keys[index][slot] = spares.find(is_free).unwrap_or_default();
            }
        }
        (self.keys, self.own) = (keys, settings.keys.clone());
    }

    /// The names of the keys bound to `action`. An empty name means no key.
    pub fn keys(&self, action: Action) -> &[String] {
        BINDINGS.iter().zip(&self.keys).find(|it| it.0.action == action).map_or(&[], |it| it.1)
    }

    /// The bindings that have the key of this name, the winner first.
    pub fn owners(&self, key: &str) -> impl Iterator<Item = &'static Binding> {
        let owners = BINDINGS.iter().zip(&self.keys);
        owners
            .filter(move |(_, keys)| !key.is_empty() && keys.iter().any(|it| it == key))
            .map(|it| it.0)
    }

    pub fn working_key(&self, action: Action) -> Option<&str> {
        let works = |key: &&str| self.owners(key).next().is_some_and(|it| it.action == action);
        self.keys(action).iter().map(String::as_str).find(works)
    }
}
