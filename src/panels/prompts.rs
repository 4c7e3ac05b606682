//! Showing which key or button does what, for the device that was used last.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::Direction;

use crate::input::{Action, Device, IsPointing, Keymap, Presses, button_name};
use crate::locale::{Words, clipped, say, way};
use crate::model::saving::Preferences;
use crate::ui::interface::{Element, Emphasis, Role};
use crate::ui::theme::*;

#[derive(SystemParam)]
pub struct Prompts<'w> {
    pub device: Res<'w, Device>,
    pub pointing: Res<'w, IsPointing>,
    pub keymap: Res<'w, Keymap>,
    pub settings: Res<'w, Preferences>,
}

fn lettered(text: &str) -> Element {
    keycap(bold(text, 12.0).unbroken())
}

fn arrow_key(direction: Direction) -> Element {
    keycap(icon(arrow(direction), 14.0))
        .spoken(Role::Label, say!("way-played", way = way(direction)))
}

/// `name` is one that the [`Keymap`] gave.
pub fn key_named(name: &str) -> Element {
    match name {
        "ArrowUp" => arrow_key(Direction::Up),
        "ArrowDown" => arrow_key(Direction::Down),
        "ArrowLeft" => arrow_key(Direction::Left),
        "ArrowRight" => arrow_key(Direction::Right),
        _ if name.chars().count() == 1 => lettered(&name.to_uppercase()),
        _ => lettered(&say!("key-name", key = clipped(name, 16))),
    }
}

impl Prompts<'_> {
    pub fn is_touch(&self) -> bool {
        *self.device == Device::Touch
    }

    /// None where the action has no key that works.
    pub fn name_of_key(&self, action: Action) -> Option<&str> {
        match action {
            Action::Confirm => Some("Enter"),
            Action::Delete => Some("Delete"),
            Action::Back | Action::Cancel => Some("Escape"),
            _ => self.keymap.working_key(action),
        }
    }

    pub fn on_keyboard(&self, action: Action) -> Option<Element> {
        Some(key_named(self.name_of_key(action)?))
    }

    pub fn on_pad(&self, action: Action) -> Option<Element> {
        let face = match button_name(action, &self.settings)? {
            "up" => arrow_key(Direction::Up),
            "down" => arrow_key(Direction::Down),
            "left" => arrow_key(Direction::Left),
            "right" => arrow_key(Direction::Right),
            button => lettered(&say!("pad-button", button = button)),
        };
        Some(face.rounded(12.0))
    }

    pub fn key(&self, action: Action) -> Element {
        let symbol = match action {
            Action::Tilt(direction) | Action::Pan(direction) => arrow(direction),
            Action::Undo => Icon::Undo2,
            Action::Redo => Icon::Redo2,
            Action::Restart => Icon::RotateCcw,
            Action::NextBrush => Icon::Brush,
            Action::Help => Icon::CircleQuestionMark,
            Action::Pieces => Icon::Shapes,
            Action::StepBack => Icon::ChevronLeft,
            Action::StepOn => Icon::ChevronRight,
            Action::SetBookmark | Action::ToBookmark => Icon::Bookmark,
            Action::Hint => Icon::Lightbulb,
            Action::Route => Icon::Route,
            Action::View => Icon::Box,
            Action::ZoomIn => Icon::ZoomIn,
            Action::ZoomOut => Icon::ZoomOut,
            Action::ZoomToFit => Icon::Scan,
            Action::Back => Icon::Menu,
            Action::Cancel => Icon::ArrowLeft,
            Action::Delete => Icon::Trash2,
            _ => Icon::ChevronsRight,
        };
        let key = match *self.device {
            Device::Keyboard => self.on_keyboard(action.as_bound()),
            Device::Pad => self.on_pad(action.as_bound()),
            Device::Touch => None,
        };
        key.unwrap_or_else(|| row(0.0).centred().sized(px(24), px(24)).child(icon(symbol, 18.0)))
    }

    /// A key and what it does. It can be clicked too.
    pub fn chip(&self, action: Action, name: Words, lit: bool) -> Element {
        let words = caption(name.clone()).unbroken().coloured(if lit { ACCENT } else { INK });
        pressable(
            row(6.0).padded(6.0, space::TINY).children([self.key(action), words]),
            name,
            if lit { Emphasis::Plain } else { Emphasis::Quiet },
        )
        .control(|control| control.skips_focus = true)
        .on_press(move |mut presses: ResMut<Presses>| presses.push(action))
    }
}
