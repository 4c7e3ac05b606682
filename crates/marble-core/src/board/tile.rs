//! What a cell can hold, and the colours of marbles.
//!
//! Every property is an exhaustive match, so a new variant does not compile until it has them all.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Direction, Piece};

/// What a cell holds before the first tilt.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray, Serialize, Deserialize,
)]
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
    /// `~`: a marble that rolls onto it stops there.
    Felt,
    /// `^`: a wall to a marble that rolls down.
    ArrowUp,
    /// `>`: a wall to a marble that rolls left.
    ArrowRight,
    /// `v`: a wall to a marble that rolls up.
    ArrowDown,
    /// `<`: a wall to a marble that rolls right.
    ArrowLeft,
    /// `%`: a wall, until a marble has rolled against it.
    Glass,
    /// `S`: a steel marble on floor.
    Steel,
    /// `C`: a hole for one marble, and then floor.
    Cup,
    /// `_`: a marble at rest on it opens every door.
    Plate,
    /// `D`: a wall, unless the tilt began with a marble on a plate or in this doorway.
    Door,
    /// `1`: a marble that rolls into a mouth comes out of the other with the same digit.
    Mouth1,
    /// `2`
    Mouth2,
    /// `3`
    Mouth3,
    /// `4`
    Mouth4,
}

impl Tile {
    /// Every tile, each at the index that it casts to.
    pub const ALL: &[Self] = Self::VARIANTS;
    /// The mouths of the tunnels that a board can have.
    pub const MOUTHS: &[Self] = &[Self::Mouth1, Self::Mouth2, Self::Mouth3, Self::Mouth4];

    /// The character that stands for the tile in files.
    pub const fn glyph(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Hole => 'O',
            Self::Red => 'R',
            Self::Blue => 'B',
            Self::Felt => '~',
            Self::ArrowUp => '^',
            Self::ArrowRight => '>',
            Self::ArrowDown => 'v',
            Self::ArrowLeft => '<',
            Self::Glass => '%',
            Self::Steel => 'S',
            Self::Cup => 'C',
            Self::Plate => '_',
            Self::Door => 'D',
            Self::Mouth1 => '1',
            Self::Mouth2 => '2',
            Self::Mouth3 => '3',
            Self::Mouth4 => '4',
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

    /// The kind of piece that it is, or is a part of. None for the five tiles of Baekjoon's problems.
    pub const fn piece(self) -> Option<Piece> {
        match self {
            Self::Floor | Self::Wall | Self::Hole | Self::Red | Self::Blue => None,
            Self::Felt => Some(Piece::Felt),
            Self::ArrowUp | Self::ArrowRight | Self::ArrowDown | Self::ArrowLeft => {
                Some(Piece::Arrow)
            }
            Self::Glass => Some(Piece::Glass),
            Self::Steel => Some(Piece::Steel),
            Self::Cup => Some(Piece::Cup),
            Self::Plate | Self::Door => Some(Piece::Door),
            Self::Mouth1 | Self::Mouth2 | Self::Mouth3 | Self::Mouth4 => Some(Piece::Tunnel),
        }
    }

    /// The colour of the marble that starts on it, if one does.
    pub const fn marble(self) -> Option<Colour> {
        const COLOUR_OF_TILE: [Option<Colour>; Tile::ALL.len()] = {
            let (mut table, mut index) = ([None; Tile::ALL.len()], 0);
            while index < Colour::ALL.len() {
                table[Colour::ALL[index].tile() as usize] = Some(Colour::ALL[index]);
                index += 1;
            }
            table
        };
        COLOUR_OF_TILE[self as usize]
    }

    /// The arrow that points in `direction`.
    pub const fn arrow(direction: Direction) -> Self {
        match direction {
            Direction::Down => Self::ArrowDown,
            Direction::Left => Self::ArrowLeft,
            Direction::Right => Self::ArrowRight,
            Direction::Up => Self::ArrowUp,
        }
    }

    /// Where it points, if it is an arrow.
    pub fn pointing(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| Self::arrow(direction) == self)
    }

    /// The tile after a quarter turn clockwise.
    pub fn turned(self) -> Self {
        self.pointing().map_or(self, |direction| Self::arrow(direction.clockwise()))
    }

    pub(crate) fn mirrored(self) -> Self {
        let across = self.pointing().filter(|direction| direction.offset().0 == 0);
        across.map_or(self, |direction| Self::arrow(direction.opposite()))
    }

    /// Whether it is bare floor, with or without a marble.
    pub(crate) fn is_plain(self) -> bool {
        self == Self::Floor || self.marble().is_some()
    }
}

/// A marble's colour.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray, Serialize, Deserialize,
)]
pub enum Colour {
    /// Must fall into a hole.
    Red,
    /// Must not fall.
    Blue,
    /// May fall or stay.
    Steel,
}

impl Colour {
    /// Every colour, each at the index that it casts to.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// One lower-case word, which does not change between releases.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
            Self::Steel => "steel",
        }
    }

    /// The tile on which such a marble starts.
    pub(crate) const fn tile(self) -> Tile {
        match self {
            Self::Red => Tile::Red,
            Self::Blue => Tile::Blue,
            Self::Steel => Tile::Steel,
        }
    }

    /// Whether the game is won only once it has fallen.
    pub(crate) const fn must_fall(self) -> bool {
        match self {
            Self::Red => true,
            Self::Blue | Self::Steel => false,
        }
    }

    /// Whether the game is lost if it falls.
    pub(crate) const fn must_stay(self) -> bool {
        match self {
            Self::Red | Self::Steel => false,
            Self::Blue => true,
        }
    }
}
