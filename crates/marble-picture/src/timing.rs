//! When each marble of a tilt starts and arrives, in the game's seconds.

use marble_core::{Outcome, Roll, Stop};

use crate::course::Course;

/// In cells a second squared, for all marbles alike: eight cells take a quarter of a second.
const ACCELERATION: f32 = 250.0;
/// The board begins to lean before anything rolls.
const LEAD_IN: f32 = 0.02;
/// From touching what stops a marble until it lies still.
pub const BOUNCE: f32 = 0.1;
/// From the middle of a hole until a marble is out of sight.
pub const FALL: f32 = 0.24;
/// From the middle of a cup until a marble lies flush. The next may be close behind.
pub const SEATING: f32 = 0.09;
/// A marble that follows another into a hole waits this long, so that the first is out of its way.
const CLEARANCE: f32 = 0.09;
/// Felt takes the last part of a roll slowly: no more than the gap to a follower, for so long.
const FELT_CELLS: f32 = 0.22;
const FELT_SECONDS: f32 = 0.16;

/// From rest.
pub fn time_to_roll(cells: f32) -> f32 {
    (2.0 * cells / ACCELERATION).sqrt()
}

/// From rest, with nothing in the way.
pub fn cells_rolled(seconds: f32) -> f32 {
    0.5 * ACCELERATION * seconds.max(0.0).powi(2)
}

/// One marble's roll, and when it begins.
#[derive(Clone)]
pub struct Timing {
    /// What the marble does.
    pub roll: Roll,
    /// Where it goes.
    pub course: Course,
    start: f32,
}

impl Timing {
    /// A timing for each marble that moves.
    pub fn of(outcome: &Outcome) -> Vec<Self> {
        let timing = |(order, &roll): (usize, &Roll)| {
            let course = Course::of(outcome, &roll);
            let is_in_the_way = |earlier: &&Roll| {
                earlier.stop.is_fall() && course.cells().any(|(_, cell)| cell == earlier.to)
            };
            let fallen_before = outcome.rolls[..order].iter().filter(is_in_the_way).count();
            Self { roll, course, start: LEAD_IN + CLEARANCE * fallen_before as f32 }
        };
        outcome.rolls.iter().enumerate().filter(|(_, roll)| roll.length > 0).map(timing).collect()
    }

    /// How many cells the marble has covered, so long after the tilt.
    pub fn cells_at(&self, seconds: f32) -> f32 {
        let (length, free) = (f32::from(self.roll.length), cells_rolled(seconds - self.start));
        if self.roll.stop != Stop::Felt || free < length - FELT_CELLS {
            return free.min(length);
        }
        let slowing = (seconds - self.time_at(length - FELT_CELLS)) / FELT_SECONDS;
        length - FELT_CELLS * (1.0 - slowing).max(0.0).powi(2)
    }

    /// When it has covered so many cells.
    pub fn time_at(&self, cells: f32) -> f32 {
        self.start + time_to_roll(cells.max(0.0))
    }

    /// When it reaches its last cell.
    pub fn arrival(&self) -> f32 {
        self.time_at(self.roll.length.into())
    }

    /// When it lies still, or is gone.
    pub fn end(&self) -> f32 {
        self.arrival()
            + match self.roll.stop {
                Stop::Hole => FALL,
                Stop::Cup => SEATING,
                Stop::Felt => FELT_SECONDS,
                _ => BOUNCE,
            }
    }
}
