//! Which cells a tool paints, and their mirror images.

use marble_core::{Cell, Direction, Grid, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    Pencil,
    Line,
    Rectangle,
    Fill,
    Select,
}

impl Tool {
    pub const ALL: [Self; 5] =
        [Self::Pencil, Self::Line, Self::Rectangle, Self::Fill, Self::Select];

    pub fn stepped(self, forwards: bool) -> Self {
        Self::ALL
            [(self as usize + if forwards { 1 } else { Self::ALL.len() - 1 }) % Self::ALL.len()]
    }

    /// For a stroke from one cell to another.
    pub fn cells(self, grid: &Grid, from: Cell, to: Cell) -> Vec<Cell> {
        match self {
            Self::Pencil | Self::Line => cells_between(from, to),
            Self::Rectangle => {
                let corners = [Cell::new(from.row, to.column), Cell::new(to.row, from.column)];
                corners
                    .into_iter()
                    .flat_map(|corner| [from, to].map(|end| cells_between(end, corner)))
                    .flatten()
                    .collect()
            }
            Self::Fill => region(grid, from),
            Self::Select => Vec::new(),
        }
    }
}

/// The cells of one tile that are joined to `start` side by side.
fn region(grid: &Grid, start: Cell) -> Vec<Cell> {
    let (mut cells, mut seen, mut next) =
        (vec![start], std::collections::HashSet::from([start]), 0);
    while let Some(&cell) = cells.get(next) {
        next += 1;
        let beside = Direction::ALL.map(|direction| cell.step(direction)).into_iter();
        cells.extend(
            beside.filter(|&it| grid.contains(it) && grid[it] == grid[start] && seen.insert(it)),
        );
    }
    cells
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Symmetry {
    pub left_and_right: bool,
    pub top_and_bottom: bool,
}

impl Symmetry {
    /// Arrows point the mirrored way. What is painted itself wins over an image of it.
    pub fn paint(self, grid: &mut Grid, cells: &[Cell], tile: Tile) {
        let (last_row, last_column) = (grid.rows() as u8 - 1, grid.columns() as u8 - 1);
        for (down, across) in [(true, true), (true, false), (false, true), (false, false)] {
            if down && !self.top_and_bottom || across && !self.left_and_right {
                continue;
            }
            let is_flipped = |way: &Direction| if way.offset().0 == 0 { across } else { down };
            let image =
                tile.pointing().filter(is_flipped).map_or(tile, |way| Tile::arrow(way.opposite()));
            for cell in cells {
                let row = if down { last_row - cell.row } else { cell.row };
                grid[Cell::new(
                    row,
                    if across { last_column - cell.column } else { cell.column },
                )] = image;
            }
        }
    }
}

/// The cells from one to another, each sharing a side with the last, so that a wall has no gap.
fn cells_between(from: Cell, to: Cell) -> Vec<Cell> {
    let (rows, columns) =
        (u32::from(from.row.abs_diff(to.row)), u32::from(from.column.abs_diff(to.column)));
    let vertical = if to.row > from.row { Direction::Down } else { Direction::Up };
    let horizontal = if to.column > from.column { Direction::Right } else { Direction::Left };
    let next = |&cell: &Cell| {
        let (down, across) =
            (u32::from(cell.row.abs_diff(from.row)), u32::from(cell.column.abs_diff(from.column)));
        (cell != to).then(|| {
            cell.step(if (2 * down + 1) * columns < (2 * across + 1) * rows {
                vertical
            } else {
                horizontal
            })
        })
    };
    std::iter::successors(Some(from), next).collect()
}
