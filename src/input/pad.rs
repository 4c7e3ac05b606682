//! A gamepad's buttons and sticks to presses.

use std::collections::HashSet;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;

use super::DeviceOutput;
use super::presses::{Press, PressedWith};
use super::{Action, Device, Presses, Slot, buttons};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::model::saving::Preferences;
use crate::platform::host::Host;
use crate::scene::board::Viewpoint;
use crate::ui::dialogs::{Dialog, Dialogs};

/// The dead zone of the right stick.
const AT_REST: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_pad.in_set(Phase::Devices));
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
        self.down.iter().for_each(|&button| presses.release(PressedWith::Button(button)));
        presses.release(PressedWith::Stick);
        *self = Self::default();
    }
}

fn read_pad(
    mut events: MessageReader<GamepadEvent>,
    output: DeviceOutput,
    mut viewpoint: ResMut<Viewpoint>,
    mut awake: ResMut<Awake>,
    time: Res<Time>,
    dialogs: Res<Dialogs>,
    window: Single<&Window>,
    mut settings: ResMut<Preferences>,
    host: Res<Host>,
    mut pad: Local<PadState>,
) {
    let DeviceOutput { mut presses, mut device, mut pointing, mut rebinding } = output;
    // Unlike keys, a pad reaches every program at once, and may be in use for another.
    if !(window.focused
        || !host.can.keep_focus_while_typing && dialogs.top() == Some(Dialog::Prompt))
    {
        events.clear();
        return pad.let_go(&mut presses);
    }
    // A stick tilts once when it passes this, and again only after coming halfway back.
    let pushed = settings.stick_threshold.clamp(20, 95) as f32 / 100.0;
    for event in events.read() {
        awake.redraw();
        match event {
            GamepadEvent::Connection(_) => pad.let_go(&mut presses),
            GamepadEvent::Button(change) if !change.state.is_pressed() => {
                pad.down.remove(&change.button);
                presses.release(PressedWith::Button(change.button));
            }
            GamepadEvent::Button(change) if !pad.down.insert(change.button) => {}
            GamepadEvent::Button(change) => {
                (*device, pointing.0) = (Device::Pad, false);
                match rebinding.0.take() {
                    Some((binding, Slot::Button)) => buttons::free_name(change.button)
                        .into_iter()
                        .for_each(|name| binding.set_button(&mut settings, name)),
                    Some(_) => {}
                    None => presses.hold(
                        PressedWith::Button(change.button),
                        buttons::meaning(change.button, &settings),
                    ),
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
                if !pad.is_pushed && pad.left.length() > pushed {
                    (pad.is_pushed, *device, pointing.0) = (true, Device::Pad, false);
                    presses.hold(
                        PressedWith::Stick,
                        Press::always(Action::Tilt(crate::scene::board::nearest_direction(
                            pad.left,
                        ))),
                    );
                } else if pad.left.length() < pushed / 2.0 {
                    pad.is_pushed = false;
                    presses.release(PressedWith::Stick);
                }
            }
        }
    }
    if pad.right.length() > AT_REST && !dialogs.is_open() {
        viewpoint.pan_by_windows(pad.right * time.delta_secs());
        awake.redraw();
    }
}
