//! How far each marble of a tilt has rolled at each moment, in the game's seconds.
//!
//! All start together and gather speed alike. One slows only for felt, or for the marble in front,
//! which may need time to drop out of its way.

use marble_core::{Outcome, Roll, Stop};

use crate::course::Course;

/// In cells a second squared: eight cells take a quarter of a second.
const ACCELERATION: f32 = 250.0;
const BRAKING: f32 = 700.0;
const BRAKING_FOR_FELT: f32 = 110.0;
/// The board begins to lean before anything rolls.
const LEAD_IN: f32 = 0.02;
/// From touching what stops a marble until it lies still.
pub const BOUNCE: f32 = 0.1;
/// From the middle of a hole until a marble is out of sight.
pub const FALL: f32 = 0.24;
/// From the middle of a cup until a marble lies flush.
pub const SEATING: f32 = 0.09;
/// From the middle of a hole or a cup until the next marble may come on.
const CLEARANCE: f32 = 0.09;
/// The least distance between the centres of two marbles, in cells.
const TOUCHING: f32 = 0.8;
const STEP: f32 = 0.002;

/// The seconds that a marble takes to roll `cells` from rest.
pub fn time_to_roll(cells: f32) -> f32 {
    (2.0 * cells / ACCELERATION).sqrt()
}

/// The cells that a marble covers in `seconds` from rest, with nothing in its way.
pub fn cells_rolled(seconds: f32) -> f32 {
    0.5 * ACCELERATION * seconds.max(0.0).powi(2)
}

/// One marble's roll through time.
#[derive(Clone)]
pub struct Timing {
    /// What the marble does.
    pub roll: Roll,
    /// Where it goes.
    pub course: Course,
    /// The cells covered after each [`STEP`], until it arrives.
    covered: Vec<f32>,
    speed: f32,
}

impl Timing {
    /// A timing for each marble that moves.
    pub fn of(outcome: &Outcome) -> Vec<Self> {
        let at_rest = |&roll: &Roll| Self {
            roll,
            course: Course::of(outcome, &roll),
            covered: vec![0.0],
            speed: 0.0,
        };
        let mut timings: Vec<Self> =
            outcome.rolls.iter().filter(|roll| roll.length > 0).map(at_rest).collect();
        // For each marble, those that start on its course, and how far along it.
        let leaders_of = |timing: &Self| -> Vec<(usize, f32)> {
            let starts_on =
                |(cells, cell)| Some((timings.iter().position(|it| it.roll.from == cell)?, cells));
            timing.course.cells().filter_map(starts_on).collect()
        };
        let leaders: Vec<Vec<(usize, f32)>> = timings.iter().map(leaders_of).collect();
        let mut now = LEAD_IN;
        while !timings.iter().all(Self::has_arrived) {
            now += STEP;
            for (index, leaders) in leaders.iter().enumerate() {
                let rooms = leaders
                    .iter()
                    .filter_map(|&(leader, ahead)| timings[leader].in_the_way(ahead, now));
                let nearest = rooms.min_by(|one, other| one.0.total_cmp(&other.0));
                timings[index].advance(nearest);
            }
        }
        timings
    }

    fn so_far(&self) -> f32 {
        self.covered.last().copied().unwrap_or(0.0)
    }

    fn has_arrived(&self) -> bool {
        self.so_far() >= self.roll.length.into()
    }

    /// How far a follower that started `ahead` cells behind may have rolled, and this one's speed.
    fn in_the_way(&self, ahead: f32, now: f32) -> Option<(f32, f32)> {
        let is_gone =
            self.has_arrived() && self.roll.stop.is_fall() && now > self.arrival() + CLEARANCE;
        (!is_gone).then(|| {
            (ahead + self.so_far() - TOUCHING, if self.has_arrived() { 0.0 } else { self.speed })
        })
    }

    fn advance(&mut self, leader: Option<(f32, f32)>) {
        if self.has_arrived() {
            return;
        }
        let (length, so_far) = (f32::from(self.roll.length), self.so_far());
        let to_stop_within = |cells: f32, braking: f32| (2.0 * braking * cells.max(0.0)).sqrt();
        let (farthest, leaders_speed) =
            leader.filter(|it| it.0 < length).unwrap_or((length, f32::MAX));
        self.speed = (self.speed + ACCELERATION * STEP)
            .min(leaders_speed + to_stop_within(farthest - so_far, BRAKING));
        if self.roll.stop == Stop::Felt {
            self.speed = self.speed.min(to_stop_within(length - so_far, BRAKING_FOR_FELT));
        }
        self.covered.push((so_far + self.speed * STEP).min(farthest.max(so_far)));
    }

    /// How many cells the marble has covered, so long after the tilt.
    pub fn cells_at(&self, seconds: f32) -> f32 {
        let steps = ((seconds - LEAD_IN) / STEP).round() as usize;
        self.covered.get(steps).copied().unwrap_or(self.roll.length.into())
    }

    /// When it has covered so many cells.
    pub(crate) fn time_at(&self, cells: f32) -> f32 {
        LEAD_IN + STEP * self.covered.partition_point(|&covered| covered < cells) as f32
    }

    /// When it reaches its last cell.
    pub fn arrival(&self) -> f32 {
        LEAD_IN + STEP * (self.covered.len() - 1) as f32
    }

    /// When the last of them arrives.
    pub fn last_arrival(all: &[Self]) -> f32 {
        all.iter().map(Self::arrival).fold(0.0, f32::max)
    }

    /// When the last of them has arrived or fallen out of sight, leaving bounces aside.
    pub fn last_seen(all: &[Self]) -> f32 {
        let seen = |it: &Self| if it.roll.stop.is_fall() { it.end() } else { it.arrival() };
        all.iter().map(seen).fold(0.0, f32::max)
    }

    /// When it lies still, or is gone.
    pub fn end(&self) -> f32 {
        self.arrival()
            + match self.roll.stop {
                Stop::Hole => FALL,
                Stop::Cup => SEATING,
                Stop::Wall
                | Stop::Marble(_)
                | Stop::Felt
                | Stop::Arrow
                | Stop::Glass
                | Stop::Door => BOUNCE,
            }
    }
}
