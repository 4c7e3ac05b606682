//! A region of the board that floats over the rest, so that moving it twice erases nothing.

use marble_core::{Cell, Grid, Tile};

#[derive(Clone)]
pub(super) struct Selection {
    /// Its top left cell.
    pub corner: Cell,
    pub content: Grid,
    /// The board without the selection.
    pub under: Grid,
}

fn part_of(grid: &Grid, corner: Cell, rows: usize, columns: usize) -> Grid {
    let tile = |cell: Cell| grid[Cell::new(corner.row + cell.row, corner.column + cell.column)];
    Grid::from_fn(rows, columns, tile).expect("a part is no larger than its board")
}

impl Selection {
    /// The rectangle between two cells, which leaves floor behind.
    pub fn lifted(grid: &Grid, one: Cell, other: Cell) -> Self {
        let corner = Cell::new(one.row.min(other.row), one.column.min(other.column));
        let [rows, columns] = [one.row.abs_diff(other.row), one.column.abs_diff(other.column)]
            .map(|it| usize::from(it) + 1);
        let mut selection =
            Self { corner, content: part_of(grid, corner, rows, columns), under: grid.clone() };
        for cell in grid.cells() {
            if selection.contains(cell) {
                selection.under[cell] = Tile::Floor;
            }
        }
        selection
    }

    /// As much of `content` as the board can hold, as near to `corner` as it fits.
    pub fn pasted(grid: &Grid, content: &Grid, corner: Cell) -> Self {
        let content = part_of(
            content,
            Cell::default(),
            content.rows().min(grid.rows()),
            content.columns().min(grid.columns()),
        );
        Self { corner, content, under: grid.clone() }.moved(corner, corner)
    }

    pub fn far_corner(&self) -> Cell {
        Cell::new(
            self.corner.row + self.content.rows() as u8 - 1,
            self.corner.column + self.content.columns() as u8 - 1,
        )
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let far = self.far_corner();
        (self.corner.row..=far.row).contains(&cell.row)
            && (self.corner.column..=far.column).contains(&cell.column)
    }

    /// The selection moved by the offset from one cell to another, as far as it stays on the board.
    pub fn moved(&self, from: Cell, to: Cell) -> Self {
        let along =
            |at: u8, from: u8, to: u8, room: usize| (at + to).saturating_sub(from).min(room as u8);
        let corner = Cell::new(
            along(self.corner.row, from.row, to.row, self.under.rows() - self.content.rows()),
            along(
                self.corner.column,
                from.column,
                to.column,
                self.under.columns() - self.content.columns(),
            ),
        );
        Self { corner, ..self.clone() }
    }

    /// The board with the selection placed on it.
    pub fn placed(&self) -> Grid {
        let mut grid = self.under.clone();
        for cell in self.content.cells() {
            grid[Cell::new(self.corner.row + cell.row, self.corner.column + cell.column)] =
                self.content[cell];
        }
        grid
    }
}
