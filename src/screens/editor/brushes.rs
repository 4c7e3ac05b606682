//! What can be painted, and which tile each brush lays next.

use marble_core::{Direction, Grid, Piece, Tile};

use super::{Editor, Tool};
use crate::locale::{Words, say};

pub(super) struct Brush {
    /// An arrow may point any way, and a mouth belong to any tunnel.
    pub tile: Tile,
    /// The digit that chooses it. Pressed again, it chooses the next brush that has it.
    pub key: u8,
    pub name: fn() -> Words,
}

const fn brush(tile: Tile, key: u8, name: fn() -> Words) -> Brush {
    Brush { tile, key, name }
}

/// One for each tile, but one for the four arrows and one for all mouths.
pub(super) const BRUSHES: [Brush; Tile::ALL.len() - 3 - (Tile::MOUTHS.len() - 1)] = [
    brush(Tile::Wall, 1, || say!("brush-wall")),
    brush(Tile::Floor, 2, || say!("brush-floor")),
    brush(Tile::Hole, 3, || say!("brush-hole")),
    brush(Tile::Red, 4, || say!("brush-red")),
    brush(Tile::Blue, 5, || say!("brush-blue")),
    brush(Tile::Felt, 6, || say!("piece-felt")),
    brush(Tile::Glass, 6, || say!("piece-glass")),
    brush(Tile::ArrowRight, 7, || say!("piece-arrow")),
    brush(Tile::Steel, 8, || say!("piece-steel")),
    brush(Tile::Cup, 8, || say!("piece-cup")),
    brush(Tile::Plate, 9, || say!("brush-plate")),
    brush(Tile::Door, 9, || say!("piece-door")),
    brush(Tile::Mouth1, 9, || say!("piece-tunnel")),
];

impl Editor {
    /// What a brush would lay now. None once every tunnel is in use.
    pub(super) fn tile_of(&self, brush: usize) -> Option<Tile> {
        match BRUSHES[brush].tile.piece() {
            Some(Piece::Arrow) => Some(self.arrow),
            Some(Piece::Tunnel) => next_mouth(&self.sketch.grid),
            _ => Some(BRUSHES[brush].tile),
        }
    }

    /// Choosing the arrow again turns it.
    pub(super) fn choose_brush(&mut self, brush: usize) {
        if self.tool == Tool::Select {
            self.tool = Tool::Pencil;
        }
        if std::mem::replace(&mut self.brush, brush) == brush
            && BRUSHES[brush].tile.pointing().is_some()
        {
            self.arrow = self.arrow.turned();
        }
    }

    pub(super) fn choose_brush_by_key(&mut self, key: u8) {
        let mut with_key = (0..BRUSHES.len()).filter(|&brush| BRUSHES[brush].key == key);
        let next = with_key
            .clone()
            .find(|&brush| brush == self.brush + 1 && BRUSHES[self.brush].key == key);
        if let Some(brush) = next.or_else(|| with_key.next()) {
            self.choose_brush(brush);
        }
    }

    /// Its name, and how to use it where that is not plain.
    pub(super) fn about_the_brush(&self) -> Words {
        let is_lone = |mouth: Tile| self.sketch.grid.count(mouth) == 1;
        match (BRUSHES[self.brush].tile.piece(), self.tile_of(self.brush)) {
            _ if self.selection().is_some() => say!("selection-about"),
            _ if self.tool == Tool::Select => say!("select-about"),
            (Some(Piece::Arrow), _) => say!("brush-arrow-about"),
            (Some(Piece::Tunnel), Some(mouth)) if is_lone(mouth) => say!("brush-tunnel-second"),
            (Some(Piece::Tunnel), Some(_)) => say!("brush-tunnel-first"),
            (_, None) => say!("brush-tunnel-none"),
            _ => say!(
                "brush-and-tool",
                brush = (BRUSHES[self.brush].name)(),
                tool = super::tools::face_of(self.tool).1
            ),
        }
    }
}

pub(super) const FIRST_ARROW: Tile = Tile::arrow(Direction::Right);

/// The twin of a mouth that has none, or else the first of a new tunnel.
fn next_mouth(grid: &Grid) -> Option<Tile> {
    let with =
        |count: usize| Tile::MOUTHS.iter().copied().find(|&mouth| grid.count(mouth) == count);
    with(1).or_else(|| with(0))
}
