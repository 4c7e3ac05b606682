//! What a tilt did, in enough detail to draw it and to tell it.

use crate::{Cell, Direction, Position};

/// What ended a marble's roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// A wall, or the board's edge.
    Wall,
    /// The marble with this index, which had already stopped.
    Marble(usize),
    /// It fell into a hole.
    Hole,
    /// It rolled onto felt.
    Felt,
    /// An arrow that points at it.
    Arrow,
    /// A pane of glass.
    Glass,
    /// It fell into a cup.
    Cup,
    /// A shut door.
    Door,
}

impl Stop {
    /// Whether the marble left the board.
    pub fn is_fall(self) -> bool {
        match self {
            Self::Hole | Self::Cup => true,
            Self::Wall | Self::Marble(_) | Self::Felt | Self::Arrow | Self::Glass | Self::Door => {
                false
            }
        }
    }
}

/// One marble's part in a tilt. [`Outcome::path`] gives the cells between its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    /// The marble's index in the [`Position`].
    pub marble: usize,
    /// Where it was.
    pub from: Cell,
    /// Where it stopped, or the hole or cup that it fell into.
    pub to: Cell,
    /// What stopped it.
    pub stop: Stop,
    /// Where that is: `to` itself, the next cell, or one beyond a tunnel. It may be off the board.
    pub stopped_by: Cell,
    /// The number of cells covered. From a mouth to its twin is none.
    pub length: u16,
}

impl Roll {
    /// The number of cells covered: 0 for a marble that could not move. Only through tunnels can
    /// [`Roll::length`] be more than this can hold.
    pub fn distance(&self) -> u8 {
        self.length.try_into().unwrap_or(u8::MAX)
    }
}

/// Something beside rolling that happened in a tilt. A `marble` is an index in the [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Event {
    /// A marble fell into the hole at `cell`.
    Fell { marble: usize, cell: Cell },
    /// A marble fell into the cup at `cell`, which is floor from then on.
    Filled { marble: usize, cell: Cell },
    /// A marble that had covered `after` cells went into `mouth` and came out of `twin`.
    WentThrough { marble: usize, mouth: Cell, twin: Cell, after: u16 },
    /// As the tilt ended, the glass at `cell` that a marble had struck broke.
    Shattered { marble: usize, cell: Cell },
    /// The plate at `cell` has gained or lost the marble on it.
    PlateMoved { cell: Cell, pressed: bool },
    /// The door at `cell` has opened or shut for the next tilt.
    DoorMoved { cell: Cell, open: bool },
}

/// Everything that happened in one tilt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The tilt.
    pub direction: Direction,
    /// A roll for each marble that was on the board, in the order of stopping: all roll at one
    /// speed, so shorter rolls come first, and a leader comes before its follower.
    pub rolls: Vec<Roll>,
    /// What else happened, in order.
    pub events: Vec<Event>,
    /// Where the marbles are afterwards.
    pub position: Position,
}

impl Outcome {
    /// Whether any marble moved. A tilt that moves nothing is not a move.
    pub fn moved(&self) -> bool {
        self.rolls.iter().any(|roll| roll.length > 0)
    }

    /// The straight stretches that a marble rolled along, each as its first and last cell. One
    /// ends in a mouth, and the next begins in its twin.
    pub fn path(&self, roll: &Roll) -> Vec<[Cell; 2]> {
        let mut ends = vec![roll.from];
        for event in &self.events {
            if let Event::WentThrough { marble, mouth, twin, .. } = *event
                && marble == roll.marble
            {
                ends.extend([mouth, twin]);
            }
        }
        ends.push(roll.to);
        ends.as_chunks().0.to_vec()
    }
}
