//! Tells a screen reader what is under the cursor, as that changes.

use bevy::prelude::*;

use super::Editor;
use crate::locale::telling::{thing_at, tile};
use crate::ui::reader::Speech;

pub(super) fn tell(mut editor: ResMut<Editor>, mut speech: ResMut<Speech>) {
    let now = (editor.cursor, editor.sketch.grid.tile(editor.cursor));
    if editor.told.replace(now) != Some(now) {
        speech.say([thing_at(tile(now.1), now.0)]);
    }
}
