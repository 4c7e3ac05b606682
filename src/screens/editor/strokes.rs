//! One stroke of a tool, from the press to the release. It is one step however long it is.

use marble_core::{Cell, Grid, Tile};

use super::selection::Selection;
use super::shapes::Tool;
use super::{BRUSHES, Editor};
use crate::locale::{Words, say};

pub(super) struct Stroke {
    kind: StrokeKind,
    first: Cell,
    last: Cell,
    has_moved: bool,
    steps_before: usize,
    /// By keys or pad, and not the pointer.
    pub is_by_cursor: bool,
}

enum StrokeKind {
    Paint(Tool, Tile),
    /// The piece that was at the first cell.
    Carry(Tile),
    /// A mouth is not spread. Dragging from a new tunnel's first draws its twin out.
    LayMouth(Tile),
    Select,
    Move(Selection),
}

impl Stroke {
    /// Where it has taken each cell, in going to `to` and making `after` of `before`.
    fn movement(&self, before: &Grid, after: &Grid, to: Cell) -> Box<dyn Fn(Cell) -> Cell> {
        let first = self.first;
        match &self.kind {
            StrokeKind::Move(old) => {
                let (old, from, corner) = (old.clone(), old.corner, old.moved(first, to).corner);
                let shifted = move |cell: Cell| {
                    Cell::new(
                        cell.row - from.row + corner.row,
                        cell.column - from.column + corner.column,
                    )
                };
                Box::new(move |cell| if old.contains(cell) { shifted(cell) } else { cell })
            }
            // A marble's start is no cell of an event.
            &StrokeKind::Carry(tile) if tile.marble().is_none() => {
                let put_down = after
                    .cells()
                    .find(|&it| after[it] == tile && before[it] != tile)
                    .unwrap_or(first);
                Box::new(move |cell| if cell == first { put_down } else { cell })
            }
            _ => Box::new(|cell| cell),
        }
    }

    /// Whether the cursor must be moved and Enter pressed again.
    pub fn has_two_ends(&self) -> bool {
        !matches!(
            self.kind,
            StrokeKind::Paint(Tool::Pencil | Tool::Fill, _) | StrokeKind::LayMouth(_)
        )
    }
}

impl Editor {
    /// What Enter or the pad's A would do at the cursor.
    pub(super) fn cursor_verb(&self) -> Words {
        match self.stroke.as_ref().filter(|stroke| stroke.is_by_cursor) {
            Some(Stroke { kind: StrokeKind::Carry(_), has_moved: false, .. }) => say!("paint"),
            Some(Stroke { kind: StrokeKind::Carry(_) | StrokeKind::Move(_), .. }) => {
                say!("put-down")
            }
            Some(_) => say!("finish-shape"),
            None if self.would_lift(self.cursor) || self.selection_at(self.cursor).is_some() => {
                say!("pick-up")
            }
            None if self.tool == Tool::Select => say!("tool-select"),
            None => say!("paint"),
        }
    }

    fn would_lift(&self, cell: Cell) -> bool {
        self.tool == Tool::Pencil
            && !matches!(self.sketch.grid.tile(cell), Tile::Floor | Tile::Wall)
            && BRUSHES[self.brush].tile != Tile::Floor
    }

    /// The current selection. It lasts until the tool changes, or the board is changed in another way.
    pub(super) fn selection(&self) -> Option<&Selection> {
        self.selection
            .as_ref()
            .filter(|it| self.tool == Tool::Select && it.placed() == self.sketch.grid)
    }

    fn selection_at(&self, cell: Cell) -> Option<&Selection> {
        self.selection().filter(|selection| selection.contains(cell))
    }

