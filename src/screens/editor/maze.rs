//! The sketch's maze, under the tools. It follows each stroke.

use bevy::prelude::*;

use super::Editor;
use crate::panels::maze::MazeWanted;
use crate::platform::jobs::Jobs;
use crate::scene::board::Stage;
use crate::ui::interface::{Element, Role};
use crate::ui::pictures::Pictures;
use crate::ui::theme::*;

/// Narrower than the panel inside. Taffy would otherwise take its cached least size for the real one.
const WIDTH: f32 = 272.0;
/// What a wide window needs for all else in the editor.
const HEIGHT_OF_THE_REST: f32 = 580.0;

/// Where room is short it comes and goes with the route.
fn size(editor: &Editor) -> Option<Vec2> {
    let spare = room().y - HEIGHT_OF_THE_REST - 36.0 * f32::from(editor.sketch.is_in_a_pack());
    let has_room = spare >= 90.0 && !is_compact();
    let is_shown = !editor.shows_more && (has_room || editor.route.is_some());
    is_shown.then(|| Vec2::new(WIDTH, if has_room { spare.min(200.0).floor() } else { 72.0 }))
}

pub(super) fn draw(
    mut editor: ResMut<Editor>,
    stage: If<Res<Stage>>,
    pictures: Pictures,
    jobs: Res<Jobs>,
) {
    let level = stage
        .board
        .clone()
        .filter(|it| *it.grid() == editor.sketch.grid)
        .map(marble_core::Level::new);
    let level = level.and_then(|it| it.with_move_limit(editor.sketch.move_limit).ok());
    let wanted = level.zip(size(&editor)).map(|(level, size)| MazeWanted {
        level,
        place: stage.place,
        size,
    });
    editor.maze.look_at(wanted, &[], &pictures, &jobs, |it: &mut Editor| &mut it.maze);
}

pub(super) fn picture(editor: &Editor, stage: &Stage) -> Option<Element> {
    let picture = editor.maze.element(size(editor)?, stage.place);
    let centred = picture.style(|node| node.align_self = AlignSelf::Center);
    Some(centred.spoken(Role::Image, editor.maze.summary()))
}
