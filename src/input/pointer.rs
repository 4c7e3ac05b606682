//! The mouse and the trackpad over the board: drag or click an edge to tilt, scroll to zoom.

use std::time::Duration;

use bevy::input::gestures::PinchGesture;
use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use marble_core::{Cell, Direction};

use super::presses::Press as Meaning;
use super::{Action, DoubleClick, IsPointing, Presses, Rebinding};
use crate::engine::phase::Phase;
use crate::model::saving::Preferences;
use crate::model::screens::{BoardUse, Screen};
use crate::scene::board::{BoardCamera, BoardSpace, Stage, Viewpoint, nearest_direction};
use crate::ui::dialogs::{Dialogs, no_dialog};

/// How long scrolling still counts as a trackpad's, since some steps of a swipe look like wheel notches.
const FINGERS_LINGER: Duration = Duration::from_millis(300);
const LINE_PIXELS: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gesture>()
        .add_observer(press)
        .add_observer(drag.run_if(no_dialog))
        .add_observer(click)
        .add_observer(scroll)
        .add_observer(hover)
        .add_observer(|_: On<Pointer<Out>>, mut gesture: ResMut<Gesture>| {
            (gesture.hovered_edge, gesture.hovered_cell) = (None, None)
        })
        .add_systems(
            Update,
            (pinch.in_set(Phase::Devices), forget_the_cell.in_set(Phase::Session)),
        );
}

#[derive(Resource, Default)]
pub struct Gesture {
    /// Where the drag began, or last tilted.
    anchor: Vec2,
    last_tilt: Option<Direction>,
    /// The press was meant for a button that has gone.
    is_stray: bool,
    pub(super) hovered_edge: Option<Direction>,
    pub hovered_cell: Option<Cell>,
}

pub(super) fn tilt(presses: &mut Presses, direction: Direction) {
    presses.push_once(Meaning { in_play: Some(Action::Tilt(direction)), in_menus: None });
}

/// The side of the board that a point of the window is on or beyond.
fn edge_at(point: Vec2, camera: &BoardCamera, stage: &Stage) -> Option<Direction> {
    let at = camera.to_floor(point);
    let beyond = at.abs() - stage.extent() / 2.0;
    let reach = (stage.extent().min_element() * 0.12).clamp(0.6, 3.0);
    (beyond.max_element() > -reach).then(|| {
        nearest_direction(if beyond.x > beyond.y { at.with_y(0.0) } else { at.with_x(0.0) })
    })
}

fn press(
    press: On<Pointer<Press>>,
    mut gesture: ResMut<Gesture>,
    mut pointing: ResMut<IsPointing>,
    mut rebinding: ResMut<Rebinding>,
    double_click: DoubleClick,
) {
    gesture.is_stray = double_click.ends_at(press.pointer_location.position);
    (gesture.anchor, gesture.last_tilt) = (press.pointer_location.position, None);
    pointing.0 = true;
    rebinding.0 = None;
}

/// One stroke can turn corners, but going on the same way is still one tilt.
fn drag(
    drag: On<Pointer<Drag>>,
    screen: Res<Screen>,
    settings: Res<Preferences>,
    boards: Query<(), With<BoardSpace>>,
    camera: BoardCamera,
    mut gesture: ResMut<Gesture>,
    mut presses: ResMut<Presses>,
    mut viewpoint: ResMut<Viewpoint>,
) {
    if !boards.contains(drag.entity) || !drag.pointer_id.is_mouse() {
        return;
    }
    let point = drag.pointer_location.position;
    let moved = point - gesture.anchor;
    // In the editor the right button erases.
    if drag.button == PointerButton::Middle
        || drag.button == PointerButton::Secondary && screen.board_use() != BoardUse::Edited
    {
        viewpoint.pan_by(camera.to_floor(point - drag.delta) - camera.to_floor(point));
    } else if moved.length() > settings.drag_threshold.clamp(8, 256) as f32 {
        let direction = nearest_direction(moved);
        // A wobble on a slanting stroke is not a corner.
        let is_clear = gesture.last_tilt.is_none()
            || moved.abs().max_element() > 2.0 * moved.abs().min_element();
        gesture.anchor = point;
        if is_clear && gesture.last_tilt.replace(direction) != Some(direction) {
            tilt(&mut presses, direction);
        }
    }
}

