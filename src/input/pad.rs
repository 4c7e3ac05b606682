//! A gamepad's buttons and sticks to presses.

use std::collections::HashSet;
use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use marble_core::Direction;

use super::presses::{Press, Source};
use super::{Action, Device, Presses, Rebinding};
use crate::engine::idle::Awake;
use crate::engine::jobs::Jobs;
use crate::engine::phase::Phase;
use crate::locale::{Words, say};
use crate::scene::board::Viewpoint;
use crate::ui::dialogs::Dialogs;

/// A stick tilts once when it passes the first, and again only after coming back inside the second.
const PUSHED: f32 = 0.65;
const RELEASED: f32 = 0.35;

/// On Windows each listener polls by itself, so Bevy's may hear of a press this much later than ours.
const LISTENERS_APART: Duration = Duration::from_millis(40);

/// Each button, what it does, and the id of what is printed on it.
const BUTTONS: [(GamepadButton, Action, &str); 16] = [
    (GamepadButton::DPadUp, Action::Tilt(Direction::Up), ""),
    (GamepadButton::DPadDown, Action::Tilt(Direction::Down), ""),
    (GamepadButton::DPadLeft, Action::Tilt(Direction::Left), ""),
    (GamepadButton::DPadRight, Action::Tilt(Direction::Right), ""),
    (GamepadButton::South, Action::Confirm, "a"),
    (GamepadButton::East, Action::Undo, "b"),
    (GamepadButton::West, Action::Hint, "x"),
    (GamepadButton::North, Action::Route, "y"),
    (GamepadButton::LeftTrigger, Action::Restart, "lb"),
    (GamepadButton::RightTrigger, Action::Redo, "rb"),
    (GamepadButton::LeftTrigger2, Action::ZoomOut, "lt"),
    (GamepadButton::RightTrigger2, Action::ZoomIn, "rt"),
    (GamepadButton::LeftThumb, Action::Nudge, "ls"),
    (GamepadButton::RightThumb, Action::ZoomToFit, "rs"),
    (GamepadButton::Select, Action::View, "select"),
    (GamepadButton::Start, Action::Back, "start"),
];

/// What two of the buttons do instead while a control has the focus.
const IN_MENUS: [(Action, Action); 2] =
    [(Action::Undo, Action::Cancel), (Action::Hint, Action::Delete)];

/// What is printed on the button for `action`, if it has one.
pub fn button_name(action: Action) -> Option<Words> {
    let wanted = IN_MENUS.iter().find(|(_, other)| *other == action).map_or(action, |it| it.0);
    let &(.., button) = BUTTONS.iter().find(|(_, does, _)| *does == wanted)?;
    Some(say!("pad-button", button = button))
}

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
        let mut patience = None;
        loop {
            let is_event = pads.next_event_blocking(patience).is_some();
            if is_event || patience.is_some() {
                jobs.wake();
            }
            patience = is_event.then_some(LISTENERS_APART);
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

impl PadState {
    fn let_go(&mut self, presses: &mut Presses) {
        self.down.iter().for_each(|&button| presses.release(Source::Button(button)));
        presses.release(Source::Stick);
        *self = Self::default();
    }
}

fn read_pad(
    mut events: MessageReader<GamepadEvent>,
    (mut presses, mut device, mut rebinding): (ResMut<Presses>, ResMut<Device>, ResMut<Rebinding>),
    (mut viewpoint, mut awake, time): (ResMut<Viewpoint>, ResMut<Awake>, Res<Time>),
    (dialogs, window): (Res<Dialogs>, Single<&Window>),
    mut pad: Local<PadState>,
) {
    // Unlike keys, a pad reaches every program at once, and may be in use for another.
    if !window.focused {
        events.clear();
        return pad.let_go(&mut presses);
    }
    for event in events.read() {
        awake.redraw();
        match event {
            GamepadEvent::Connection(_) => pad.let_go(&mut presses),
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
                        Press::always(Action::Tilt(crate::scene::board::nearest_direction(
                            pad.left,
                        ))),
                    );
                } else if pad.left.length() < RELEASED {
                    pad.is_pushed = false;
                    presses.release(Source::Stick);
                }
            }
        }
    }
    if pad.right.length() > RELEASED && !dialogs.is_open() {
        viewpoint.pan_by_windows(pad.right * time.delta_secs());
        awake.redraw();
    }
}
