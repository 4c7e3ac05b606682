//! Zoom and pan by keys and buttons.

use bevy::prelude::*;

use super::Action;
use crate::engine::phase::Phase;
use crate::scene::board::{Viewpoint, heading};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, steer.in_set(Phase::Session));
}

fn steer(mut actions: MessageReader<Action>, mut viewpoint: ResMut<Viewpoint>) {
    for action in actions.read() {
        match *action {
            Action::ZoomIn => viewpoint.zoom_by(1.25, None),
            Action::ZoomOut => viewpoint.zoom_by(0.8, None),
            Action::ZoomToFit => viewpoint.zoom_by(0.0, None),
            Action::Pan(direction) => viewpoint.pan_by_windows(heading(direction) * 0.12),
            _ => {}
        }
    }
}
