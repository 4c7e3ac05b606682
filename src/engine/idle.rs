//! Drawing only while something changes.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::{TimeReceiver, TimeSystems};
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

/// A change takes a frame to be laid out, one to be picked, and two to pass through the renderer.
const FRAMES_TO_SETTLE: u32 = 6;
const LONGEST_SLEEP: Duration = Duration::from_secs(60);
/// The cap on a frame's time step, so that the frame after a sleep does not skip the start of a tween.
const LONGEST_STEP: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    app.insert_resource(Awake { frames_left: FRAMES_TO_SETTLE, alarm: None, is_hidden: false })
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_STEP))
        .insert_resource(sleep_for(LONGEST_SLEEP))
        .add_systems(First, drop_the_renderers_clock.before(TimeSystems))
        .add_systems(Last, plan_next_frame);
}

/// Where systems ask for more frames. Without a request the game sleeps until the next input.
#[derive(Resource)]
pub struct Awake {
    frames_left: u32,
    alarm: Option<Duration>,
    /// The window is minimised, or wholly covered.
    pub is_hidden: bool,
}

impl Awake {
    /// Something has changed and must reach the screen.
    pub fn redraw(&mut self) {
        self.frames_left = FRAMES_TO_SETTLE;
    }

    /// Whether this is one of the last frames before a sleep, which will stay on the screen.
    pub fn is_settling(&self) -> bool {
        self.frames_left <= 2
    }

    /// Asks for one frame after `delay`. Repeat it every frame until then.
    pub fn wake_in(&mut self, delay: Duration) {
        self.alarm = Some(self.alarm.map_or(delay, |alarm| alarm.min(delay)));
    }

    #[cfg(test)]
    pub fn is_asleep(&self) -> bool {
        self.frames_left == 0
    }
}

/// Makes Bevy read the time as each frame starts. By default it uses the renderer's clock, which is
/// two frames late, and after a sleep is late by the whole sleep. A deadline set by that clock
/// would be due at once: a key would repeat, and a notice vanish.
fn drop_the_renderers_clock(_: If<Res<TimeReceiver>>, mut commands: Commands) {
    commands.remove_resource::<TimeReceiver>();
}

fn sleep_for(wait: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(wait);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

pub fn plan_next_frame(
    mut awake: ResMut<Awake>,
    mut window_events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut settings: ResMut<WinitSettings>,
    time: Res<Time<Real>>,
    mut just_set: Local<Option<Duration>>,
) {
    if window_events.read().count() > 0 {
        awake.redraw();
    }
    // Whatever moves waits while it cannot be seen. Showing the window again is an event, which wakes the game.
    let wait = awake.alarm.take().filter(|_| !awake.is_hidden).unwrap_or(LONGEST_SLEEP);
    // Bevy answers any new wait with a frame at once. The same alarm is a little nearer in that
    // frame, and setting it again would go on for as long as it takes.
    let (due, mode) = (time.elapsed() + wait, UpdateMode::reactive_low_power(wait));
    if just_set.take().is_none_or(|set| due < set) && settings.focused_mode != mode {
        (*settings, *just_set) = (sleep_for(wait), Some(due));
    }
    if awake.frames_left > 0 && !awake.is_hidden {
        awake.frames_left -= 1;
        redraw.write(RequestRedraw);
    }
}
