//! The [`Steps`] for each state of the pieces, made when the search first gets there.

use std::cell::OnceCell;

use super::packing::{AJAR, AXIS, PRESSED, SPENT};
use super::steps::{Doors, Steps};
use super::tracks::Tracks;

/// Each piece that is followed doubles the tables. The others are looked at as they are met.
const MOST_FOLLOWED: usize = 4;
/// With fewer marbles a search is over before more tables would pay.
const FEWEST_MARBLES: usize = 4;
/// The most slots over all states of the followed pieces. The tables are not counted in the memory budget.
const MOST_SLOTS: usize = 4096;

pub(super) struct Atlas<'a> {
    tracks: &'a Tracks,
    /// The cached steps, indexed by the first bits of a key.
    steps: Vec<OnceCell<Steps>>,
    /// The cached distances, indexed by which of the followed cups are full.
    distances: Vec<OnceCell<[Vec<u16>; 2]>>,
}

impl<'a> Atlas<'a> {
    pub(crate) fn new(tracks: &'a Tracks, marbles: usize) -> Self {
        let followed = match marbles {
            ..FEWEST_MARBLES => 0,
            _ => tracks
                .spendable
                .min(MOST_FOLLOWED)
                .min((MOST_SLOTS / tracks.axes[0].slots.len()).max(1).ilog2() as usize),
        };
        let steps = (0..1 << (SPENT + followed)).map(|_| OnceCell::new()).collect();
        Self { tracks, steps, distances: vec![OnceCell::new(); 1 << followed.min(tracks.cups)] }
    }

    /// The steps for a key that begins with `first_bits`. They are computed on first use.
    #[inline(always)]
    pub(crate) fn steps(&self, first_bits: u64) -> &Steps {
        let state = first_bits as usize & (self.steps.len() - 1);
        self.steps[state].get_or_init(|| self.make(state))
    }

    fn make(&self, state: usize) -> Steps {
        let is_set = |bit: usize| bit < SPENT + MOST_FOLLOWED && state >> bit & 1 == 1;
        let doors = match (is_set(PRESSED), is_set(AJAR)) {
            (true, _) => Doors::Open,
            (false, true) => Doors::Mixed,
            (false, false) => Doors::Shut,
        };
        // Measured without the full cups, or lanes that one joins would differ in distance.
        let distances = self.distances[state >> SPENT & (self.distances.len() - 1)]
            .get_or_init(|| self.tracks.distances(|cup| !is_set(SPENT + cup)));
        let along = usize::from(is_set(AXIS));
        let axis = &self.tracks.axes[along];
        let is_spent = |slot: u16| is_set(SPENT + self.tracks.number_in(axis, slot));
        Steps::along(axis, doors, &distances[along], is_spent)
    }
}
