//! When each marble of a tilt starts, arrives and comes to rest, in seconds.

use marble_core::{Outcome, Roll, Stop};

/// In cells a second squared, for all marbles alike: eight cells take a quarter of a second.
const ACCELERATION: f32 = 250.0;
/// The board begins to lean before anything rolls.
const LEAD_IN: f32 = 0.02;
pub const BOUNCE: f32 = 0.1;
pub const FALL: f32 = 0.24;
/// A marble that follows another into a hole waits this long, so that the first is out of its way.
const CLEARANCE: f32 = 0.09;

pub fn time_to_roll(cells: f32) -> f32 {
    (2.0 * cells / ACCELERATION).sqrt()
}

pub fn cells_rolled(seconds: f32) -> f32 {
    0.5 * ACCELERATION * seconds.max(0.0).powi(2)
}

#[derive(Clone, Copy)]
pub struct Timing {
    pub roll: Roll,
    pub start: f32,
}

impl Timing {
    pub fn arrival(self) -> f32 {
        self.start + time_to_roll(self.roll.distance().into())
    }

    pub fn end(self) -> f32 {
        self.arrival() + if self.roll.stop == Stop::Hole { FALL } else { BOUNCE }
    }
}

/// A timing for each marble that moves.
pub fn of(outcome: &Outcome) -> Vec<Timing> {
    let timing = |(order, &roll): (usize, &Roll)| {
        let fallen_before =
            outcome.rolls[..order].iter().filter(|earlier| earlier.to == roll.to).count();
        (roll.distance() > 0)
            .then_some(Timing { roll, start: LEAD_IN + CLEARANCE * fallen_before as f32 })
    };
    outcome.rolls.iter().enumerate().filter_map(timing).collect()
}
