//! A* over arrangements.

use super::arrangement::{Key, Token, fits_one_word};
use super::lanes::{HOPELESS, Lanes};
use super::successors::{Arrival, Rest, tilt_both_ways};
use super::visited::{Budget, Link, Visited};
use super::{Control, GaveUp};
use crate::{Direction, Grid, Position};

/// Arrangements looked up together, so that their cache misses overlap.
const BATCH: usize = 64;
/// Entries between two looks at the [`Control`].
const REPORT_EVERY: usize = 4096;
/// Tables larger than this are freed after a search and not kept for the next.
const KEPT_BYTES: usize = 1 << 18;

#[derive(Clone, Copy)]
pub(super) struct Bounds<'a> {
    pub most_moves: u32,
    pub memory: usize,
    pub control: &'a Control,
}

/// A search's tables. Those for one-word keys are kept, since small boards come by the thousand.
#[derive(Debug)]
pub(super) struct Scratch<K = u64> {
    visited: Visited<K>,
    /// Arrangements not yet looked up, by their least possible total of moves, modulo 3: a move
    /// changes a lane's distance by at most one, so it adds 0, 1 or 2 to that total.
    waiting: [Vec<(K, Arrival)>; 3],
}

impl<K: Copy + Eq> Default for Scratch<K> {
    fn default() -> Self {
        Self { visited: Visited::new(), waiting: Default::default() }
    }
}

impl<K: Copy + Eq> Scratch<K> {
    fn bytes(&self) -> usize {
        let waiting: usize = self.waiting.iter().map(Vec::capacity).sum();
        self.visited.bytes() + waiting * size_of::<(K, Arrival)>()
    }
}

type Found = Result<Option<Vec<Direction>>, GaveUp>;

/// Runs the search on the narrowest key and arrays that the board allows.
pub(super) fn shortest_route(
    lanes: &Lanes,
    grid: &Grid,
    position: &Position,
    bounds: Bounds,
    scratch: &mut Scratch,
) -> Found {
    fn sized<const N: usize>(task: Task, scratch: &mut Scratch) -> Found {
        if fits_one_word(task.lanes.most_lanes(), task.marbles) {
            task.run::<N, u64>(scratch)
        } else {
            task.run::<N, [Token; N]>(&mut Scratch::default())
        }
    }
    let marbles = position.on_board().count();
    let task = Task { lanes, grid, position, marbles, bounds };
    let found = match marbles {
        ..=8 => sized::<8>(task, scratch),
        9..=16 => sized::<16>(task, scratch),
        17..=32 => sized::<32>(task, scratch),
        _ => sized::<64>(task, scratch),
    };
    if scratch.bytes() > KEPT_BYTES.min(bounds.memory / 16) {
        *scratch = Scratch::default();
    }
    found
}

#[derive(Clone, Copy)]
struct Task<'a> {
    lanes: &'a Lanes,
    grid: &'a Grid,
    position: &'a Position,
    marbles: usize,
    bounds: Bounds<'a>,
}

impl Task<'_> {
    fn run<const N: usize, K: Key<N>>(self, scratch: &mut Scratch<K>) -> Found {
        let Bounds { most_moves, memory, control } = self.bounds;
        control.advance(0)?;
        let mut budget = Budget(memory.saturating_sub(scratch.bytes()));
        let Scratch { visited, waiting } = scratch;
        visited.clear();
        waiting.iter_mut().for_each(Vec::clear);

        let mut total = u32::MAX;
        for axis in 0..2 {
            let (start, distance) = Rest::<N>::at(self.position, self.grid, self.lanes, axis)
                .arrange(self.lanes, self.marbles);
            if distance == HOPELESS {
                continue;
            }
            total = total.min(distance.into());
            let list = &mut waiting[usize::from(distance) % 3];
            budget.reserve(list, 1)?;
            list.push((start, Arrival { link: Link::START, moves: 0 }));
        }

        let (mut fresh, mut rests) = (Vec::new(), Vec::<(Rest<N>, Arrival)>::new());
        let mut reported = 0;
        while total <= most_moves && waiting.iter().any(|list| !list.is_empty()) {
            let due = &mut waiting[total as usize % 3];
            if due.is_empty() {
                total += 1;
                continue;
            }
            // Newest first: those are nearest a win, which ends the last round early.
            let first_new = visited.len();
            let from = due.len().saturating_sub(BATCH);
            visited.reserve(due.len() - from, K::hash, &mut budget)?;
            if first_new > REPORT_EVERY {
                let touched = due[from..].iter().map(|(key, _)| visited.touch(key.hash()));
                std::hint::black_box(touched.fold(0, |all, cell| all ^ cell));
            }
            for (key, Arrival { link, moves }) in due.drain(from..) {
                if visited.insert(key, key.hash(), link) {
                    fresh.push((key, moves));
                }
            }

            // All are tilted before any is arranged: a vector read of tokens just written would stall.
            rests.clear();
            for (entry, (key, moves)) in (first_new..).zip(fresh.drain(..)) {
                tilt_both_ways(self.lanes, &key.unpack(self.marbles), entry, moves + 1, &mut rests);
            }
            for (rest, arrival) in &rests {
                let (key, distance) = rest.arrange(self.lanes, self.marbles);
                if distance == 0 {
                    control.advance(visited.len() - reported)?;
                    return Ok(Some(visited.route(arrival.link)));
                }
                let list = &mut waiting[(arrival.moves + u32::from(distance)) as usize % 3];
                budget.reserve(list, 1)?;
                list.push((key, *arrival));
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
