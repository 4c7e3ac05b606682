//! The pointer, the keys and the pad on the board being edited.

use bevy::prelude::*;
use marble_core::Cell;

use super::in_pack::{self, Towards};
use super::{BRUSHES, Editor, ShownRoute, menu, test_run};
use crate::engine::phase::Phase;
use crate::input::{Action, DoubleClick};
use crate::model::screens::screen;
use crate::scene::board::{BOARD_ID, BoardCamera, BoardSpace, Stage, Viewpoint};
use crate::ui::dialogs::Dialogs;
use crate::ui::interface::Focus;

pub(super) fn plugin(app: &mut App) {
    screen::<Editor>(app)
        .observe(press)
        .observe(drag)
        .observe(hover)
        .observe(release)
        .during(Phase::Session, act);
}

type Boards<'w, 's> = Query<'w, 's, (), With<BoardSpace>>;

/// The nearest cell to a point of the window, and whether the point is on it.
fn cell_at(point: Vec2, camera: &BoardCamera, stage: &Stage) -> (Cell, bool) {
    let at = (camera.to_floor(point) + stage.size() / 2.0).floor();
    let nearest = at.clamp(Vec2::ZERO, stage.size() - 1.0);
    (Cell::new(nearest.y as u8, nearest.x as u8), nearest == at)
}

fn press(
    press: On<Pointer<Press>>,
    boards: Boards,
    camera: BoardCamera,
    stage: If<Res<Stage>>,
    mut editor: ResMut<Editor>,
    double_click: DoubleClick,
) {
    let (cell, is_on_board) = cell_at(press.pointer_location.position, &camera, &stage);
    if !boards.contains(press.entity)
        || !is_on_board
        || double_click.ends_at(press.pointer_location.position)
        || press.button == PointerButton::Middle
    {
        return;
    }
    editor.begin_stroke(cell, press.button == PointerButton::Secondary, false);
}

fn drag(
    drag: On<Pointer<Drag>>,
    dialogs: Res<Dialogs>,
    boards: Boards,
    camera: BoardCamera,
    stage: If<Res<Stage>>,
    mut editor: ResMut<Editor>,
) {
    let is_by_pointer = editor.stroke.as_ref().is_some_and(|stroke| !stroke.is_by_cursor);
    if !dialogs.is_open() && boards.contains(drag.entity) && is_by_pointer {
        editor.extend_stroke(cell_at(drag.pointer_location.position, &camera, &stage).0);
    }
}

fn release(_: On<Pointer<Release>>, mut editor: ResMut<Editor>) {
    let stroke = editor.stroke.take_if(|stroke| !stroke.is_by_cursor);
    editor.end_stroke(stroke);
}

fn hover(
    moved: On<Pointer<Move>>,
    boards: Boards,
    camera: BoardCamera,
    stage: If<Res<Stage>>,
    mut editor: ResMut<Editor>,
) {
    if let (cell, true) = cell_at(moved.pointer_location.position, &camera, &stage)
        && boards.contains(moved.entity)
    {
        editor.cursor = cell;
    }
}

fn act(
    mut actions: MessageReader<Action>,
    mut editor: ResMut<Editor>,
    mut viewpoint: ResMut<Viewpoint>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    for action in actions.read().map(|action| action.in_the_editor()) {
        let carried = editor.stroke.take().filter(|stroke| stroke.is_by_cursor);
        let cursor = editor.cursor;

        match action {
            Action::Tilt(direction) => {
                editor.stroke = carried;
                let to = cursor.step(direction);
                if editor.sketch.grid.contains(to) {
                    editor.cursor = to;
                    editor.extend_stroke(to);
                    viewpoint.keep_in_view(to);
                }
            }
            Action::Confirm if carried.is_some() => editor.end_stroke(carried),
            Action::Back if carried.is_some() => {}
            Action::Confirm => {
                editor.begin_stroke(cursor, false, true);
                editor.stroke.take_if(|stroke| !stroke.has_two_ends());
            }
            Action::Delete => editor.erase(),
            Action::Back | Action::Cancel if !focus.is_on(BOARD_ID) => focus.move_to(BOARD_ID),
            Action::Back if editor.selection().is_some() => editor.selection = None,
            Action::Undo | Action::UndoHeld | Action::Cancel => editor.sketch.history().undo(),
            Action::Redo => editor.sketch.history().redo(),
            Action::PreviousPage => commands.run_system_cached_with(in_pack::go, Towards::Previous),
            Action::NextPage => commands.run_system_cached_with(in_pack::go, Towards::Next),
            Action::StepBack if editor.route.is_some() => {
                editor.route_step = editor.route_step.saturating_sub(1)
            }
            Action::StepOn if editor.route.is_some() => editor.route_step += 1,
            Action::StepBack | Action::StepOn => {
                editor.tool = editor.tool.stepped(action == Action::StepOn)
            }
            Action::Number(digit @ 1..) => editor.choose_brush(usize::from(digit) - 1),
            Action::NextBrush => editor.brush = (editor.brush + 1) % BRUSHES.len(),
            Action::WhatIf => editor.shows_what_if ^= true,
            Action::Route => editor.toggle_route(ShownRoute::Shortest(0)),
            Action::TestOrSkip => commands.run_system_cached(test_run),
            Action::Save => commands.run_system_cached(crate::workflows::saving::save::<Editor>),
            Action::Back => commands.run_system_cached(menu::open),
            Action::Leave => commands.run_system_cached(menu::leave),
            _ => {}
        }
    }
}
