//! Mends key messages before anything reads them, so that the game and its text fields agree.

use std::collections::HashMap;

use bevy::ecs::message::MessageMutator;
use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput, NativeKey};
use bevy::prelude::*;
use bevy::reflect::enums::Enum;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, mend.before(InputSystems));
}

pub(super) fn is_modifier(key: &Key) -> bool {
    matches!(key, Key::Shift | Key::Control | Key::Alt | Key::Super)
}

/// A key's meaning can change while it is down: Alt comes up as Meta if Shift went down meanwhile.
/// So modifiers are followed by their physical keys.
fn mend(
    mut inputs: MessageMutator<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<HashMap<KeyCode, Key>>,
) {
    for input in inputs.read() {
        if !input.state.is_pressed() {
            if let Some(modifier) = held.remove(&input.key_code) {
                let twin_is_down = held.values().any(|other| *other == modifier);
                input.logical_key = if twin_is_down {
                    Key::Unidentified(NativeKey::Unidentified)
                } else {
                    modifier
                };
            }
            continue;
        }
        let is_shortcut = held.values().any(|key| matches!(key, Key::Control | Key::Super))
            && held.values().all(|key| *key != Key::Alt);
        match (&input.logical_key, input.key_code.variant_name().strip_prefix("Key")) {
            (Key::Meta, _) if matches!(input.key_code, KeyCode::AltLeft | KeyCode::AltRight) => {
                input.logical_key = Key::Alt
            }
            // Ctrl+V is in the same place on a layout that has no V.
            (Key::Character(typed), Some(letter)) if is_shortcut && !typed.is_ascii() => {
                input.logical_key = Key::Character(letter.to_lowercase().into())
            }
            _ => {}
        }
        if is_modifier(&input.logical_key) {
            held.insert(input.key_code, input.logical_key.clone());
        }
    }
    if focus_lost.read().count() > 0 {
        held.clear();
    }
}
