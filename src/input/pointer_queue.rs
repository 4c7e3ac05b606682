//! Passes the pointer's inputs on to Bevy, with one press or release in a frame at most.
//!
//! Bevy finds what is under a pointer once a frame, so it would lose a click that comes in the same
//! frame as the move to its button. The pointer also waits for the file queue, as the keys do.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::picking::PickingSystems;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;

use crate::engine::idle::Awake;
use crate::ui::file_queue::takes_input;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, takes_input.pipe(pass_on).before(PickingSystems::ProcessInput));
}

fn pass_on(
    In(takes_input): In<bool>,
    mut inputs: ResMut<Messages<PointerInput>>,
    mut awake: ResMut<Awake>,
    mut seen: Local<MessageCursor<PointerInput>>,
    mut held: Local<VecDeque<PointerInput>>,
) {
    held.extend(seen.read(&inputs).cloned());
    inputs.clear();
    while takes_input && let Some(input) = held.pop_front() {
        awake.redraw();
        let is_last = matches!(input.action, PointerAction::Press(_) | PointerAction::Release(_));
        inputs.write(input);
        if is_last {
            break;
        }
    }
    seen.clear(&inputs);
}