fn click(
    click: On<Pointer<Click>>,
    boards: Query<(), With<BoardSpace>>,
    camera: BoardCamera,
    gesture: Res<Gesture>,
    stage: If<Res<Stage>>,
    mut presses: ResMut<Presses>,
) {
    if boards.contains(click.entity)
        && click.pointer_id.is_mouse()
        && click.button == PointerButton::Primary
        && gesture.last_tilt.is_none()
        && !gesture.is_stray
        && let Some(direction) = edge_at(click.pointer_location.position, &camera, &stage)
    {
        tilt(&mut presses, direction);
    }
}

fn hover(
    moved: On<Pointer<Move>>,
    boards: Query<(), With<BoardSpace>>,
    camera: BoardCamera,
    stage: If<Res<Stage>>,
    mut gesture: ResMut<Gesture>,
) {
    if boards.contains(moved.entity) {
        gesture.hovered_edge = edge_at(moved.pointer_location.position, &camera, &stage)
            .filter(|_| moved.pointer_id.is_mouse());
        let at = camera.to_floor(moved.pointer_location.position);
        gesture.hovered_cell =
            stage.grid.cells().find(|&cell| (stage.centre_of(cell) - at).abs().max_element() < 0.5);
    }
}

/// Any action clears the hovered cell, so that a pointer that merely rests on the board points at nothing.
fn forget_the_cell(mut actions: MessageReader<Action>, mut gesture: ResMut<Gesture>) {
    if actions.read().count() > 0 {
        gesture.hovered_cell = None;
    }
}

/// A wheel zooms. Two fingers pan, or zoom with Ctrl or while there is nowhere to pan to.
fn scroll(
    scroll: On<Pointer<Scroll>>,
    boards: Query<(), With<BoardSpace>>,
    camera: BoardCamera,
    keys: Res<ButtonInput<Key>>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    mut viewpoint: ResMut<Viewpoint>,
    mut fingers_until: Local<Duration>,
) {
    if !boards.contains(scroll.entity) {
        return;
    }
    let point = scroll.pointer_location.position;
    // X11 and Windows report trackpad scrolling in lines too. A wheel turns in whole notches or
    // eighths, and never sideways.
    let is_notch =
        scroll.unit == MouseScrollUnit::Line && scroll.x == 0.0 && (8.0 * scroll.y).fract() == 0.0;
    if !is_notch {
        *fingers_until = time.elapsed() + FINGERS_LINGER;
    }
    // Fingers move in physical pixels, and the pointer in logical ones.
    let pixels = if scroll.unit == MouseScrollUnit::Line {
        LINE_PIXELS
    } else {
        window.scale_factor().recip()
    };
    let moved = Vec2::new(scroll.x, scroll.y) * pixels;
    match () {
        _ if time.elapsed() >= *fingers_until => {
            viewpoint.zoom_by(1.2_f32.powf(scroll.y), Some(camera.to_floor(point)))
        }
        _ if keys.pressed(Key::Control) || !viewpoint.is_zoomed() => {
            viewpoint.zoom_by(1.005_f32.powf(moved.y), Some(camera.to_floor(point)))
        }
        _ => viewpoint.pan_by(camera.to_floor(point - moved) - camera.to_floor(point)),
    }
}

fn pinch(
    mut pinches: MessageReader<PinchGesture>,
    mut viewpoint: ResMut<Viewpoint>,
    dialogs: Res<Dialogs>,
) {
    pinches
        .read()
        .filter(|_| !dialogs.is_open())
        .for_each(|pinch| viewpoint.zoom_by(1.0 + pinch.0, None));
}
