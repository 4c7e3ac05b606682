//! The pointer, the keys and the pad on the board being edited.

use bevy::prelude::*;
use marble_core::{Cell, Tile};

use super::sketch::cells_between;
use super::{BRUSHES, Editor, Sketch, files, menu, test_run};
use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{Words, say};
use crate::model::navigation::{Screen, on};
use crate::scene::board::{BOARD_ID, BoardCamera, BoardSpace, Stage, Viewpoint};
use crate::ui::dialogs::no_dialog;
use crate::ui::interface::Focus;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press)
        .add_observer(drag.run_if(no_dialog))
        .add_observer(hover)
        .add_observer(release)
        .add_systems(Update, act.in_set(Phase::Session).run_if(on(Screen::Editor)));
}

/// Paint being spread, or a piece being carried.
pub(super) struct Stroke {
    tile: Tile,
    first: Cell,
    last: Cell,
    /// Where a dragged piece was picked up.
    lifted_from: Option<Cell>,
    has_moved: bool,
    /// The length of the history and the sketch before the stroke, which is one step however long.
    before: (usize, Sketch),
    /// By keys or pad, and not the pointer.
    is_by_cursor: bool,
}

impl Editor {
    /// What Enter or the pad's A would do at the cursor.
    pub(super) fn cursor_verb(&self) -> Words {
        match self.stroke.as_ref().filter(|stroke| stroke.is_by_cursor) {
            Some(stroke) if stroke.has_moved => say!("put-down"),
            None if self.would_lift(self.cursor) => say!("pick-up"),
            _ => say!("paint"),
        }
    }

    fn would_lift(&self, cell: Cell) -> bool {
        !matches!(self.sketch.grid.tile(cell), Tile::Floor | Tile::Wall)
            && BRUSHES[self.brush].tile != Tile::Floor
    }

    fn begin_stroke(&mut self, cell: Cell, erases: bool, is_by_cursor: bool) {
        let (tile, lifted_from) = match erases {
            true => (Tile::Floor, None),
            false if self.would_lift(cell) => (self.sketch.grid.tile(cell), Some(cell)),
            false => match self.tile_of(self.brush) {
                Some(tile) => (tile, None),
                None => return,
            },
        };
        let before = (self.past.len(), self.sketch.clone());
        self.stroke = Some(Stroke {
            tile,
            first: cell,
            last: cell,
            lifted_from,
            has_moved: false,
            before,
            is_by_cursor,
        });
        self.extend_stroke(cell);
    }

    fn extend_stroke(&mut self, to: Cell) {
        let Some(stroke) = self.stroke.take().filter(|_| self.sketch.grid.contains(to)) else {
            return;
        };
        let ((steps_before, before), mut grid) = (&stroke.before, self.sketch.grid.clone());
        match stroke.lifted_from {
            Some(from) if before.grid[to] == Tile::Floor || to == from => {
                grid = before.grid.clone();
                grid[from] = Tile::Floor;
                grid[to] = stroke.tile;
            }
            Some(_) => {}
            // A mouth is not spread. Dragging from a new tunnel's first draws its twin out.
            None if Tile::MOUTHS.contains(&stroke.tile) => {
                grid = before.grid.clone();
                if grid.count(stroke.tile) == 0 {
                    grid[stroke.first] = stroke.tile;
                }
                if to == stroke.first || grid[to] == Tile::Floor {
                    grid[to] = stroke.tile;
                }
            }
            None => {
                cells_between(stroke.last, to).into_iter().for_each(|cell| grid[cell] = stroke.tile)
            }
        }
        self.past.truncate(*steps_before);
        self.sketch = before.clone();
        self.edit(|sketch| sketch.grid = grid);
        let has_moved = stroke.has_moved || to != stroke.last;
        (self.cursor, self.stroke) = (to, Some(Stroke { last: to, has_moved, ..stroke }));
    }

    /// A piece that was picked up and never moved was meant to be painted over, or turned.
    fn end_stroke(&mut self, stroke: Option<Stroke>) {
        if let Some(Stroke { lifted_from: Some(cell), has_moved: false, .. }) = stroke {
            let (old, brush) = (self.sketch.grid[cell], BRUSHES[self.brush].tile);
            if old.pointing().and(brush.pointing()).is_some() {
                self.arrow = old.turned();
            }
            let is_a_mouth_already = [old, brush].iter().all(|tile| Tile::MOUTHS.contains(tile));
            if let Some(tile) = self.tile_of(self.brush).filter(|_| !is_a_mouth_already) {
                self.edit(|sketch| sketch.grid[cell] = tile);
            }
        }
    }

    fn is_carrying(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| stroke.is_by_cursor)
    }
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
) {
    let (cell, is_on_board) = cell_at(press.pointer_location.position, &camera, &stage);
    if *screen != Screen::Editor
        || !boards.contains(press.entity)
        || !is_on_board
        || press.button == PointerButton::Middle
    {
        return;
    }
    editor.begin_stroke(cell, press.button == PointerButton::Secondary, false);
}

fn drag(
    drag: On<Pointer<Drag>>,
    (boards, camera): (Boards, BoardCamera),
    (screen, stage): (Res<Screen>, If<Res<Stage>>),
    mut editor: If<ResMut<Editor>>,
) {
    if *screen == Screen::Editor && boards.contains(drag.entity) && !editor.is_carrying() {
        editor.extend_stroke(cell_at(drag.pointer_location.position, &camera, &stage).0);
    }
}

fn release(_: On<Pointer<Release>>, mut editor: If<ResMut<Editor>>) {
    let stroke = editor.stroke.take_if(|stroke| !stroke.is_by_cursor);
    editor.end_stroke(stroke);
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
    (mut editor, mut viewpoint): (ResMut<Editor>, ResMut<Viewpoint>),
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        let carried = editor.stroke.take().filter(|stroke| stroke.is_by_cursor);
        let cursor = editor.cursor;
        let is_on_board = editor.sketch.grid.contains(cursor);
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
                editor.stroke.take_if(|stroke| stroke.lifted_from.is_none());
            }
            Action::Delete if is_on_board => {
                editor.edit(|sketch| sketch.grid[cursor] = Tile::Floor)
            }
            Action::Back | Action::Cancel if !focus.is_on(BOARD_ID) => focus.move_to(BOARD_ID),
            Action::Undo | Action::UndoMore | Action::Cancel => editor.undo(),
            Action::Redo => editor.redo(),
            Action::Number(digit) => editor.choose_brush_by_key(digit),
            Action::Restart => editor.brush = (editor.brush + 1) % BRUSHES.len(),
            Action::Hint => editor.shows_what_if ^= true,
            Action::Route => editor.shows_route ^= true,
            Action::TestRun => commands.run_system_cached(test_run),
            Action::Save => commands.run_system_cached(files::save),
            Action::Back => commands.run_system_cached(menu::open),
            _ => {}
        }
    }
}
