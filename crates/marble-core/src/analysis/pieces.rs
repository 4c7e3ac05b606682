//! What each piece does for a board.

use serde::{Deserialize, Serialize};

use crate::{Act, Board, Cell, GaveUp, Level, MarbleEvent, Piece, Solver, Tile};

/// What a kind of piece does to a board that can be won.
///
/// Each kind is tried as two classic tiles: floor and wall; for steel, floor and a blue marble;
/// for cups, floor and holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PieceRole {
    /// The board cannot be won with either in its place.
    Needed,
    /// It cannot be won with floor there, but can with the other tile.
    Replaceable,
    /// It can be won with floor there, but par is not the same.
    ChangesPar,
    /// Par is the same with floor there.
    Spare,
}

/// What a kind of piece does in a level that can be won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PieceWork {
    /// Which kind.
    pub piece: Piece,
    /// The needed events that it has a part in, without their cells.
    pub in_every_win: Vec<MarbleEvent>,
    /// Par with this piece replaced by floor. None if there is then no win.
    pub par_without: Option<u32>,
}

impl Solver {
    /// What each kind of piece in `level` does. Empty if the level cannot be won within its move limit.
    pub fn piece_work(&mut self, level: &Level) -> Result<Vec<PieceWork>, GaveUp> {
        let board = level.board();
        let needed = if board.has_pieces() { self.needed_events(level)? } else { None };
        let Some(mut needed) = needed else { return Ok(Vec::new()) };
        needed.retain(|it| it.cell.is_none() && it.act != Act::Stops);
        let work = |piece: Piece| {
            let in_every_win = needed
                .iter()
                .copied()
                .filter(|event| event.pieces().any(|it| it == piece))
                .collect();
            Ok(PieceWork {
                piece,
                in_every_win,
                par_without: self.par_with_stand_in(board, piece, Tile::Floor)?,
            })
        };
        board.pieces().map(work).collect()
    }

    /// The role of each kind of piece on `board`. Empty if it cannot be won.
    pub fn piece_roles(&mut self, board: &Board) -> Result<Vec<(Piece, PieceRole)>, GaveUp> {
        let Some(par) = self.par_from(board, board.start())? else { return Ok(Vec::new()) };
        let role = |piece: Piece| {
            let [one, other] = piece.stand_ins().map(|it| self.par_with_stand_in(board, piece, it));
            let pars = [one?, other?];
            Ok((
                piece,
                match pars {
                    [None, None] => PieceRole::Needed,
                    [None, Some(_)] => PieceRole::Replaceable,
                    [without, _] if without == Some(par) => PieceRole::Spare,
                    _ => PieceRole::ChangesPar,
                },
            ))
        };
        board.pieces().map(role).collect()
    }

    /// The cells of pieces that can each be taken away, alone, and leave par as it is. A tunnel
    /// goes with both its mouths. Empty if the board cannot be won.
    pub fn spare_pieces(&mut self, board: &Board) -> Result<Vec<Cell>, GaveUp> {
        let Some(par) = self.par_from(board, board.start())? else { return Ok(Vec::new()) };
        let mut spare = Vec::new();
        for cell in board.grid().cells().filter(|&cell| board.grid()[cell].piece().is_some()) {
            let mut grid = board.grid().clone();
            grid[cell] = Tile::Floor;
            grid[board.twin(cell).unwrap_or(cell)] = Tile::Floor;
            let Ok(without) = Board::new(grid) else { continue };
            if self
                .route_within(&without, without.start(), par)?
                .is_some_and(|it| it.len() as u32 == par)
            {
                spare.push(cell);
            }
        }
        Ok(spare)
    }

    pub(crate) fn par_with_stand_in(
        &mut self,
        board: &Board,
        piece: Piece,
        stand_in: Tile,
    ) -> Result<Option<u32>, GaveUp> {
        let mut grid = board.grid().clone();
        for cell in board.grid().cells().filter(|&cell| board.grid()[cell].piece() == Some(piece)) {
            grid[cell] = if grid[cell].opens_doors() { Tile::Floor } else { stand_in };
        }
        Board::new(grid).map_or(Ok(None), |other| self.par_from(&other, other.start()))
    }
}
