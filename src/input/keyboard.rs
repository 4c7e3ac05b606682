//! Keys to presses.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::KeyCode;
use bevy::prelude::*;
use bevy::reflect::enums::Enum;
use marble_core::Direction;

use super::DeviceOutput;
use super::presses::{Press, PressedWith};
use super::{Action, Device, Keymap, Slot};
use crate::engine::phase::Phase;
use crate::model::saving::Preferences;
use crate::platform::host::Host;
use crate::platform::keyboard::HAS_COMMAND_KEY;
use crate::ui::dialogs::{Dialog, Dialogs};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Phase::Devices));
}

/// The modifier keys that are down, tracked from key messages, since Ctrl may come and go within one frame.
#[derive(Default)]
struct Modifiers {
    command: bool,
    shift: bool,
    alt: bool,
    alt_gr: bool,
}

/// Messages keep the order of the keys within a frame, which `ButtonInput` does not.
fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    output: DeviceOutput,
    mut settings: ResMut<Preferences>,
    mut keymap: ResMut<Keymap>,
    dialogs: Res<Dialogs>,
    host: Res<Host>,
    mut held: Local<Modifiers>,
) {
    let DeviceOutput { mut presses, mut device, mut pointing, mut rebinding } = output;
    for key in keys.read().filter(|key| !key.repeat) {
        let is_down = key.state.is_pressed();
        match key.logical_key {
            Key::Control => held.command = is_down,
            Key::Super if HAS_COMMAND_KEY => held.command = is_down,
            Key::Shift => held.shift = is_down,
            Key::AltGraph => held.alt_gr = is_down,
            Key::Alt | Key::Super => held.alt = is_down,
            _ if !is_down => presses.release(PressedWith::Key(key.key_code)),
            // Windows reports the keys that an input method has taken, with their places.
            Key::Process => {}
            _ => {
                (*device, pointing.0) = (Device::Keyboard, false);
                let (place, typed) = (key.key_code.variant_name(), typed_by(key));
                if let Some(typed) =
                    typed.filter(|_| !(held.shift || held.alt || held.command || held.alt_gr))
                {
                    keymap.learn(place, typed, &host, &settings);
                }
                // A letter that is not Latin goes by its place, so that a Korean or Russian layout has every key.
                let name = typed
                    .filter(char::is_ascii)
                    .map_or_else(|| keymap.resolve(place), String::from);
                if let Some((binding, slot)) = rebinding.0.take() {
                    match (key.key_code, slot) {
                        (KeyCode::Delete, Slot::Button) => binding.set_button(&mut settings, ""),
                        (KeyCode::Delete, Slot::Key(slot)) => binding.set(&mut settings, slot, ""),
                        (code, Slot::Key(slot)) if fixed_action(code, &held).is_none() => {
                            binding.set(&mut settings, slot, &name)
                        }
                        _ => {}
                    }
                    keymap.work_out(&settings);
                } else if dialogs.top() == Some(Dialog::Prompt) {
                    // Every other key is for the text field.
                    fixed_action(key.key_code, &held)
                        .into_iter()
                        .for_each(|action| presses.push(action));
                } else {
                    let bound = keymap.owners(&name).next().map(|binding| binding.action);
                    presses.hold(
                        PressedWith::Key(key.key_code),
                        meaning(key.key_code, &name, bound, &held),
                    );
                }
            }
        }
    }
    if focus_lost.read().count() > 0 {
        *held = Modifiers::default();
    }
}

fn typed_by(key: &KeyboardInput) -> Option<char> {
    let Key::Character(typed) = &key.logical_key else { return None };
    typed.to_lowercase().chars().next().filter(|it| !it.is_control() && *it != ' ')
}

/// The keys that cannot be rebound, so that there is always a way through the menus.
fn fixed_action(code: KeyCode, held: &Modifiers) -> Option<Action> {
    match code {
        KeyCode::Enter | KeyCode::NumpadEnter => Some(Action::Confirm),
        KeyCode::Escape => Some(Action::Back),
        KeyCode::Tab => Some(if held.shift { Action::FocusPrevious } else { Action::FocusNext }),
        KeyCode::F11 => Some(Action::FullScreen),
        _ => None,
    }
}

fn meaning(code: KeyCode, name: &str, bound: Option<Action>, held: &Modifiers) -> Press {
    // By place too, since some layouts have the digits only with Shift.
    let number =
        name.parse().or_else(|_| code.variant_name().trim_start_matches("Digit").parse()).ok();
    let in_play = match name {
        _ if held.alt => None,
        "z" if held.command => Some(if held.shift { Action::Redo } else { Action::Undo }),
        "y" if held.command => Some(Action::Redo),
        "c" if held.command => Some(Action::Copy),
        "v" if held.command => Some(Action::Paste),
        "f" if held.command => Some(Action::Find),
        "s" if held.command => Some(Action::Save),
        _ if held.command => None,
        _ => fixed_action(code, held).or(bound).or(number.map(Action::Number)),
    };
    let in_menus = match code {
        KeyCode::ArrowUp => Some(Action::Tilt(Direction::Up)),
        KeyCode::ArrowDown => Some(Action::Tilt(Direction::Down)),
        KeyCode::ArrowLeft => Some(Action::Tilt(Direction::Left)),
        KeyCode::ArrowRight => Some(Action::Tilt(Direction::Right)),
        KeyCode::Space => Some(Action::Confirm),
        KeyCode::Home => Some(Action::ToStart),
        KeyCode::End => Some(Action::ToEnd),
        KeyCode::PageUp => in_play.or(Some(Action::PreviousPage)),
        KeyCode::PageDown => in_play.or(Some(Action::NextPage)),
        KeyCode::Delete => Some(Action::Delete),
        _ => in_play,
    };
    Press { in_play, in_menus }
}
