//! A playable board, and where its marbles are.

use crate::limits::MAX_MARBLES;
use crate::{BoardError, Cell, Colour, Grid, Tile};

/// One marble of a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Marble {
    /// Its colour.
    pub colour: Colour,
    /// Where it rests, or the hole that it fell into.
    pub cell: Cell,
    /// Whether it has left the board.
    pub fallen: bool,
}

/// Where every marble is. A marble keeps its index for the whole game, also after it falls.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) marbles: Vec<Marble>,
}

impl Position {
    /// The marbles, in the reading order of their starting cells.
    pub fn marbles(&self) -> &[Marble] {
        &self.marbles
    }

    /// Whether every red marble has fallen and no blue one has.
    pub fn is_won(&self) -> bool {
        !self.is_lost() && self.on_board().all(|marble| !marble.colour.must_fall())
    }

    /// Whether a blue marble has fallen.
    pub fn is_lost(&self) -> bool {
        self.marbles.iter().any(|marble| marble.fallen && marble.colour.must_stay())
    }

    pub(crate) fn on_board(&self) -> impl Iterator<Item = &Marble> {
        self.marbles.iter().filter(|marble| !marble.fallen)
    }
}

/// A [`Grid`] that can be played: it has a hole, a red marble, and not too many marbles.
///
/// ```
/// use marble_core::{Board, Direction};
/// let board = Board::from_rows(&["BR.O"])?;
/// assert!(board.tilt(board.start(), Direction::Right).position.is_lost());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    grid: Grid,
    start: Position,
}

impl Board {
    /// Checks that `grid` can be played.
    pub fn new(grid: Grid) -> Result<Self, BoardError> {
        let mut marbles = Vec::new();
        for (index, tile) in grid.tiles().iter().enumerate() {
            let Some(colour) = tile.marble() else { continue };
            marbles.push(Marble { colour, cell: grid.cell_at(index), fallen: false });
        }
        if marbles.len() > MAX_MARBLES {
            Err(BoardError::TooManyMarbles(marbles.len()))
        } else if marbles.iter().all(|marble| !marble.colour.must_fall()) {
            Err(BoardError::NoRed)
        } else if grid.count(Tile::Hole) == 0 {
            Err(BoardError::NoHole)
        } else {
            Ok(Self { grid, start: Position { marbles } })
        }
    }

    /// Reads one string of glyphs for each row.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        Self::new(Grid::from_rows(rows)?)
    }

    /// The tiles, with the marbles at their start.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The position before the first tilt.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The tiles, with the marbles where `position` has them.
    pub fn grid_at(&self, position: &Position) -> Grid {
        let mut grid = self.grid.clone();
        for marble in self.start.marbles() {
            grid[marble.cell] = Tile::Floor;
        }
        for marble in position.on_board().filter(|it| self.grid.contains(it.cell)) {
            grid[marble.cell] = marble.colour.tile();
        }
        grid
    }

    /// Whether there is one red, one blue and one hole, as in Baekjoon's problems.
    pub fn has_classic_pieces(&self) -> bool {
        [Tile::Red, Tile::Blue, Tile::Hole].iter().all(|&tile| self.grid.count(tile) == 1)
    }

    /// Whether `position` could belong to this board: every marble on it rests on floor.
    pub(crate) fn admits(&self, position: &Position) -> bool {
        position.on_board().all(|it| self.grid.tile(it.cell).bears_marbles())
    }
}
