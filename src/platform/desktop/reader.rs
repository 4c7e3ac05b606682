//! Sends the accessibility tree to the desktop, and wakes the game when a screen reader asks for
//! something, which Bevy does not do.

use std::sync::Arc;
use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers};

use crate::engine::idle::Awake;
use crate::platform::jobs::Jobs;
use crate::platform::state::Tree;

const LOOK_FOR_A_READER: Duration = Duration::from_millis(500);
const LOOK_FOR_A_REQUEST: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, watch)
        .add_systems(Last, hand_over.before(crate::engine::idle::plan_next_frame));
}

fn watch(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    jobs: Res<Jobs>,
    mut is_watching: Local<bool>,
) {
    let Some(requests) = handlers.values().next().filter(|_| !*is_watching).map(Arc::clone) else {
        return;
    };
    *is_watching = true;
    let (requested, jobs) = (requested.clone(), jobs.clone());
    std::thread::spawn(move || {
        let mut pause = LOOK_FOR_A_READER;
        loop {
            if requested.get() {
                pause = LOOK_FOR_A_REQUEST;
            }
            if requested.get() || requests.lock().is_ok_and(|waiting| !waiting.is_empty()) {
                jobs.wake();
            }
            std::thread::sleep(pause);
        }
    });
}

fn hand_over(
    mut tree: ResMut<Tree>,
    mut requests: MessageReader<ActionRequest>,
    mut awake: ResMut<Awake>,
    _: NonSendMarker,
) {
    // Bevy passes requests on late in a frame, so they need another.
    if requests.read().count() > 0 {
        awake.redraw();
    }
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some((adapter, update)) = adapters.values_mut().next().zip(tree.0.take()) {
            adapter.update_if_active(|| update);
        }
    });
}
