//! A gamepad's buttons and sticks to presses.

use std::collections::HashSet;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use marble_core::Direction;

use super::presses::{Press, Source};
use super::{Action, Device, Presses, Rebinding};
use crate::board::Viewpoint;
use crate::idle::Awake;
use crate::jobs::Jobs;
use crate::phase::Phase;

/// A stick tilts once when it passes the first, and again only after coming back inside the second.
const PUSHED: f32 = 0.65;
const RELEASED: f32 = 0.35;

/// Each button, what it does, and what is printed on it.
pub(super) const BUTTONS: [(GamepadButton, Action, &str); 15] = [
    (GamepadButton::DPadUp, Action::Tilt(Direction::Up), ""),
    (GamepadButton::DPadDown, Action::Tilt(Direction::Down), ""),
    (GamepadButton::DPadLeft, Action::Tilt(Direction::Left), ""),
    (GamepadButton::DPadRight, Action::Tilt(Direction::Right), ""),
    (GamepadButton::South, Action::Confirm, "A"),
    (GamepadButton::East, Action::Undo, "B"),
    (GamepadButton::West, Action::Hint, "X"),
    (GamepadButton::North, Action::Route, "Y"),
    (GamepadButton::LeftTrigger, Action::Restart, "LB"),
    (GamepadButton::RightTrigger, Action::Redo, "RB"),
    (GamepadButton::LeftTrigger2, Action::ZoomOut, "LT"),
    (GamepadButton::RightTrigger2, Action::ZoomIn, "RT"),
    (GamepadButton::RightThumb, Action::ZoomToFit, "RS"),
    (GamepadButton::Select, Action::View, "Select"),
    (GamepadButton::Start, Action::Back, "Start"),
];

/// What two of the buttons do instead while a control has the focus.
pub(super) const IN_MENUS: [(Action, Action); 2] =
    [(Action::Undo, Action::Cancel), (Action::Hint, Action::Delete)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_pad.in_set(Phase::Devices));
}

/// Bevy looks at pads only during a frame, and polling with whole frames would never be idle. A
/// second listener that does nothing but wake the game costs nothing while the pad lies still.
pub fn wake_on_input(jobs: Res<Jobs>) {
    let jobs = jobs.clone();
    std::thread::spawn(move || {
        let Ok(mut pads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
            return;
        };
        loop {
            if pads.next_event_blocking(None).is_some() {
                jobs.wake();
            }
        }
    });
}

#[derive(Default)]
struct PadState {
    down: HashSet<GamepadButton>,
    left: Vec2,
    right: Vec2,
    is_pushed: bool,
}

fn read_pad(
    mut events: MessageReader<GamepadEvent>,
    (mut presses, mut device, mut rebinding): (ResMut<Presses>, ResMut<Device>, ResMut<Rebinding>),
    (mut viewpoint, mut awake, time): (ResMut<Viewpoint>, ResMut<Awake>, Res<Time>),
    mut pad: Local<PadState>,
) {
    for event in events.read() {
        awake.redraw();
        match event {
            GamepadEvent::Connection(_) => {
                pad.down.iter().for_each(|&button| presses.release(Source::Button(button)));
                presses.release(Source::Stick);
                *pad = PadState::default();
            }
            GamepadEvent::Button(change) if !change.state.is_pressed() => {
                pad.down.remove(&change.button);
                presses.release(Source::Button(change.button));
            }
            GamepadEvent::Button(change) => {
                let action = BUTTONS
                    .iter()
                    .find(|(button, ..)| *button == change.button)
                    .map(|&(_, action, _)| action);
                if pad.down.insert(change.button) && rebinding.0.take().is_none() {
                    *device = Device::Pad;
                    let in_menus = IN_MENUS
                        .iter()
                        .find(|(usual, _)| Some(*usual) == action)
                        .map(|&(_, other)| other)
                        .or(action);
                    presses
                        .hold(Source::Button(change.button), Press { in_play: action, in_menus });
                }
            }
            GamepadEvent::Axis(change) => {
                match change.axis {
                    GamepadAxis::LeftStickX => pad.left.x = change.value,
                    GamepadAxis::LeftStickY => pad.left.y = -change.value,
                    GamepadAxis::RightStickX => pad.right.x = change.value,
                    GamepadAxis::RightStickY => pad.right.y = -change.value,
                    _ => {}
                }
                if !pad.is_pushed && pad.left.length() > PUSHED {
                    (pad.is_pushed, *device) = (true, Device::Pad);
                    presses.hold(
                        Source::Stick,
                        Press::always(Action::Tilt(crate::board::nearest_direction(pad.left))),
                    );
                } else if pad.left.length() < RELEASED {
                    pad.is_pushed = false;
                    presses.release(Source::Stick);
                }
            }
        }
    }
    if pad.right.length() > RELEASED {
        viewpoint.pan_by_windows(pad.right * time.delta_secs());
        awake.redraw();
    }
}
