//! Keys to actions.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use marble_core::Direction;

use super::{Action, Presses};
use crate::phase::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Phase::Devices));
}

/// Messages keep the order of the keys within a frame, which `ButtonInput` does not.
fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<Key>>,
    mut presses: ResMut<Presses>,
) {
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        let letter = match &key.logical_key {
            Key::Character(text) => text.to_lowercase(),
            _ => String::new(),
        };
        presses.push(match (key.key_code, letter.as_str()) {
            (KeyCode::ArrowUp | KeyCode::KeyW, _) => Action::Tilt(Direction::Up),
            (KeyCode::ArrowDown | KeyCode::KeyS, _) => Action::Tilt(Direction::Down),
            (KeyCode::ArrowLeft | KeyCode::KeyA, _) => Action::Tilt(Direction::Left),
            (KeyCode::ArrowRight | KeyCode::KeyD, _) => Action::Tilt(Direction::Right),
            (KeyCode::Backspace, _) | (_, "z") => Action::Undo,
            (_, "y") => Action::Redo,
            (_, "r") => Action::Restart,
            (_, "h") => Action::Hint,
            (_, "g") => Action::Route,
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space, _) => Action::Confirm,
            (KeyCode::Tab, _) if held.pressed(Key::Shift) => Action::FocusPrevious,
            (KeyCode::Tab, _) => Action::FocusNext,
            _ => continue,
        });
    }
}
