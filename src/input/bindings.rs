//! Which key does what.
//!
//! A key is named either by the character that it types, such as `z`, which follows the layout,
//! or by its place, such as `KeyW` or `ArrowUp`, which does not.

use bevy::prelude::*;
use marble_core::Direction::{Down, Left, Right, Up};
use marble_store::Settings;

use super::Action;
use crate::engine::phase::Phase;
use crate::locale::{Words, say};
use crate::ui::dialogs::{Dialog, Dialogs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>().add_systems(Update, cancel_rebinding.in_set(Phase::Stage));
}

pub struct Binding {
    pub action: Action,
    /// Its name in `settings.ron`.
    pub id: &'static str,
    pub label: fn() -> Words,
    pub(super) usual: [&'static str; 2],
}

const fn binding(
    action: Action,
    id: &'static str,
    label: fn() -> Words,
    usual: [&'static str; 2],
) -> Binding {
    Binding { action, id, label, usual }
}

/// Every action that can be rebound. Where two share a key, the earlier wins, so add new bindings
/// last: they then take no key that a player has bound.
pub static BINDINGS: [Binding; 27] = [
    binding(Action::Tilt(Up), "tilt_up", || say!("binding-tilt-up"), ["ArrowUp", "KeyW"]),
    binding(Action::Tilt(Down), "tilt_down", || say!("binding-tilt-down"), ["ArrowDown", "KeyS"]),
    binding(Action::Tilt(Left), "tilt_left", || say!("binding-tilt-left"), ["ArrowLeft", "KeyA"]),
    binding(
        Action::Tilt(Right),
        "tilt_right",
        || say!("binding-tilt-right"),
        ["ArrowRight", "KeyD"],
    ),
    binding(Action::Undo, "undo", || say!("binding-undo"), ["z", "Backspace"]),
    binding(Action::Redo, "redo", || say!("binding-redo"), ["y", ""]),
    binding(Action::Restart, "restart", || say!("binding-restart"), ["r", ""]),
    binding(Action::Hint, "hint", || say!("binding-hint"), ["h", ""]),
    binding(Action::Route, "route", || say!("binding-route"), ["g", ""]),
    binding(Action::View, "view", || say!("binding-view"), ["v", ""]),
    binding(Action::TestOrSkip, "test_run", || say!("binding-test-run"), ["t", ""]),
    binding(Action::ZoomIn, "zoom_in", || say!("binding-zoom-in"), ["+", "="]),
    binding(Action::ZoomOut, "zoom_out", || say!("binding-zoom-out"), ["-", ""]),
    binding(Action::ZoomToFit, "zoom_to_fit", || say!("binding-zoom-to-fit"), ["0", ""]),
    binding(Action::Pan(Up), "pan_up", || say!("binding-pan-up"), ["KeyI", ""]),
    binding(Action::Pan(Down), "pan_down", || say!("binding-pan-down"), ["KeyK", ""]),
    binding(Action::Pan(Left), "pan_left", || say!("binding-pan-left"), ["KeyJ", ""]),
    binding(Action::Pan(Right), "pan_right", || say!("binding-pan-right"), ["KeyL", ""]),
    binding(Action::Help, "nudge", || say!("help"), ["n", ""]),
    binding(Action::StepBack, "step_back", || say!("binding-step-back"), [",", ""]),
    binding(Action::StepOn, "step_on", || say!("binding-step-on"), [".", ""]),
    binding(Action::SetBookmark, "set_bookmark", || say!("binding-set-bookmark"), ["m", ""]),
    binding(Action::ToBookmark, "to_bookmark", || say!("binding-to-bookmark"), ["b", ""]),
    binding(Action::ReadMarbles, "read_marbles", || say!("binding-read-marbles"), ["p", ""]),
    binding(Action::ReadHoles, "read_holes", || say!("binding-read-holes"), ["o", ""]),
    binding(Action::ReadRow, "read_row", || say!("binding-read-row"), ["u", ""]),
    binding(Action::Pieces, "pieces", || say!("pieces"), ["x", ""]),
];

impl Binding {
    pub fn of(action: Action) -> Option<&'static Self> {
        BINDINGS.iter().find(|binding| binding.action == action)
    }

    /// Its two keys. An empty name is no key.
    pub(super) fn keys<'a>(&self, settings: &'a Settings) -> [&'a str; 2] {
        match settings.keys.get(self.id) {
            Some(keys) => [0, 1].map(|slot| keys.get(slot).map_or("", String::as_str)),
            None => self.usual,
        }
    }

    pub fn set(&self, settings: &mut Settings, slot: usize, key: &str) {
        let mut keys = self.keys(settings).map(str::to_owned);
        key.clone_into(&mut keys[slot]);
        settings.keys.insert(self.id.to_owned(), keys.into());
    }
}

/// One of a binding's two keys, or its pad button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Key(usize),
    Button,
}

/// What the next press will set.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<(&'static Binding, Slot)>);

/// Stops waiting for a key once the dialog is gone. A screen reader can close it without a key press.
fn cancel_rebinding(dialogs: Res<Dialogs>, mut rebinding: ResMut<Rebinding>) {
    if dialogs.top() != Some(Dialog::Keys) {
        rebinding.0 = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rebinding_waits_only_while_its_dialog_is_open() {
        let mut world = World::new();
        world.init_resource::<Dialogs>();
        world.insert_resource(Rebinding(Some((&BINDINGS[0], Slot::Key(0)))));
        world.resource_mut::<Dialogs>().open(Dialog::Keys);
        world.run_system_cached(cancel_rebinding).unwrap();
        assert!(world.resource::<Rebinding>().0.is_some());
        world.resource_mut::<Dialogs>().close();
        world.run_system_cached(cancel_rebinding).unwrap();
        assert!(world.resource::<Rebinding>().0.is_none());
    }
}
