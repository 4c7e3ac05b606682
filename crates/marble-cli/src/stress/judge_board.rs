//! A board as the judge allows it: 3 to 10 rows and columns, framed, with one red, one blue and one hole.

use marble_core::{Board, BoardError, Solver};

/// Cells are numbered row by row, the frame included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct JudgeBoard {
    pub columns: usize,
    pub walls: Vec<bool>,
    /// The cells of the red marble, the blue marble and the hole.
    pub red_blue_hole: [usize; 3],
}

impl JudgeBoard {
    pub fn rows(&self) -> usize {
        self.walls.len() / self.columns
    }

    pub fn is_inside(&self, cell: usize) -> bool {
        (1..self.rows() - 1).contains(&(cell / self.columns))
            && (1..self.columns - 1).contains(&(cell % self.columns))
    }

    pub fn is_legal(&self) -> bool {
        let [red, blue, hole] = self.red_blue_hole;
        red != blue
            && red != hole
            && blue != hole
            && self.red_blue_hole.iter().all(|&cell| self.is_inside(cell) && !self.walls[cell])
    }

    /// The number of cells, then of walls. A board with a smaller size counts as simpler.
    pub fn size(&self) -> (usize, usize) {
        (self.walls.len(), self.walls.iter().filter(|&&is_wall| is_wall).count())
    }

    pub fn transposed(&self) -> Self {
        let (rows, columns) = (self.rows(), self.columns);
        self.with_cells_moved(rows, |cell| cell % columns * rows + cell / columns)
    }

    /// The board in one of its eight rotations and reflections.
    pub fn oriented(&self, way: usize) -> Self {
        let (rows, columns) = (self.rows(), self.columns);
        let flipped = |at: usize, count: usize, bit: usize| {
            if way >> bit & 1 == 1 { count - 1 - at } else { at }
        };
        let mirrored = self.with_cells_moved(columns, |cell| {
            flipped(cell / columns, rows, 0) * columns + flipped(cell % columns, columns, 1)
        });
        if way >> 2 & 1 == 1 { mirrored.transposed() } else { mirrored }
    }

    fn with_cells_moved(&self, columns: usize, to: impl Fn(usize) -> usize) -> Self {
        let mut walls = self.walls.clone();
        self.walls.iter().enumerate().for_each(|(cell, &is_wall)| walls[to(cell)] = is_wall);
        Self { columns, walls, red_blue_hole: self.red_blue_hole.map(to) }
    }

    pub fn board(&self) -> Result<Board, BoardError> {
        self.board_with(['R', 'B', 'O'])
    }

    fn board_with(&self, glyphs: [char; 3]) -> Result<Board, BoardError> {
        let mut cells: Vec<char> =
            self.walls.iter().map(|&is_wall| if is_wall { '#' } else { '.' }).collect();
        self.red_blue_hole.iter().zip(glyphs).for_each(|(&cell, glyph)| cells[cell] = glyph);
        Board::from_rows(&Vec::from_iter(cells.chunks(self.columns).map(String::from_iter)))
    }

    pub fn par(&self, solver: &mut Solver) -> Option<u32> {
        solver.solve(&self.board().ok()?).par()
    }

    pub fn par_without_blue(&self, solver: &mut Solver) -> Option<u32> {
        solver.solve(&self.board_with(['R', '.', 'O']).ok()?).par()
    }
}
