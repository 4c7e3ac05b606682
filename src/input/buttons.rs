//! Which pad button does what.

use bevy::prelude::*;
use marble_core::Direction::{Down, Left, Right, Up};
use marble_store::Settings;

use super::presses::Press;
use super::{Action, BINDINGS, Binding};

/// Each button, what it does until it is rebound, and its name in `settings.ron`.
const BUTTONS: [(GamepadButton, Action, &str); 16] = [
    (GamepadButton::DPadUp, Action::Tilt(Up), "up"),
    (GamepadButton::DPadDown, Action::Tilt(Down), "down"),
    (GamepadButton::DPadLeft, Action::Tilt(Left), "left"),
    (GamepadButton::DPadRight, Action::Tilt(Right), "right"),
    (GamepadButton::South, Action::Confirm, "a"),
    (GamepadButton::East, Action::Undo, "b"),
    (GamepadButton::West, Action::Hint, "x"),
    (GamepadButton::North, Action::Route, "y"),
    (GamepadButton::LeftTrigger, Action::Restart, "lb"),
    (GamepadButton::RightTrigger, Action::Redo, "rb"),
    (GamepadButton::LeftTrigger2, Action::ZoomOut, "lt"),
    (GamepadButton::RightTrigger2, Action::ZoomIn, "rt"),
    (GamepadButton::LeftThumb, Action::Help, "ls"),
    (GamepadButton::RightThumb, Action::ZoomToFit, "rs"),
    (GamepadButton::Select, Action::View, "select"),
    (GamepadButton::Start, Action::Back, "start"),
];

/// What two of the buttons do instead while a control has the focus.
const IN_MENUS: [(Action, Action); 2] =
    [(Action::Undo, Action::Cancel), (Action::Hint, Action::Delete)];

/// The name of a button that can be rebound. None for A and Start, which are fixed so that there is
/// always a way through the menus.
pub(super) fn free_name(button: GamepadButton) -> Option<&'static str> {
    let &(_, usual, name) = BUTTONS.iter().find(|(known, ..)| *known == button)?;
    Binding::of(usual).map(|_| name)
}

/// The name of the button for `action`, if it has one.
pub fn button_name(action: Action, settings: &Settings) -> Option<&'static str> {
    let action = IN_MENUS.iter().find(|(_, other)| *other == action).map_or(action, |it| it.0);
    let chosen = Binding::of(action).and_then(|binding| settings.buttons.get(binding.id));
    let is_its = |&&(button, usual, name): &&(GamepadButton, Action, &str)| match chosen {
        Some(chosen) => name == chosen && free_name(button).is_some(),
        None => usual == action,
    };
    BUTTONS.iter().find(is_its).map(|&(.., name)| name)
}

impl Binding {
    /// Binds the button `name`. An action that had that button gets this binding's old button in exchange.
    pub(super) fn set_button(&self, settings: &mut Settings, name: &str) {
        let old = button_name(self.action, settings).unwrap_or_default();
        if let Some(rival) = owner(name, settings) {
            settings.buttons.insert(rival.id.to_owned(), old.to_owned());
        }
        settings.buttons.insert(self.id.to_owned(), name.to_owned());
    }
}

fn owner(name: &str, settings: &Settings) -> Option<&'static Binding> {
    BINDINGS.iter().find(|binding| button_name(binding.action, settings) == Some(name))
}

pub(super) fn meaning(button: GamepadButton, settings: &Settings) -> Press {
    let usual = BUTTONS.iter().find(|(known, ..)| *known == button).map(|&(_, action, _)| action);
    let in_play = free_name(button).map_or(usual, |name| owner(name, settings).map(|it| it.action));
    let in_menus = match usual {
        Some(Action::Tilt(_)) => usual,
        _ => IN_MENUS.iter().find(|it| Some(it.0) == in_play).map(|it| it.1).or(in_play),
    };
    Press { in_play, in_menus }
}
