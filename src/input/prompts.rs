//! Showing which key does what.

use bevy::ecs::system::SystemParam;

use super::{Action, Presses};
use crate::interface::{Element, Kind};
use crate::theme::*;

#[derive(SystemParam)]
pub struct Prompts {}

impl Prompts {
    pub fn key(&self, action: Action) -> Element {
        let name = match action {
            Action::Tilt(direction) => return keycap(icon(arrow(direction), 14.0)),
            Action::Undo => "Z",
            Action::Redo => "Y",
            Action::Restart => "R",
            Action::Hint => "H",
            Action::Route => "G",
            Action::Confirm => "Enter",
            Action::FocusNext | Action::FocusPrevious => "Tab",
        };
        keycap(bold(name, 12.0).unbroken())
    }

    /// A key and what it does. It can be clicked too.
    pub fn chip(&self, action: Action, text: &str, lit: bool) -> Element {
        let text_colour = if lit { ACCENT } else { INK };
        let content = row(space::SMALL)
            .padded(space::SMALL, space::TINY)
            .children([self.key(action), caption(text).unbroken().coloured(text_colour)]);
        pressable(content, text, Kind::Quiet)
            .control(|control| control.skips_focus = true)
            .on_press(move |world| world.resource_mut::<Presses>().push(action))
    }
}
