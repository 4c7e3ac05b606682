//! What can be painted, and which tile each brush lays next.

use marble_core::{Direction, Grid, Piece, Tile};

use super::{Editor, Tool};
use crate::locale::{Words, say};

pub(super) struct Brush {
    /// An arrow may point any way, and a mouth belong to any tunnel.
    pub tile: Tile,
    pub name: fn() -> Words,
}

const fn brush(tile: Tile, name: fn() -> Words) -> Brush {
    Brush { tile, name }
}

/// One for each tile, but one for the four arrows and one for all mouths. A digit chooses each of the first nine.
pub(super) const BRUSHES: [Brush; Tile::ALL.len() - 3 - (Tile::MOUTHS.len() - 1)] = [
    brush(Tile::Wall, || say!("brush-wall")),
    brush(Tile::Floor, || say!("brush-floor")),
    brush(Tile::Hole, || say!("brush-hole")),
    brush(Tile::Red, || say!("brush-red")),
    brush(Tile::Blue, || say!("brush-blue")),
    brush(Tile::Felt, || say!("piece-felt")),
    brush(Tile::ArrowRight, || say!("piece-arrow")),
    brush(Tile::Glass, || say!("piece-glass")),
    brush(Tile::Steel, || say!("piece-steel")),
    brush(Tile::Cup, || say!("piece-cup")),
    brush(Tile::Plate, || say!("brush-plate")),
    brush(Tile::Door, || say!("piece-door")),
    brush(Tile::Mouth1, || say!("piece-tunnel")),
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

    /// How to use it.
    pub(super) fn about_the_brush(&self) -> Words {
        let is_lone = |mouth: Tile| self.sketch.grid.count(mouth) == 1;
        match (BRUSHES[self.brush].tile.piece(), self.tile_of(self.brush)) {
            _ if self.selection().is_some() => say!("selection-about"),
            _ if self.tool == Tool::Select => say!("select-about"),
            (Some(Piece::Arrow), _) => say!("brush-arrow-about"),
            (Some(Piece::Tunnel), Some(mouth)) if is_lone(mouth) => say!("brush-tunnel-second"),
            (Some(Piece::Tunnel), Some(_)) => say!("brush-tunnel-first"),
            (_, None) => say!("brush-tunnel-none"),
            _ if self.tool == Tool::Pencil && !crate::ui::theme::is_for_fingers() => {
                say!("pencil-about")
            }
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
