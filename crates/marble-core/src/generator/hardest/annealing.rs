//! A random walk over layouts that leans towards the hard ones.
//!
//! It finds the best of a family of like routes soon after it enters one, so what counts is how many
//! families it visits. Instead of cooling it therefore warms, for as long as it gains nothing.

use super::bit_board::{BitBoard, Room};
use super::changes::changed;
use super::scoring::{Scored, Scorer};
use crate::generator::Random;

/// The loss of moves that is accepted with a chance of 1/e, at 10 × 10.
const TEMPERATURE: f32 = 2.15;
/// What a corner is worth in moves, at 10 × 10. Staircases of corridors soon reach a middling par and go no
/// further; the hardest layouts are open, with many corners to stop at.
const WORTH_OF_A_CORNER: f32 = 1.0;
/// Steps without a gain that double the temperature, for each cell inside the frame.
const PATIENCE_PER_CELL: f32 = 4500.0;
/// Below this share of its peak, the walk has left a family.
const LEFT_BEHIND: f32 = 0.6;

#[derive(Debug)]
pub(super) struct Walk {
    room: Room,
    random: Random,
    /// The current layout, including any floor that is cut off, which a later change may reconnect.
    layout: BitBoard,
    scored: Scored,
    corners: u32,
    peak: u32,
    steps_since_peak: u64,
}

impl Walk {
    pub(crate) fn new(room: Room, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let layout = room.scattered(&mut random);
        Self {
            room,
            random,
            layout,
            scored: Scored::default(),
            corners: 0,
            peak: 0,
            steps_since_peak: 0,
        }
    }

    pub(crate) fn step(&mut self, scorer: &mut Scorer) {
        self.steps_since_peak += 1;
        let layout = changed(self.room, self.layout, &mut self.random);
        let joined = layout.joined();
        let needed = self.score_needed(joined.corners());
        let Some(scored) = scorer.score_if_at_least(needed, joined, self.scored.probe) else {
            return;
        };
        (self.layout, self.scored, self.corners) = (layout, scored, joined.corners());
        if scored.score > self.peak || (scored.score as f32) < LEFT_BEHIND * self.peak as f32 {
            (self.peak, self.steps_since_peak) = (scored.score, 0);
        }
    }

    /// The lowest score at which the next layout is accepted. The random threshold is drawn before scoring,
    /// so that a hopeless layout needs only an estimate.
    fn score_needed(&mut self, corners: u32) -> u32 {
        let area = self.room.area() as f32;
        let warmth = 1.0 + self.steps_since_peak as f32 / (PATIENCE_PER_CELL * area);
        let luck = (self.random.below(1 << 24) + 1) as f32 / (1 << 24) as f32;
        let allowance = WORTH_OF_A_CORNER * (corners as f32 - self.corners as f32)
            - TEMPERATURE * warmth * luck.ln();
        (self.scored.score as f32 - allowance * (area / 64.0).sqrt()).ceil() as u32
    }
}
