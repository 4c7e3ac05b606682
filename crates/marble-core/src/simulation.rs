//! The rules of one tilt.

use crate::tile::Terrain;
use crate::{Board, Cell, Direction, Position};

/// What ended a marble's roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// A wall, or the board's edge.
    Wall,
    /// The marble with this index, which had already stopped.
    Marble(usize),
    /// It fell into a hole.
    Hole,
}

/// One marble's straight path in a tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Roll {
    /// The marble's index in the [`Position`].
    pub marble: usize,
    /// Where it was.
    pub from: Cell,
    /// Where it stopped, or the hole that it fell into.
    pub to: Cell,
    /// What stopped it.
    pub stop: Stop,
}

impl Roll {
    /// The number of cells covered: 0 for a marble that could not move.
    pub fn distance(&self) -> u8 {
        self.from.row.abs_diff(self.to.row) + self.from.column.abs_diff(self.to.column)
    }
}

/// Everything that happened in one tilt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The tilt.
    pub direction: Direction,
    /// A roll for each marble that was on the board, in the order of stopping: all roll at one
    /// speed, so shorter rolls come first, and a leader comes before its follower.
    pub rolls: Vec<Roll>,
    /// Where the marbles are afterwards.
    pub position: Position,
}

impl Outcome {
    /// Whether any marble moved. A tilt that moves nothing is not a move.
    pub fn moved(&self) -> bool {
        self.rolls.iter().any(|roll| roll.from != roll.to)
    }
}

impl Board {
    /// Tilts the board with its marbles at `position`.
    pub fn tilt(&self, position: &Position, direction: Direction) -> Outcome {
        let mut position = position.clone();
        let marbles = &mut position.marbles;
        let (down, right) = direction.offset();
        let lead = |cell: Cell| {
            i16::from(cell.row) * i16::from(down) + i16::from(cell.column) * i16::from(right)
        };
        let mut front_first: Vec<usize> =
            (0..marbles.len()).filter(|&index| !marbles[index].fallen).collect();
        front_first.sort_by_key(|&index| -lead(marbles[index].cell));

        let mut rolls: Vec<Roll> = Vec::with_capacity(front_first.len());
        for marble in front_first {
            let from = marbles[marble].cell;
            let (to, stop) = self.roll(from, direction, &rolls);
            marbles[marble].cell = to;
            marbles[marble].fallen = stop == Stop::Hole;
            rolls.push(Roll { marble, from, to, stop });
        }
        // Stable, and a follower never rolls less far than the leader it stops against.
        rolls.sort_by_key(Roll::distance);
        Outcome { direction, rolls, position }
    }

    /// What each of `tilts` does in turn, from `position`. Unlike a [`Session`](crate::Session) it
    /// goes on after a win or a loss, and keeps tilts that move nothing.
    ///
    /// ```
    /// use marble_core::{Board, parse_moves};
    /// let board = Board::from_rows(&["R.", "#O"])?;
    /// let last = board.tilts(board.start(), &parse_moves("RD")?).last();
    /// assert!(last.is_some_and(|outcome| outcome.position.is_won()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tilts(&self, position: &Position, tilts: &[Direction]) -> impl Iterator<Item = Outcome> {
        tilts.iter().scan(position.clone(), |position, &direction| {
            let outcome = self.tilt(position, direction);
            position.clone_from(&outcome.position);
            Some(outcome)
        })
    }

    fn roll(&self, from: Cell, direction: Direction, ahead: &[Roll]) -> (Cell, Stop) {
        let mut at = from;
        loop {
            let next = at.step(direction);
            match self.grid().tile(next).terrain() {
                Terrain::Wall => return (at, Stop::Wall),
                Terrain::Hole => return (next, Stop::Hole),
                Terrain::Floor => match ahead.iter().find(|roll| roll.to == next) {
                    Some(leader) => return (at, Stop::Marble(leader.marble)),
                    None => at = next,
                },
            }
        }
    }
}
