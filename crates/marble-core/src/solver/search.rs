//! A*, over the arrangements of either solver.

use super::pages::{Budget, Pages};
use super::visited::{Arrival, BATCH, Link, Visited};
use super::{Control, GaveUp};
use crate::Direction;

/// Waiting arrangements are told apart by their reds up to this number.
const TIERS: usize = 4;
/// How many entries are searched between two checks of the [`Control`].
const REPORT_EVERY: usize = 4096;
/// Tables larger than this are freed after a search and not kept for the next.
const KEPT_BYTES: usize = 1 << 18;
/// The distance of an arrangement from which there is no win.
pub(super) const HOPELESS: u16 = u16::MAX;

/// The tilts along each axis: towards its first slot, and towards its last.
pub(super) const TILTS: [[Direction; 2]; 2] =
    [[Direction::Left, Direction::Right], [Direction::Up, Direction::Down]];

pub(super) type Found = Result<Option<Vec<Direction>>, GaveUp>;

#[derive(Clone, Copy)]
pub(super) struct Bounds<'a> {
    pub most_moves: u32,
    pub memory: usize,
    pub control: &'a Control,
}

/// How far an arrangement is from a win.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// A bound on the moves still needed, which is 0 for a win alone. A move lowers it by one at most.
    pub distance: u16,
    pub reds: u8,
}

/// What is searched. An *arrangement* is all that the next tilt along one axis depends on.
pub(super) trait Space {
    /// An arrangement, packed.
    type Key: Copy + Eq;
    /// Marbles at rest, and the axis of the next tilt.
    type Rest;

    fn start(&self, axis: usize) -> Self::Rest;

    /// Adds to `rests` where the arrangement that is visited as `entry` can be after one more move.
    fn tilt_both_ways(
        &self,
        key: Self::Key,
        entry: usize,
        moves: u32,
        rests: &mut Vec<(Self::Rest, Arrival)>,
    );

    fn arrange(&self, rest: &Self::Rest) -> (Self::Key, Outlook);

    fn hash(key: Self::Key) -> u64;
}

/// A search's tables. Those for one-word keys are kept, since small boards come by the thousand.
#[derive(Debug)]
pub(super) struct Scratch<K = u64> {
    visited: Visited<K>,
    /// Arrangements not yet looked up, by how far their least possible total of moves is above
    /// the total that is being tried, and then by their reds.
    waiting: Vec<Pages<(K, Arrival)>>,
}

impl<K: Copy + Eq> Default for Scratch<K> {
    fn default() -> Self {
        Self { visited: Visited::new(), waiting: Vec::new() }
    }
}

impl<K: Copy + Eq> Scratch<K> {
    fn bytes(&self) -> usize {
        self.visited.bytes() + self.waiting.iter().map(Pages::bytes).sum::<usize>()
    }

    pub(crate) fn shortest_route(&mut self, space: &impl Space<Key = K>, bounds: Bounds) -> Found {
        let found = self.search(space, bounds);
        if self.bytes() > KEPT_BYTES.min(bounds.memory / 16) {
            *self = Self::default();
        }
        found
    }

    fn search<S: Space<Key = K>>(&mut self, space: &S, bounds: Bounds) -> Found {
        let Bounds { most_moves, memory, control } = bounds;
        control.advance(0)?;
        self.visited.clear();
        self.waiting.iter_mut().for_each(Pages::clear);
        let mut budget = Budget(memory.saturating_sub(self.bytes()));
        let Self { visited, waiting } = self;

        let starts = [0, 1].map(|axis| space.arrange(&space.start(axis)));
        let mut total = u32::from(starts[0].1.distance.min(starts[1].1.distance));
        for (key, outlook) in starts.into_iter().filter(|it| it.1.distance != HOPELESS) {
            let arrival = Arrival { link: Link::START, moves: 0 };
            wait(waiting, total, outlook, (key, arrival), &mut budget)?;
        }

        let (mut fresh, mut rests) = (Vec::new(), Vec::new());
        let mut reported = 0;
        while let Some(due) = waiting.iter().position(|list| !list.is_empty())
            && total <= most_moves
        {
            if due >= TIERS {
                waiting.rotate_left(TIERS);
                total += 1;
                continue;
            }
            // Fewest reds first, then newest: those are nearest a win, which ends the last round early.
            let first_new = visited.len();
            let batch = waiting[due].pop_some(BATCH, &mut budget);
            visited.add_all(batch.as_slice(), S::hash, &mut fresh, &mut budget)?;
            drop(batch);

            // All are tilted before any is arranged: a vector read of tokens just written would stall.
            rests.clear();
            for (entry, (key, moves)) in (first_new..).zip(fresh.drain(..)) {
                space.tilt_both_ways(key, entry, moves + 1, &mut rests);
            }
            for (rest, arrival) in &rests {
                let (key, outlook) = space.arrange(rest);
                if outlook.distance == 0 {
                    control.advance(visited.len() - reported)?;
                    return Ok(Some(visited.route(arrival.link)));
                }
                if outlook.distance != HOPELESS {
                    wait(waiting, total, outlook, (key, *arrival), &mut budget)?;
                }
            }
            if visited.len() - reported >= REPORT_EVERY {
                control.advance(visited.len() - reported)?;
                reported = visited.len();
            }
        }
        control.advance(visited.len() - reported)?;
        Ok(None)
    }
}

#[inline(always)]
fn wait<K: Copy>(
    waiting: &mut Vec<Pages<(K, Arrival)>>,
    total: u32,
    Outlook { distance, reds }: Outlook,
    (key, arrival): (K, Arrival),
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let later = (arrival.moves + u32::from(distance) - total) as usize;
    let list = later * TIERS + usize::from(reds).min(TIERS) - 1;
    if list >= waiting.len() {
        waiting.resize_with((later + 1) * TIERS, Pages::default);
    }
    waiting[list].push((key, arrival), budget)
}
