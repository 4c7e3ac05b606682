//! Mends how Bevy's text field reads the modifier keys.
//!
//! It goes by their state at the end of the frame, so in a slow frame Ctrl+A types "a", and a
//! space before a capital is taken for Shift+Space, which it ignores. It also ignores what is
//! typed with Option on macOS, or with Ctrl+Alt for AltGr on Windows.

use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::{FocusedInput, InputFocusSystems};
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use super::modifiers::is_modifier;
use crate::platform::keyboard::ALT_GR_IS_CTRL_ALT;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, rewind.after(InputSystems).before(InputFocusSystems::Dispatch))
        .add_observer(follow);
}

fn set_modifier(keys: &mut ButtonInput<Key>, input: &KeyboardInput, is_down: bool) {
    let key = &input.logical_key;
    if is_modifier(key) && !input.repeat {
        if is_down { keys.press(key.clone()) } else { keys.release(key.clone()) }
    }
}

/// Resets the modifier keys to their state at the start of the frame. [`follow`] then updates them
/// as each key is handed to the field.
fn rewind(mut inputs: MessageReader<KeyboardInput>, mut keys: ResMut<ButtonInput<Key>>) {
    for input in Vec::from_iter(inputs.read()).into_iter().rev() {
        set_modifier(&mut keys, input, !input.state.is_pressed());
    }
}

fn follow(
    event: On<FocusedInput<KeyboardInput>>,
    mut keys: ResMut<ButtonInput<Key>>,
    mut fields: Query<&mut EditableText>,
) {
    let (input, is_down) = (&event.input, event.input.state.is_pressed());
    set_modifier(&mut keys, input, is_down);
    let is_shifted =
        keys.pressed(Key::Shift) && !keys.any_pressed([Key::Control, Key::Alt, Key::Super]);
    let is_optioned = keys.pressed(Key::Alt)
        && !keys.pressed(Key::Super)
        && (ALT_GR_IS_CTRL_ALT || !keys.pressed(Key::Control));
    if let Ok(mut field) = fields.get_mut(event.focused_entity)
        && is_down
        && !field.is_composing()
    {
        // Where Alt changes nothing, as with a plain letter, it was meant as a shortcut.
        let is_special = |it: char| !it.is_ascii_alphanumeric() && !it.is_control();
        match (&input.logical_key, &input.text) {
            (Key::Space, _) if is_shifted => field.queue_edit(TextEdit::Insert(" ".into())),
            (Key::Backspace, _) if is_shifted => field.queue_edit(TextEdit::Backspace),
            (Key::Character(_), Some(text)) if is_optioned && text.chars().all(is_special) => {
                field.queue_edit(TextEdit::Insert(text.clone()))
            }
            _ => {}
        }
    }
}
