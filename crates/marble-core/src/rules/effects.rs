//! What each tile does to a marble. The simulation and the general search are driven by this. The
//! searches for boards without pieces also know walls and holes by name.

use crate::{Direction, Stop, Tile};

/// What happens to a marble that rolls at a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// It rolls on.
    Passes,
    /// It stops on the tile.
    Holds(Stop),
    /// It stops before the tile.
    Blocks(Stop),
    /// It leaves the board.
    Swallows(Stop),
    /// It goes on from the tile's twin.
    Carries,
}

/// When a tile has its effect. At other times it is floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lasts {
    Always,
    /// Until it has swallowed a marble, or to the end of a tilt in which it blocked a rolling one.
    Once,
    /// In tilts that begin with no marble on it or on a tile that [opens doors](Tile::opens_doors).
    WhileShut,
}

impl Tile {
    pub(crate) const fn rule(self, rolling: Direction) -> (Effect, Lasts) {
        use Effect::{Blocks, Carries, Holds, Passes, Swallows};
        use Lasts::{Always, Once, WhileShut};
        match self {
            Self::Floor | Self::Red | Self::Blue | Self::Steel | Self::Plate => (Passes, Always),
            Self::Wall => (Blocks(Stop::Wall), Always),
            Self::Hole => (Swallows(Stop::Hole), Always),
            Self::Felt => (Holds(Stop::Felt), Always),
            Self::ArrowUp | Self::ArrowRight | Self::ArrowDown | Self::ArrowLeft => {
                let is_against = matches!(
                    (self, rolling),
                    (Self::ArrowUp, Direction::Down)
                        | (Self::ArrowRight, Direction::Left)
                        | (Self::ArrowDown, Direction::Up)
                        | (Self::ArrowLeft, Direction::Right)
                );
                (if is_against { Blocks(Stop::Arrow) } else { Passes }, Always)
            }
            Self::Glass => (Blocks(Stop::Glass), Once),
            Self::Cup => (Swallows(Stop::Cup), Once),
            Self::Door => (Blocks(Stop::Door), WhileShut),
            Self::Mouth1 | Self::Mouth2 | Self::Mouth3 | Self::Mouth4 => (Carries, Always),
        }
    }

    pub(crate) fn opens_doors(self) -> bool {
        self == Self::Plate
    }

    /// When the tile has its effect. This does not depend on the side that a marble comes from.
    pub(crate) fn lasts(self) -> Lasts {
        self.rule(Direction::Down).1
    }

    /// Whether a marble can leave the board there.
    pub fn swallows(self) -> bool {
        matches!(self.rule(Direction::Down).0, Effect::Swallows(_))
    }

    /// Whether it swallows one marble, which then stays in sight as a part of the floor.
    pub fn keeps_its_marble(self) -> bool {
        self.swallows() && self.lasts() == Lasts::Once
    }

    pub(crate) fn carries(self) -> bool {
        self.rule(Direction::Down).0 == Effect::Carries
    }

    /// Whether a marble can ever be at rest on it.
    pub(crate) fn bears_marbles(self) -> bool {
        let admits = |way: Direction| matches!(self.rule(way).0, Effect::Passes | Effect::Holds(_));
        self.lasts() != Lasts::Always || admits(Direction::Down) || admits(Direction::Up)
    }
}
