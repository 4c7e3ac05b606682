//! Waking the game for a gamepad.

use std::time::Duration;

use bevy::prelude::*;

use crate::platform::jobs::Jobs;

/// On Windows each listener polls by itself, so Bevy's may hear of a press this much later than ours.
const LISTENERS_APART: Duration = Duration::from_millis(40);

/// Bevy looks at pads only during a frame, and polling with whole frames would never be idle. A
/// second listener that does nothing but wake the game costs nothing while the pad lies still.
pub(super) fn wake_on_input(jobs: Res<Jobs>) {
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
