//! Waking the game for a gamepad.

use std::time::Duration;

use bevy::prelude::*;

use crate::platform::jobs::Jobs;

/// On Windows each listener polls by itself, so Bevy's may hear of a press this much later than ours.
const BEVY_LISTENER_LAG: Duration = Duration::from_millis(40);

/// Bevy looks at pads only during a frame, and running frames just to poll would keep it from idling. A
/// second listener that does nothing but wake the game costs nothing while the pad lies still.
pub(super) fn wake_on_input(jobs: Res<Jobs>) {
    let jobs = jobs.clone();
    std::thread::spawn(move || {
        let Ok(mut pads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
            return;
        };
        let mut timeout = None;
        loop {
            let is_event = pads.next_event_blocking(timeout).is_some();
            if is_event || timeout.is_some() {
                jobs.wake();
            }
            timeout = is_event.then_some(BEVY_LISTENER_LAG);
        }
    });
}
