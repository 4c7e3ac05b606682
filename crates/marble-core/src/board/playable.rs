//! A playable board.

use serde::{Deserialize, Serialize};

use super::tunnels::Tunnels;
use crate::limits::MAX_MARBLES;
use crate::rules::Lasts;
use crate::{BoardError, Cell, Direction, Grid, Marble, Piece, Position, Tile};

/// Something that is legal, but seldom meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Remark {
    #[error("there is a door but no plate to open it")]
    DoorWithoutPlate,
    #[error("there is a plate but no door for it to open")]
    PlateWithoutDoor,
}

/// A [`Grid`] that can be played: it has a hole or a cup, a red marble, not too many marbles, and
/// tunnels that lead somewhere.
///
/// ```
/// use marble_core::{Board, Direction};
/// let board = Board::from_rows(&["BR.O"])?;
/// assert!(board.tilt(board.start(), Direction::Right).position.is_lost());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Grid", try_from = "Grid")]
pub struct Board {
    grid: Grid,
    start: Position,
    /// A bit for each tile that the grid has.
    present: u32,
    tunnels: Tunnels,
}

impl From<Board> for Grid {
    fn from(board: Board) -> Self {
        board.grid
    }
}

impl TryFrom<Grid> for Board {
    type Error = BoardError;

    fn try_from(grid: Grid) -> Result<Self, BoardError> {
        Self::new(grid)
    }
}

const fn bit(tile: Tile) -> u32 {
    1 << tile as u32
}

const CLASSIC_TILES: u32 = bit(Tile::Felt) - 1;

impl Board {
    /// Checks that `grid` can be played.
    pub fn new(grid: Grid) -> Result<Self, BoardError> {
        let (mut marbles, mut present) = (Vec::new(), 0);
        for (index, &tile) in grid.tiles().iter().enumerate() {
            present |= bit(tile);
            let Some(colour) = tile.marble() else { continue };
            marbles.push(Marble { colour, cell: grid.cell_at(index), fallen: false });
        }
        let mut board =
            Self { grid, start: Position::new(marbles), present, tunnels: Tunnels::default() };
        if board.start.marbles.len() > MAX_MARBLES {
            return Err(BoardError::TooManyMarbles(board.start.marbles.len()));
        } else if board.start.is_won() {
            return Err(BoardError::NoRed);
        } else if !board.kinds_of_tile().any(Tile::swallows) {
            return Err(BoardError::NoHole);
        }
        if board.has_pieces() && board.kinds_of_tile().any(Tile::carries) {
            board.tunnels = Tunnels::of(&board.grid)?;
        }
        Ok(board)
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

    /// The tiles, with the marbles where `position` has them, and floor for what it has spent.
    /// A marble hides the tile under it, so this is a picture and not the whole position.
    pub fn grid_at(&self, position: &Position) -> Grid {
        let mut grid = self.grid.clone();
        let cleared =
            self.start.marbles().iter().map(|marble| &marble.cell).chain(position.spent());
        for &cell in cleared.filter(|&&cell| self.grid.contains(cell)) {
            grid[cell] = Tile::Floor;
        }
        for marble in position.on_board().filter(|it| self.grid.contains(it.cell)) {
            grid[marble.cell] = marble.colour.tile();
        }
        grid
    }

    /// Whether there is one red, one blue, one hole and no [`Piece`], as in Baekjoon's problems.
    pub fn is_classic(&self) -> bool {
        !self.has_pieces()
            && matches!(self.start.marbles(), [one, other] if one.colour != other.colour)
            && self.grid.count(Tile::Hole) == 1
    }

    /// The kinds of piece on it, in the order of [`Piece::ALL`].
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        let has = |&piece: &Piece| self.kinds_of_tile().any(|tile| tile.piece() == Some(piece));
        Piece::ALL.iter().copied().filter(has)
    }

    /// What its author may have overlooked.
    pub fn remarks(&self) -> impl Iterator<Item = Remark> {
        let has = |tile: Tile| self.present & bit(tile) != 0;
        match (has(Tile::Door), has(Tile::Plate)) {
            (true, false) => Some(Remark::DoorWithoutPlate),
            (false, true) => Some(Remark::PlateWithoutDoor),
            _ => None,
        }
        .into_iter()
    }

    /// The other mouth of a tunnel.
    pub fn twin(&self, mouth: Cell) -> Option<Cell> {
        self.tunnels.twin(mouth)
    }

    /// Whether `cell` is a door that will be floor for a tilt from `position`.
    pub fn is_open(&self, position: &Position, cell: Cell) -> bool {
        self.grid.tile(cell).lasts() == Lasts::WhileShut
            && (self.is_pressed(position) || position.marble_on(cell).is_some())
    }

    pub(crate) fn is_pressed(&self, position: &Position) -> bool {
        position.on_board().any(|marble| self.grid.tile(marble.cell).opens_doors())
    }

    pub(crate) fn has_pieces(&self) -> bool {
        self.present & !CLASSIC_TILES != 0
    }

    fn kinds_of_tile(&self) -> impl Iterator<Item = Tile> {
        Tile::ALL.iter().copied().filter(|&tile| self.present & bit(tile) != 0)
    }

    /// The next cell that is not a mouth. `entered` is told of each mouth and its twin on the way.
    pub(crate) fn ahead(
        &self,
        cell: Cell,
        direction: Direction,
        mut entered: impl FnMut(Cell, Cell),
    ) -> Cell {
        let mut next = cell.step(direction);
        while let Some(twin) = self.twin(next) {
            entered(next, twin);
            next = twin.step(direction);
        }
        next
    }

    /// Whether `position` could belong to this board: every marble on it rests on floor.
    pub(crate) fn admits(&self, position: &Position) -> bool {
        position.on_board().all(|marble| {
            let tile = self.grid.tile(marble.cell);
            tile.bears_marbles() && (tile.lasts() != Lasts::Once || position.is_spent(marble.cell))
        })
    }
}
