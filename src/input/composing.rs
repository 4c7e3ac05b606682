//! Keeps what an input method composes in order with the keys that are typed.
//!
//! Bevy hands a field all of a frame's keys first, and drops them if a syllable was in the making.
//! So the space that ends a Korean word would be lost.

use bevy::input::keyboard::Key;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::{EditableText, PreeditCursor, TextEdit};
use bevy::ui_widgets::ImeSystems;
use bevy::window::WindowEvent;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, put_in_order.after(ImeSystems::HandleEvents));
}

fn put_in_order(
    mut events: MessageReader<WindowEvent>,
    mut fields: Query<&mut EditableText>,
    held: Res<ButtonInput<Key>>,
    focus: Res<InputFocus>,
    mut was_shortcut: Local<bool>,
) {
    let events = Vec::from_iter(events.read());
    // Ctrl may come and go within the frame, so it is followed from how the last one ended.
    let mut is_shortcut =
        std::mem::replace(&mut *was_shortcut, held.any_pressed([Key::Control, Key::Super]));
    let is_ime = |event: &&WindowEvent| matches!(event, WindowEvent::Ime(_));
    let Some(mut field) =
        focus.get().and_then(|it| fields.get_mut(it).ok()).filter(|_| events.iter().any(is_ime))
    else {
        return;
    };
    field.pending_edits.retain(|edit| {
        !matches!(
            edit,
            TextEdit::Insert(_)
                | TextEdit::Backspace
                | TextEdit::ImeCommit { .. }
                | TextEdit::ImeSetCompose { .. }
        )
    });
    let mut is_composing = field.is_composing();
    for event in events {
        let edit = match event {
            WindowEvent::Ime(ime) => {
                is_composing = matches!(ime, Ime::Preedit { value, .. } if !value.is_empty());
                edit_of(ime)
            }
            WindowEvent::KeyboardInput(key)
                if matches!(key.logical_key, Key::Control | Key::Super) =>
            {
                is_shortcut = key.state.is_pressed();
                continue;
            }
            WindowEvent::KeyboardInput(key)
                if key.state.is_pressed() && !is_composing && !is_shortcut =>
            {
                match &key.logical_key {
                    Key::Character(text) => TextEdit::Insert(text.clone()),
                    Key::Space => TextEdit::Insert(" ".into()),
                    Key::Backspace => TextEdit::Backspace,
                    _ => continue,
                }
            }
            _ => continue,
        };
        field.queue_edit(edit);
    }
}

fn edit_of(ime: &Ime) -> TextEdit {
    match ime {
        Ime::Preedit { value, cursor, .. } => TextEdit::ImeSetCompose {
            value: value.into(),
            cursor: cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus }),
        },
        Ime::Commit { value, .. } => TextEdit::ImeCommit { value: value.into() },
        Ime::Enabled { .. } | Ime::Disabled { .. } => TextEdit::clear_ime_compose(),
    }
}
