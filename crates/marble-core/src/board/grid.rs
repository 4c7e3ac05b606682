//! A rectangle of tiles that need not be playable yet.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::limits::{MAX_MARBLES, MAX_SIDE};
use crate::{Direction, Piece, Tile};

/// A place on a board, counted from 0 at the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Cell {
    /// Counts downwards.
    pub row: u8,
    /// Counts to the right.
    pub column: u8,
}

impl Cell {
    /// The cell at `row` and `column`.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The neighbour in `direction`. Past the top or left edge it is a cell that no board has.
    pub fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right))
    }
}

/// Why some rows are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BoardError {
    #[error("the board has no cells")]
    Empty,
    #[error(
        "the board has {rows} rows and {columns} columns, over the limit of {MAX_SIDE} × {MAX_SIDE}"
    )]
    TooLarge { rows: usize, columns: usize },
    #[error("{found:?} is not a tile; use # (wall), . (floor), O (hole), R (red) or B (blue)")]
    StrayCharacter { cell: Cell, found: char },
    #[error("row {} has {found} cells where {expected} are expected", row + 1)]
    UnevenRow { row: usize, found: usize, expected: usize },
    #[error("the board has no red marble (R)")]
    NoRed,
    #[error("the board has no hole (O)")]
    NoHole,
    #[error("the board has {0} marbles, over the limit of {MAX_MARBLES}")]
    TooManyMarbles(usize),
    #[error("tunnel {glyph} has only one mouth; it needs a second {glyph}")]
    LoneMouth { cell: Cell, glyph: char },
    #[error("tunnel {glyph} has a third mouth; use each of 1 to 4 just twice")]
    ThirdMouth { cell: Cell, glyph: char },
    #[error(
        "tunnel {glyph} makes a ring, in which a marble could roll for ever; put a wall or a hole in it"
    )]
    Ring { cell: Cell, glyph: char },
    #[error(
        "{found:?} is not a tile in board text, which has only # . O R and B; for the {piece} piece, use RON or a share code"
    )]
    PieceInText { cell: Cell, found: char, piece: Piece },
}

impl BoardError {
    /// The cell at fault, where there is one.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::StrayCharacter { cell, .. }
            | Self::LoneMouth { cell, .. }
            | Self::ThirdMouth { cell, .. }
            | Self::Ring { cell, .. }
            | Self::PieceInText { cell, .. } => Some(cell),
            _ => None,
        }
    }

    /// The row and column at fault, where the fault has one place.
    pub(crate) fn place(&self) -> Option<(usize, usize)> {
        match *self {
            Self::UnevenRow { row, found, expected } => Some((row, found.min(expected))),
            _ => self.cell().map(|cell| (cell.row.into(), cell.column.into())),
        }
    }
}

/// A rectangle of tiles. Unlike a [`Board`](crate::Board) it may lack a hole or a red marble.
///
/// Indexing by a cell outside it panics; [`Grid::tile`] does not.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Grid {
    rows: u8,
    columns: u8,
    tiles: Vec<Tile>,
}

