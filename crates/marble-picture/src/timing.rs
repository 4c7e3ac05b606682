//! When each marble of a tilt starts and arrives, in the game's seconds.

use marble_core::{Outcome, Roll, Stop};

/// In cells a second squared, for all marbles alike: eight cells take a quarter of a second.
const ACCELERATION: f32 = 250.0;
/// The board begins to lean before anything rolls.
const LEAD_IN: f32 = 0.02;
/// From touching what stops a marble until it lies still.
pub const BOUNCE: f32 = 0.1;
/// From the middle of a hole until a marble is out of sight.
pub const FALL: f32 = 0.24;
/// A marble that follows another into a hole waits this long, so that the first is out of its way.
const CLEARANCE: f32 = 0.09;

/// From rest.
pub fn time_to_roll(cells: f32) -> f32 {
    (2.0 * cells / ACCELERATION).sqrt()
}

/// From rest, with nothing in the way.
pub fn cells_rolled(seconds: f32) -> f32 {
    0.5 * ACCELERATION * seconds.max(0.0).powi(2)
}

/// One marble's roll, and when it begins.
#[derive(Clone, Copy)]
pub struct Timing {
    /// What the marble does.
    pub roll: Roll,
    start: f32,
}

impl Timing {
    /// A timing for each marble that moves.
    pub fn of(outcome: &Outcome) -> Vec<Self> {
        let timing = |(order, &roll): (usize, &Roll)| {
            let fallen_before =
                outcome.rolls[..order].iter().filter(|earlier| earlier.to == roll.to).count();
            (roll.distance() > 0)
                .then_some(Self { roll, start: LEAD_IN + CLEARANCE * fallen_before as f32 })
        };
        outcome.rolls.iter().enumerate().filter_map(timing).collect()
    }

    /// How many cells the marble has covered, so long after the tilt.
    pub fn cells_at(self, seconds: f32) -> f32 {
        cells_rolled(seconds - self.start).min(self.roll.distance().into())
    }

    /// When it reaches its last cell.
    pub fn arrival(self) -> f32 {
        self.start + time_to_roll(self.roll.distance().into())
    }

    /// When it lies still, or is gone.
    pub fn end(self) -> f32 {
        self.arrival() + if self.roll.stop == Stop::Hole { FALL } else { BOUNCE }
    }
}
