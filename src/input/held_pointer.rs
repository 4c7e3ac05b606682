//! The pointer waits for the steps of the file queue, as the keys do.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::picking::PickingSystems;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;

use crate::engine::idle::Awake;
use crate::ui::file_queue::takes_input;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, takes_input.pipe(hold_back).before(PickingSystems::ProcessInput));
}

fn hold_back(
    In(takes_input): In<bool>,
    mut inputs: ResMut<Messages<PointerInput>>,
    mut awake: ResMut<Awake>,
    mut seen: Local<MessageCursor<PointerInput>>,
    mut held: Local<VecDeque<PointerInput>>,
) {
    if !takes_input || !held.is_empty() {
        held.extend(seen.read(&inputs).cloned());
        inputs.clear();
    }
    while takes_input && let Some(input) = held.pop_front() {
        awake.redraw();
        // Bevy finds what is under a pointer once a frame, so a press or a release is the last of its frame.
        let is_a_move = matches!(input.action, PointerAction::Move { .. });
        inputs.write(input);
        if !is_a_move {
            break;
        }
    }
    seen.clear(&inputs);
}
