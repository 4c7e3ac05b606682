//! From devices to [`Action`] messages, in the order of pressing.

mod keyboard;
mod prompts;

use std::collections::VecDeque;

use bevy::prelude::*;
use marble_core::Direction;

use crate::idle::Awake;
use crate::interface::Navigator;
use crate::phase::Phase;
pub use prompts::Prompts;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .init_resource::<Presses>()
        .add_plugins(keyboard::plugin)
        .add_systems(Update, dispatch.in_set(Phase::Input));
}

/// What the player asks for. One message type carries them all, so that a tilt and an undo in one
/// frame keep their order.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Tilt(Direction),
    Undo,
    Redo,
    Restart,
    Hint,
    Route,
    Confirm,
    FocusNext,
    FocusPrevious,
}

/// Actions that have been asked for and not yet passed on.
#[derive(Resource, Default)]
pub struct Presses(VecDeque<Action>);

impl Presses {
    pub fn push(&mut self, action: Action) {
        self.0.push_back(action);
    }
}

/// What a press means depends on what is showing, and some presses change that. After one of
/// those the rest wait a frame, so that none is lost or read against a screen that has gone.
fn dispatch(
    mut presses: ResMut<Presses>,
    mut actions: ResMut<Messages<Action>>,
    mut navigator: Navigator,
    mut awake: ResMut<Awake>,
) {
    // A screen that has just opened must not act on what was meant for the one before.
    actions.clear();
    while let Some(action) = presses.0.pop_front() {
        awake.redraw();
        match action {
            Action::Tilt(direction) if navigator.has_focus() => navigator.go(direction),
            Action::Confirm if navigator.has_focus() => navigator.press(),
            Action::FocusNext | Action::FocusPrevious => {
                navigator.cycle(action == Action::FocusNext)
            }
            _ => drop(actions.write(action)),
        }
        if navigator.has_focus()
            || !matches!(action, Action::Tilt(_) | Action::Undo | Action::Redo | Action::Restart)
        {
            break;
        }
    }
}
