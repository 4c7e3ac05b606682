//! Tells a screen reader what is under the cursor, as that changes.

use bevy::prelude::*;
use marble_core::{Cell, Tile};

use super::Editor;
use crate::engine::phase::Phase;
use crate::locale::telling::{thing_at, tile};
use crate::model::navigation::{Screen, on};
use crate::ui::reader::{Speech, is_heard};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        tell.in_set(Phase::Presentation).run_if(on(Screen::Editor)).run_if(is_heard),
    );
}

fn tell(editor: Res<Editor>, mut speech: ResMut<Speech>, mut told: Local<Option<(Cell, Tile)>>) {
    let now = (editor.cursor, editor.sketch.grid.tile(editor.cursor));
    if told.replace(now) != Some(now) {
        speech.say([thing_at(tile(now.1), now.0)]);
    }
}
