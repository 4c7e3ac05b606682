//! The usual keys on other keyboards.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::reflect::enums::Enum;
use marble_core::Direction::{Down, Left, Right, Up};

use super::EXAMPLE;
use super::bench::Bench;
use crate::input::{Action, BINDINGS, Keymap};
use crate::model::saving::Preferences;
use crate::platform::host::Host;

#[rustfmt::skip]
const PLACES: [KeyCode; 35] = [
    Digit6, Digit0, Minus, Equal,
    KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketRight,
    KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon,
    KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
];
const QWERTY: &str = "60-= qwertyuiop] asdfghjkl; zxcvbnm,./";
const AZERTY: &str = "-à)= azertyuiop$ qsdfghjklm wxcvbn,;:!";
const COLEMAK: &str = "60-= qwfpgjluy;] arstdhneio zxcvbkm,./";
/// Its minus is on a key that is left out above, so it stands in the place of its bracket here.
const DVORAK: &str = "60-] ',.pyfgcrl= aoeuidhtns ;qjkxbmwvz";
const GERMAN: &str = "60ß´ qwertzuiop+ asdfghjklö yxcvbnm,.-";
const RUSSIAN: &str = "60-= йцукенгшщзъ фывапролдж ячсмитьбю.";
const KOREAN: &str = "60-= ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ] ㅁㄴㅇㄹㅎㅗㅓㅏㅣ; ㅋㅌㅊㅍㅠㅜㅡ,./";

fn keys(layout: &str) -> impl Iterator<Item = (KeyCode, char)> {
    PLACES.into_iter().zip(layout.chars().filter(|&it| it != ' '))
}

impl Bench {
    fn with_layout(mut self, layout: &'static str) -> Self {
        let typed =
            move || keys(layout).map(|(place, it)| (place.variant_name().to_owned(), it)).collect();
        self.app.world_mut().resource_mut::<Host>().keyboard_layout = Box::new(typed);
        self.app.insert_resource(Keymap::default());
        self.settle();
        self
    }

    fn action_of(&mut self, (place, typed): (KeyCode, char)) -> Option<Action> {
        for state in [Pressed, Released] {
            self.key(place, Key::Character(typed.to_string().into()), state, false);
        }
        let action =
            self.frames(1).get::<Messages<Action>>().iter_current_update_messages().next().copied();
        self.press("r");
        action
    }

    fn strike(&mut self, layout: &str, places: &[KeyCode]) -> &mut Self {
        for (place, typed) in
            places.iter().filter_map(|&place| keys(layout).find(|it| it.0 == place))
        {
            for state in [Pressed, Released] {
                self.key(place, Key::Character(typed.to_string().into()), state, false);
            }
        }
        self.settle()
    }
}

#[test]
fn every_action_has_a_key_from_the_first_press_and_its_label_names_that_key() {
    for layout in [QWERTY, AZERTY, COLEMAK, DVORAK, GERMAN, RUSSIAN, KOREAN] {
        let mut game = Bench::open(EXAMPLE, &[]).with_layout(layout);
        let labels = BINDINGS
            .each_ref()
            .map(|it| game.get::<Keymap>().working_key(it.action).map(str::to_owned));
        for (binding, label) in BINDINGS.iter().zip(labels).skip(4) {
            let label: char =
                label.unwrap_or_else(|| panic!("{}: {layout}", binding.id)).parse().unwrap();
            // Keys with other letters have the Latin ones printed on them too, and a mark may need Shift.
            let printed =
                keys(QWERTY).zip(keys(layout)).find(|(us, own)| us.1 == label && !own.1.is_ascii());
            let key = keys(layout).find(|it| it.1 == label).or(printed.map(|it| it.1));
            assert!(key.is_some() || "+.".contains(label), "{label}: {layout}");
            assert_eq!(
                game.action_of(key.unwrap_or((F35, label))),
                Some(binding.action),
                "{label}: {layout}"
            );
        }
        for (place, way) in [(KeyW, Up), (KeyA, Left), (KeyS, Down), (KeyD, Right)] {
            assert_eq!(
                game.action_of(keys(layout).find(|it| it.0 == place).unwrap()),
                Some(Action::Tilt(way))
            );
        }
    }
}

#[test]
fn the_four_places_tilt_even_where_the_system_does_not_tell_its_layout() {
    for layout in [AZERTY, COLEMAK, DVORAK, RUSSIAN] {
        let mut game = Bench::open("... .R. ... ### #O#", &[]);
        assert_eq!(game.strike(layout, &[KeyW, KeyD, KeyS, KeyA]).moves(), "URDL", "{layout}");
    }
}

#[test]
fn a_players_own_keys_stay_and_ctrl_z_follows_the_letter() {
    let mut game = Bench::open(EXAMPLE, &[]).with_layout(AZERTY);
    game.app.world_mut().resource_mut::<Preferences>().keys.insert("hint".into(), vec!["w".into()]);
    assert_eq!(game.frames(1).action_of((KeyZ, 'w')), Some(Action::Hint));
    assert_eq!(game.get::<Keymap>().working_key(Action::Undo), Some("c"));
    game.press("DL").key(ControlLeft, Key::Control, Pressed, false);
    assert_eq!(game.strike(AZERTY, &[KeyW]).moves(), "D");
}
