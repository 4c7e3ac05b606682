//! The pointer, the keys and the pad on the board being edited.

use bevy::prelude::*;
use marble_core::{Cell, Tile};

use super::sketch::cells_between;
use super::{BRUSHES, Editor, Sketch, files, test_run};
use crate::board::{BoardCamera, BoardSpace, Stage};
use crate::dialogs::{self, Choice};
use crate::input::Action;
use crate::interface::Focus;
use crate::phase::Phase;
use crate::screen::{Screen, on};
use crate::theme::Icon;

pub(super) const BOARD: &str = "board";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stroke>()
        .add_observer(press)
        .add_observer(drag)
        .add_observer(hover)
        .add_observer(|_: On<Pointer<Release>>, mut stroke: ResMut<Stroke>| stroke.0 = None)
        .add_systems(Update, act.in_set(Phase::Session).run_if(on(Screen::Editor)));
}

#[derive(Resource, Default)]
struct Stroke(Option<Held>);

struct Held {
    tile: Tile,
    last: Cell,
    /// Where a dragged piece was picked up.
    lifted_from: Option<Cell>,
    /// The length of the history and the sketch before the stroke, which is one step however long.
    before: (usize, Sketch),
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
    (boards, camera): (Boards, BoardCamera),
    (screen, stage): (Res<Screen>, If<Res<Stage>>),
    mut editor: If<ResMut<Editor>>,
    mut stroke: ResMut<Stroke>,
) {
    let (cell, is_on_board) = cell_at(press.pointer_location.position, &camera, &stage);
    if *screen != Screen::Editor
        || !boards.contains(press.entity)
        || !is_on_board
        || press.button == PointerButton::Middle
    {
        return;
    }
    let (under, brush) = (editor.sketch.grid.tile(cell), BRUSHES[editor.brush].0);
    let (tile, lifted_from) = match under {
        _ if press.button == PointerButton::Secondary => (Tile::Floor, None),
        Tile::Red | Tile::Blue | Tile::Hole if brush != Tile::Floor => (under, Some(cell)),
        _ => (brush, None),
    };
    let mut held =
        Held { tile, last: cell, lifted_from, before: (editor.past.len(), editor.sketch.clone()) };
    carry(&mut held, cell, &mut editor);
    stroke.0 = Some(held);
}

fn drag(
    drag: On<Pointer<Drag>>,
    (boards, camera): (Boards, BoardCamera),
    (screen, stage): (Res<Screen>, If<Res<Stage>>),
    mut editor: If<ResMut<Editor>>,
    mut stroke: ResMut<Stroke>,
) {
    if let Some(held) =
        stroke.0.as_mut().filter(|_| *screen == Screen::Editor && boards.contains(drag.entity))
    {
        carry(held, cell_at(drag.pointer_location.position, &camera, &stage).0, &mut editor);
    }
}

fn carry(held: &mut Held, to: Cell, editor: &mut Editor) {
    let (steps_before, before) = &held.before;
    // A key may have undone or resized under the stroke.
    if editor.past.len() < *steps_before
        || !editor.sketch.grid.contains(to)
        || !before.grid.contains(to)
    {
        return;
    }
    let mut grid = editor.sketch.grid.clone();
    match held.lifted_from {
        Some(from) if before.grid[to] == Tile::Floor || to == from => {
            grid = before.grid.clone();
            grid[from] = Tile::Floor;
            grid[to] = held.tile;
        }
        Some(_) => {}
        None => cells_between(held.last, to)
            .into_iter()
            .filter(|&cell| editor.sketch.grid.contains(cell))
            .for_each(|cell| grid[cell] = held.tile),
    }
    (held.last, editor.cursor) = (to, to);
    editor.past.truncate(*steps_before);
    editor.sketch = before.clone();
    editor.edit(|sketch| sketch.grid = grid);
}

fn hover(
    moved: On<Pointer<Move>>,
    (boards, camera): (Boards, BoardCamera),
    (screen, stage): (Res<Screen>, If<Res<Stage>>),
    mut editor: If<ResMut<Editor>>,
) {
    if let (cell, true) = cell_at(moved.pointer_location.position, &camera, &stage)
        && *screen == Screen::Editor
        && boards.contains(moved.entity)
    {
        editor.cursor = cell;
    }
}

fn act(
    mut actions: MessageReader<Action>,
    (mut editor, mut stroke): (ResMut<Editor>, ResMut<Stroke>),
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        stroke.0 = None;
        let (cursor, brush) = (editor.cursor, BRUSHES[editor.brush].0);
        let is_on_board = editor.sketch.grid.contains(cursor);
        match action {
            Action::Tilt(direction) if editor.sketch.grid.contains(cursor.step(direction)) => {
                editor.cursor = cursor.step(direction)
            }
            Action::Confirm if is_on_board => editor.edit(|sketch| sketch.grid[cursor] = brush),
            Action::Delete if is_on_board => {
                editor.edit(|sketch| sketch.grid[cursor] = Tile::Floor)
            }
            Action::Back | Action::Cancel if !focus.is_on(BOARD) => focus.move_to(BOARD),
            Action::Undo | Action::UndoMore | Action::Cancel => editor.undo(),
            Action::Redo => editor.redo(),
            Action::Number(number @ 1..=5) => editor.brush = usize::from(number) - 1,
            Action::Restart => editor.brush = (editor.brush + 1) % BRUSHES.len(),
            Action::Hint => editor.shows_what_if ^= true,
            Action::Route => editor.shows_route ^= true,
            Action::TestRun => commands.queue(test_run),
            Action::Save => commands.queue(files::save),
            Action::Back => commands.queue(menu),
            _ => {}
        }
    }
}

fn menu(world: &mut World) {
    let state = if world.resource::<Editor>().is_unsaved() {
        "Your changes are kept as a draft until you save them."
    } else {
        "Nothing is unsaved."
    };
    let choices = [
        Choice::new(Icon::Wrench, "Go to the tools", |world| {
            world.resource_mut::<Focus>().move_to(BRUSHES[0].1)
        }),
        Choice::new(Icon::Save, "Save", files::save),
        Choice::new(Icon::LogOut, "Leave the editor", files::leave),
    ];
    dialogs::ask(world, "Editor", state, choices);
}
