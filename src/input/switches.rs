//! The settings that have a key of their own.

use bevy::prelude::*;

use super::Action;
use crate::engine::phase::Phase;
use crate::model::saving::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, toggle.in_set(Phase::Session));
}

fn toggle(mut actions: MessageReader<Action>, mut settings: ResMut<Preferences>) {
    for action in actions.read() {
        match action {
            Action::View => settings.flat_view ^= true,
            Action::FullScreen => settings.full_screen ^= true,
            _ => {}
        }
    }
}