impl Grid {
    /// A grid with the tile that `tile_at` gives for each cell.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        tile_at: impl FnMut(Cell) -> Tile,
    ) -> Result<Self, BoardError> {
        Self::check_size(rows, columns)?;
        let tiles = cells(rows as u8, columns as u8).map(tile_at).collect();
        Ok(Self::from_tiles(rows, columns, tiles))
    }

    /// Reads one string of glyphs for each row.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        Self::read_rows(rows, |cell, found| {
            Tile::from_glyph(found).ok_or(BoardError::StrayCharacter { cell, found })
        })
    }

    pub(crate) fn read_rows(
        rows: &[impl AsRef<str>],
        tile_of: fn(Cell, char) -> Result<Tile, BoardError>,
    ) -> Result<Self, BoardError> {
        let width = |row: usize| rows[row].as_ref().chars().count();
        let widest = (0..rows.len()).map(width).max().unwrap_or(0);
        Self::check_size(rows.len(), widest)?;
        let mut tiles = Vec::with_capacity(rows.len() * widest);
        for (row, glyphs) in rows.iter().enumerate() {
            for (column, found) in glyphs.as_ref().chars().enumerate() {
                tiles.push(tile_of(Cell::new(row as u8, column as u8), found)?);
            }
        }
        if tiles.len() == rows.len() * widest {
            return Ok(Self::from_tiles(rows.len(), widest, tiles));
        }
        // The width that most rows share is the one meant, even where the first row is the odd one.
        let rows_of = |wanted: &usize| (0..rows.len()).filter(|&row| width(row) == *wanted).count();
        let expected = (0..rows.len()).rev().map(width).max_by_key(rows_of).unwrap_or(widest);
        let row = (0..rows.len()).find(|&row| width(row) != expected).unwrap_or(0);
        Err(BoardError::UnevenRow { row, found: width(row), expected })
    }

    pub(crate) fn check_size(rows: usize, columns: usize) -> Result<(), BoardError> {
        if rows > MAX_SIDE || columns > MAX_SIDE {
            Err(BoardError::TooLarge { rows, columns })
        } else if rows == 0 || columns == 0 {
            Err(BoardError::Empty)
        } else {
            Ok(())
        }
    }

    /// A grid of `tiles`, given row by row. The size must have passed [`Grid::check_size`].
    pub(crate) fn from_tiles(rows: usize, columns: usize, tiles: Vec<Tile>) -> Self {
        debug_assert_eq!(tiles.len(), rows * columns);
        Self { rows: rows as u8, columns: columns as u8, tiles }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns.into()
    }

    /// Whether `cell` is inside the rectangle.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Whether `cell` is in the first or last row or column.
    pub fn is_outermost(&self, cell: Cell) -> bool {
        Direction::ALL.iter().any(|&direction| !self.contains(cell.step(direction)))
    }

    /// Whether the outermost cells are all walls, around at least one other cell.
    pub fn is_framed(&self) -> bool {
        self.rows.min(self.columns) > 2
            && self.cells().all(|cell| self[cell] == Tile::Wall || !self.is_outermost(cell))
    }

    /// The tile at `cell`. Beyond the edge is wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.contains(cell) { self[cell] } else { Tile::Wall }
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.rows, self.columns)
    }

    /// The cells that hold `tile`, in reading order.
    pub fn cells_with(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self[cell] == tile)
    }

    /// How many cells hold `tile`.
    pub fn count(&self, tile: Tile) -> usize {
        self.tiles.iter().filter(|&&it| it == tile).count()
    }

    /// One string of glyphs for each row.
    pub fn to_rows(&self) -> Vec<String> {
        let glyphs = |row: &[Tile]| row.iter().map(|tile| tile.glyph()).collect();
        self.tiles.chunks(self.columns()).map(glyphs).collect()
    }

    /// The grid after a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let source = |cell: Cell| self[Cell::new(self.rows - 1 - cell.column, cell.row)].turned();
        let tiles = cells(self.columns, self.rows).map(source).collect();
        Self::from_tiles(self.columns(), self.rows(), tiles)
    }

    /// The grid with left and right exchanged.
    pub fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        mirrored.tiles.chunks_mut(self.columns()).for_each(<[Tile]>::reverse);
        mirrored.tiles.iter_mut().for_each(|tile| *tile = tile.mirrored());
        mirrored
    }

    /// One form shared by all turns and mirrors of a grid, with or without a frame of walls.
    ///
    /// Which form that is may change between releases, so compare it but do not store it.
    pub fn canonical(&self) -> Self {
        std::iter::successors(Some(self.without_frame()), |grid| Some(grid.turned()))
            .take(4)
            .flat_map(|grid| [grid.mirrored(), grid])
            .fold(self.without_frame(), Ord::min)
    }

    fn without_frame(&self) -> Self {
        let open = || self.cells().filter(|&cell| self[cell] != Tile::Wall);
        let span = |part: fn(Cell) -> u8| {
            let first = open().map(part).min().unwrap_or(0);
            (first, open().map(part).max().unwrap_or(0) - first + 1)
        };
        let ((top, rows), (left, columns)) = (span(|cell| cell.row), span(|cell| cell.column));
        let source = |cell: Cell| self[Cell::new(top + cell.row, left + cell.column)];
        Self::from_tiles(rows.into(), columns.into(), cells(rows, columns).map(source).collect())
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn index_of(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.columns() + usize::from(cell.column)
    }

    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        Cell::new((index / self.columns()) as u8, (index % self.columns()) as u8)
    }
}

fn cells(rows: u8, columns: u8) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
}

impl From<Grid> for Vec<String> {
    fn from(grid: Grid) -> Self {
        grid.to_rows()
    }
}

impl TryFrom<Vec<String>> for Grid {
    type Error = BoardError;

    fn try_from(rows: Vec<String>) -> Result<Self, BoardError> {
        Self::from_rows(&rows)
    }
}

impl Index<Cell> for Grid {
    type Output = Tile;

    fn index(&self, cell: Cell) -> &Tile {
        assert!(self.contains(cell), "{cell:?} is outside the grid");
        &self.tiles[self.index_of(cell)]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Tile {
        assert!(self.contains(cell), "{cell:?} is outside the grid");
        let index = self.index_of(cell);
        &mut self.tiles[index]
    }
}

impl fmt::Display for Grid {
    /// The rows, each ended by a newline.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.to_rows()).finish()
    }
}
