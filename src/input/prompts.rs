//! Showing which key or button does what, for the device that was used last.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::Direction;

use super::{Action, Binding, Device, Layout, Presses, pad};
use crate::interface::{Element, Kind};
use crate::saving::Preferences;
use crate::theme::*;

#[derive(SystemParam)]
pub struct Prompts<'w> {
    pub device: Res<'w, Device>,
    pub layout: Res<'w, Layout>,
    pub settings: Res<'w, Preferences>,
}

fn lettered(text: &str) -> Element {
    keycap(bold(text, 12.0).unbroken())
}

impl Prompts<'_> {
    pub fn key_named(&self, name: &str) -> Element {
        let name = self.layout.resolve(name);
        match Direction::ALL.into_iter().find(|direction| name == format!("Arrow{direction:?}")) {
            Some(direction) => keycap(icon(arrow(direction), 14.0)),
            None if name.chars().count() == 1 => lettered(&name.to_uppercase()),
            None => lettered(&clipped(&name, 12)),
        }
    }

    /// None where the action has no key that works.
    pub fn on_keyboard(&self, action: Action) -> Option<Element> {
        let works = |key: &&str| {
            self.layout
                .owners(&self.settings, key)
                .first()
                .is_some_and(|owner| owner.action == action)
        };
        Some(match action {
            Action::Confirm => lettered("Enter"),
            Action::Delete => lettered("Del"),
            Action::Back | Action::Cancel => lettered("Esc"),
            _ => self.key_named(Binding::of(action)?.keys(&self.settings).into_iter().find(works)?),
        })
    }

    pub fn on_pad(&self, action: Action) -> Option<Element> {
        let wanted = pad::IN_MENUS
            .iter()
            .find(|(_, other)| *other == action)
            .map_or(action, |&(usual, _)| usual);
        let &(.., name) = pad::BUTTONS.iter().find(|(_, does, _)| *does == wanted)?;
        Some(
            if let Action::Tilt(direction) = action {
                keycap(icon(arrow(direction), 14.0))
            } else {
                lettered(name)
            }
            .rounded(12.0),
        )
    }

    pub fn key(&self, action: Action) -> Element {
        let symbol = match action {
            Action::Tilt(direction) | Action::Pan(direction) => arrow(direction),
            Action::Undo => Icon::Undo2,
            Action::Redo => Icon::Redo2,
            Action::Restart => Icon::RotateCcw,
            Action::Hint => Icon::Lightbulb,
            Action::Route => Icon::Route,
            Action::View => Icon::Box,
            Action::ZoomIn => Icon::ZoomIn,
            Action::ZoomOut => Icon::ZoomOut,
            Action::ZoomToFit => Icon::Scan,
            Action::Back => Icon::Menu,
            Action::Cancel => Icon::ArrowLeft,
            _ => Icon::ChevronsRight,
        };
        let key = match *self.device {
            Device::Keyboard => self.on_keyboard(action),
            Device::Pad => self.on_pad(action),
            Device::Mouse => None,
        };
        key.unwrap_or_else(|| row(0.0).centred().sized(px(24), px(24)).child(icon(symbol, 18.0)))
    }

    /// A chip for what acts on the focused card. The pointer has a button on each card instead.
    pub fn shortcut(&self, action: Action, text: &str) -> Option<Element> {
        (*self.device != Device::Mouse).then(|| self.chip(action, text, false))
    }

    /// A key and what it does. It can be clicked too.
    pub fn chip(&self, action: Action, text: &str, lit: bool) -> Element {
        let words = caption(text).unbroken().coloured(if lit { ACCENT } else { INK });
        pressable(
            row(6.0).padded(6.0, space::TINY).children([self.key(action), words]),
            text,
            if lit { Kind::Plain } else { Kind::Quiet },
        )
        .control(|control| control.skips_focus = true)
        .on_press(move |world| world.resource_mut::<Presses>().push(action))
    }
}