    pub(super) fn begin_stroke(&mut self, cell: Cell, erases: bool, is_by_cursor: bool) {
        let kind = match (self.tool, self.tile_of(self.brush)) {
            _ if !self.sketch.grid.contains(cell) => return,
            (Tool::Select, _) if erases => StrokeKind::Paint(Tool::Pencil, Tile::Floor),
            (tool, _) if erases => StrokeKind::Paint(tool, Tile::Floor),
            (Tool::Select, _) => {
                self.selection_at(cell).cloned().map_or(StrokeKind::Select, StrokeKind::Move)
            }
            _ if self.would_lift(cell) => StrokeKind::Carry(self.sketch.grid[cell]),
            (_, Some(mouth)) if Tile::MOUTHS.contains(&mouth) => StrokeKind::LayMouth(mouth),
            (tool, Some(tile)) => StrokeKind::Paint(tool, tile),
            (_, None) => return,
        };
        let steps_before = self.sketch.history().steps();
        self.stroke = Some(Stroke {
            kind,
            first: cell,
            last: cell,
            has_moved: false,
            steps_before,
            is_by_cursor,
        });
        self.extend_stroke(cell);
    }

    pub(super) fn extend_stroke(&mut self, to: Cell) {
        let Some(stroke) = self.stroke.take().filter(|_| self.sketch.grid.contains(to)) else {
            return;
        };
        let so_far = self.sketch.grid.clone();
        self.sketch.history().back_to(stroke.steps_before);
        let grid = self.stroked(&stroke, so_far, to);
        let moved = stroke.movement(&self.sketch.grid, &grid, to);
        self.edit(|sketch| sketch.reshape(grid, |cell| Some(moved(cell))));
        let has_moved = stroke.has_moved || to != stroke.last;
        (self.cursor, self.stroke) = (to, Some(Stroke { last: to, has_moved, ..stroke }));
    }

    /// The grid after extending `stroke` to `to`. The sketch must be as it was before the stroke.
    fn stroked(&mut self, stroke: &Stroke, mut so_far: Grid, to: Cell) -> Grid {
        let (mut grid, first) = (self.sketch.grid.clone(), stroke.first);
        match &stroke.kind {
            &StrokeKind::Paint(Tool::Pencil, tile) => {
                self.symmetry.paint(&mut so_far, &Tool::Pencil.cells(&grid, stroke.last, to), tile);
                return so_far;
            }
            &StrokeKind::Paint(tool, tile) => {
                let cells = tool.cells(&grid, first, to);
                self.symmetry.paint(&mut grid, &cells, tile);
            }
            &StrokeKind::Carry(tile) if grid[to] == Tile::Floor || to == first => {
                grid[first] = Tile::Floor;
                grid[to] = tile;
            }
            StrokeKind::Carry(_) => return so_far,
            &StrokeKind::LayMouth(mouth) => {
                if grid.count(mouth) == 0 {
                    grid[first] = mouth;
                }
                if to == first || grid[to] == Tile::Floor {
                    grid[to] = mouth;
                }
            }
            StrokeKind::Select => self.selection = Some(Selection::lifted(&grid, first, to)),
            StrokeKind::Move(selection) => {
                return self.selection.insert(selection.moved(first, to)).placed();
            }
        }
        grid
    }

    /// A piece that was picked up and never moved was meant to be painted over, or turned.
    pub(super) fn end_stroke(&mut self, stroke: Option<Stroke>) {
        if let Some(Stroke { kind: StrokeKind::Carry(old), first, has_moved: false, .. }) = stroke {
            let brush = BRUSHES[self.brush].tile;
            if old.pointing().and(brush.pointing()).is_some() {
                self.arrow = old.turned();
            }
            let is_mouth = |tile: Tile| Tile::MOUTHS.contains(&tile);
            if let Some(tile) =
                self.tile_of(self.brush).filter(|_| !is_mouth(old) || !is_mouth(brush))
            {
                let symmetry = if is_mouth(tile) { Default::default() } else { self.symmetry };
                self.edit(|sketch| symmetry.paint(&mut sketch.grid, &[first], tile));
            }
        }
    }

    /// The selection, or else the cell under the cursor.
    pub(super) fn erase(&mut self) {
        let (cursor, symmetry) = (self.cursor, self.symmetry);
        match self.selection().cloned() {
            Some(selection) => self.edit(|sketch| sketch.grid = selection.under),
            None if self.sketch.grid.contains(cursor) => {
                self.edit(|sketch| symmetry.paint(&mut sketch.grid, &[cursor], Tile::Floor))
            }
            None => {}
        }
    }
}
