//! What a cell can hold, and the colours of marbles.
//!
//! Every property is an exhaustive match, so a new variant does not compile until it has them all.
//! Other crates cannot match exhaustively; they keep tables as long as [`Tile::ALL`] or [`Colour::ALL`].

use strum::VariantArray;

/// What a cell holds before the first tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
#[non_exhaustive]
pub enum Tile {
    /// `.`
    Floor,
    /// `#`
    Wall,
    /// `O`
    Hole,
    /// `R`: a red marble on floor.
    Red,
    /// `B`: a blue marble on floor.
    Blue,
}

/// What a tile does to a marble that comes to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terrain {
    Floor,
    Wall,
    Hole,
}

impl Tile {
    /// Every tile, each at the index that it casts to.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The character that stands for the tile in files.
    pub const fn glyph(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Hole => 'O',
            Self::Red => 'R',
            Self::Blue => 'B',
        }
    }

    /// The tile for a glyph of either case. The digit `0` is a hole too.
    pub const fn from_glyph(glyph: char) -> Option<Self> {
        const TILE_OF_ASCII: [Option<Tile>; 128] = {
            let (mut table, mut index) = ([None; 128], 0);
            while index < Tile::ALL.len() {
                let (tile, glyph) = (Tile::ALL[index], Tile::ALL[index].glyph());
                table[glyph.to_ascii_lowercase() as usize] = Some(tile);
                table[glyph.to_ascii_uppercase() as usize] = Some(tile);
                index += 1;
            }
            table[b'0' as usize] = Some(Tile::Hole);
            table
        };
        if glyph.is_ascii() { TILE_OF_ASCII[glyph as usize] } else { None }
    }

    /// The colour of the marble that starts on it, if one does.
    pub const fn marble(self) -> Option<Colour> {
        match self {
            Self::Red => Some(Colour::Red),
            Self::Blue => Some(Colour::Blue),
            Self::Floor | Self::Wall | Self::Hole => None,
        }
    }

    pub(crate) const fn terrain(self) -> Terrain {
        match self {
            Self::Floor | Self::Red | Self::Blue => Terrain::Floor,
            Self::Wall => Terrain::Wall,
            Self::Hole => Terrain::Hole,
        }
    }

    /// Whether a marble can be at rest on it.
    pub(crate) const fn bears_marbles(self) -> bool {
        match self.terrain() {
            Terrain::Floor => true,
            Terrain::Wall | Terrain::Hole => false,
        }
    }
}

/// A marble's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
#[non_exhaustive]
pub enum Colour {
    /// Must fall into a hole.
    Red,
    /// Must not.
    Blue,
}

impl Colour {
    /// Every colour, each at the index that it casts to.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The tile on which such a marble starts.
    pub(crate) const fn tile(self) -> Tile {
        match self {
            Self::Red => Tile::Red,
            Self::Blue => Tile::Blue,
        }
    }

    /// Whether the game is won only once it has fallen.
    pub(crate) const fn must_fall(self) -> bool {
        match self {
            Self::Red => true,
            Self::Blue => false,
        }
    }

    /// Whether the game is lost if it falls.
    pub(crate) const fn must_stay(self) -> bool {
        match self {
            Self::Red => false,
            Self::Blue => true,
        }
    }
}
