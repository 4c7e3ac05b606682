//! The kinds of piece that Baekjoon's problems do not have.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::Tile;

/// A kind of piece. [`Tile`] gives each one's rule.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray, Serialize, Deserialize,
)]
pub enum Piece {
    /// `~`
    Felt,
    /// `^`, `>`, `v` and `<`
    Arrow,
    /// `%`
    Glass,
    /// `S`
    Steel,
    /// `C`
    Cup,
    /// `D`, with its plate `_`
    Door,
    /// `1` to `4`, each twice
    Tunnel,
}

impl Piece {
    /// Every kind, each at the index that it casts to.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// One lower-case word, which does not change between releases.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Felt => "felt",
            Self::Arrow => "arrow",
            Self::Glass => "glass",
            Self::Steel => "steel",
            Self::Cup => "cup",
            Self::Door => "door",
            Self::Tunnel => "tunnel",
        }
    }

    /// The fewest tiles that make one that works.
    pub const fn tiles(self) -> &'static [Tile] {
        match self {
            Self::Felt => &[Tile::Felt],
            Self::Arrow => &[Tile::ArrowRight],
            Self::Glass => &[Tile::Glass],
            Self::Steel => &[Tile::Steel],
            Self::Cup => &[Tile::Cup],
            Self::Door => &[Tile::Door, Tile::Plate],
            Self::Tunnel => &[Tile::Mouth1, Tile::Mouth1],
        }
    }

    /// The two classic tiles that come nearest to doing its work.
    pub(crate) const fn stand_ins(self) -> [Tile; 2] {
        match self {
            Self::Felt | Self::Arrow | Self::Glass | Self::Door | Self::Tunnel => {
                [Tile::Floor, Tile::Wall]
            }
            Self::Steel => [Tile::Floor, Tile::Blue],
            Self::Cup => [Tile::Floor, Tile::Hole],
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
