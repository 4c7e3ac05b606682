//! Walls and one hole inside a frame, as bits: a byte for each row, of at most eight.

use crate::generator::Random;
use crate::{Board, Cell, Grid, Tile};

/// The first column, which is also a one in each byte.
pub(super) const EACH_ROW: u64 = 0x0101_0101_0101_0101;

/// The cells to the right of `cells`.
pub(super) fn after(cells: u64) -> u64 {
    cells << 1 & !EACH_ROW
}

/// The cells to the left of `cells`.
pub(super) fn before(cells: u64) -> u64 {
    (cells & !EACH_ROW) >> 1
}

/// Rows become columns, by swapping blocks of one, two and four bits across the diagonal.
fn transposed(cells: u64) -> u64 {
    let swaps = [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0xF0F0_F0F0)];
    swaps.into_iter().fold(cells, |cells, (shift, mask)| {
        let differing = (cells ^ cells >> shift) & mask;
        cells ^ differing ^ differing << shift
    })
}

/// Whatever is neither floor nor the hole is wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct BitBoard {
    pub floor: u64,
    pub hole: u64,
}

impl BitBoard {
    pub(crate) fn transposed(self) -> Self {
        Self { floor: transposed(self.floor), hole: transposed(self.hole) }
    }

    /// The corners of walls, and of the hole, that stand out into the floor.
    pub(crate) fn corners(self) -> u32 {
        let (own, right) = (self.floor, before(self.floor));
        let (below, across) = (own >> 8, right >> 8);
        (own & right & (below ^ across) | below & across & (own ^ right)).count_ones()
    }

    /// The layout with all floor that is not connected to the hole turned into wall.
    pub(crate) fn joined(self) -> Self {
        let mut reached = self.hole;
        loop {
            let beside = after(reached) | before(reached) | reached << 8 | reached >> 8;
            let further = reached | beside & self.floor;
            if std::mem::replace(&mut reached, further) == further {
                return Self { floor: reached & self.floor, ..self };
            }
        }
    }
}

/// The size inside the frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub rows: usize,
    pub columns: usize,
}

impl Room {
    pub(crate) fn area(self) -> usize {
        self.rows * self.columns
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area())
            .map(move |index| Cell::new((index / self.columns) as u8, (index % self.columns) as u8))
    }

    /// The bit for `cell`, or 0 if the cell is outside the room.
    pub(crate) fn bit(self, cell: Cell) -> u64 {
        let (row, column) = (usize::from(cell.row), usize::from(cell.column));
        if row < self.rows && column < self.columns { 1 << (8 * row + column) } else { 0 }
    }

    pub(crate) fn any_cell(self, random: &mut Random) -> Cell {
        Cell::new(random.below(self.rows) as u8, random.below(self.columns) as u8)
    }

    pub(crate) fn scattered(self, random: &mut Random) -> BitBoard {
        let hole = self.bit(self.any_cell(random));
        let floor: u64 =
            self.cells().filter(|_| random.below(4) > 0).map(|cell| self.bit(cell)).sum();
        BitBoard { floor: floor & !hole, hole }
    }

    /// The layout as a framed board, with a red and a blue marble on the first two floor cells.
    pub(crate) fn board(self, layout: BitBoard) -> Option<Board> {
        let mut marbles = [Tile::Red, Tile::Blue].into_iter();
        let mut grid = Grid::from_fn(self.rows + 2, self.columns + 2, |_| Tile::Wall).ok()?;
        for cell in self.cells() {
            let framed = Cell::new(cell.row + 1, cell.column + 1);
            if layout.hole == self.bit(cell) {
                grid[framed] = Tile::Hole;
            } else if layout.floor & self.bit(cell) != 0 {
                grid[framed] = marbles.next().unwrap_or(Tile::Floor);
            }
        }
        Board::new(grid).ok().filter(Board::is_classic)
    }
}
