//! Board text has Baekjoon's five glyphs alone, since `>`, digits and letters mean other things in it.

use crate::{Board, BoardError, Cell, Tile};

pub(super) const fn classic_tile(glyph: char) -> Option<Tile> {
    match Tile::from_glyph(glyph) {
        Some(tile) if tile.piece().is_none() => Some(tile),
        _ => None,
    }
}

pub(super) fn read_tile(cell: Cell, found: char) -> Result<Tile, BoardError> {
    classic_tile(found).ok_or_else(|| match Tile::from_glyph(found).and_then(Tile::piece) {
        Some(piece) => BoardError::PieceInText { cell, found, piece },
        None => BoardError::StrayCharacter { cell, found },
    })
}

impl Board {
    /// The board in Baekjoon's form: a line `ROWS COLUMNS`, then the rows. With a
    /// [`Piece`](crate::Piece) it does not read back, which [`Board::try_to_text`] guards against.
    pub fn to_text(&self) -> String {
        format!("{} {}\n{}", self.grid().rows(), self.grid().columns(), self.grid())
    }

    /// Like [`Board::to_text`], but names the first piece that board text cannot hold.
    pub fn try_to_text(&self) -> Result<String, BoardError> {
        self.grid()
            .cells()
            .try_for_each(|cell| read_tile(cell, self.grid()[cell].glyph()).map(drop))?;
        Ok(self.to_text())
    }
}
