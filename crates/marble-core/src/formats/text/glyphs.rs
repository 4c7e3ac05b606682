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
    /// The board in Baekjoon's form: a line `ROWS COLUMNS`, then the rows. The error names the
    /// first piece, which that form cannot hold.
    pub fn to_text(&self) -> Result<String, BoardError> {
        let grid = self.grid();
        grid.cells().try_for_each(|cell| read_tile(cell, grid[cell].glyph()).map(drop))?;
        Ok(format!("{} {}\n{grid}", grid.rows(), grid.columns()))
    }
}
