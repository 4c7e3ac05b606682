//! A* over arrangements.
//!
//! Two tilts in a row along one axis do what the second would do alone, unless the first dropped a
//! marble (`#ROR#` needs `LR`). So axes alternate, and an arrangement has two successors, not four.

use std::hint::select_unpredictable;

use super::arrangement::{ABSENT, Arrangement, Key, Token, fits_one_word};
use super::lanes::{Axis, HOPELESS, Lanes, TILTS};
use super::visited::{Budget, Link, Visited};
use super::{Control, GaveUp};
use crate::{Colour, Direction, Grid, Position};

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
    waiting: [Vec<(K, Link)>; 3],
}

impl<K: Copy + Eq> Default for Scratch<K> {
    fn default() -> Self {
        Self { visited: Visited::new(), waiting: Default::default() }
    }
}

impl<K: Copy + Eq> Scratch<K> {
    fn bytes(&self) -> usize {
        let waiting: usize = self.waiting.iter().map(Vec::capacity).sum();
        self.visited.bytes() + waiting * size_of::<(K, Link)>()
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
        ..=2 => sized::<2>(task, scratch),
        3..=8 => sized::<8>(task, scratch),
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

/// The marbles after a tilt, as slot tokens along the axis of the next.
struct Rest<const N: usize> {
    tokens: [Token; N],
    count: usize,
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
            let (start, distance) = self.arrange(axis, &self.start::<N>(axis));
            if distance == HOPELESS {
                continue;
            }
            total = total.min(distance.into());
            let list = &mut waiting[usize::from(distance) % 3];
            budget.reserve(list, 1)?;
            list.push((start, Link::START));
        }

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
            for (key, link) in due.drain(from..) {
                visited.insert(key, key.hash(), link);
            }

            for entry in first_new..visited.len() {
                let before = visited.key(entry).unpack(self.marbles);
                let moves_after = total - u32::from(self.distance(&before)) + 1;
                for (end, direction) in TILTS[before.axis].into_iter().enumerate() {
                    let link = Link::new(entry, direction);
                    let mut axis = 1 - before.axis;
                    while let Some(rest) = self.tilt(&before, end, axis) {
                        let (key, distance) = self.arrange(axis, &rest);
                        if distance == 0 {
                            control.advance(visited.len() - reported)?;
                            return Ok(Some(visited.route(link)));
                        }
                        let list = &mut waiting[(moves_after + u32::from(distance)) as usize % 3];
                        budget.reserve(list, 1)?;
                        list.push((key, link));
                        // After a drop, the same axis is worth another tilt too.
                        if rest.count == before.count || axis == before.axis {
                            break;
                        }
                        axis = before.axis;
                    }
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

    fn start<const N: usize>(self, axis: usize) -> Rest<N> {
        let mut tokens = [ABSENT; N];
        for (token, marble) in tokens.iter_mut().zip(self.position.on_board()) {
            let slot = self.lanes.axes[axis].slot_of_cell[self.grid.index_of(marble.cell)];
            *token = slot << 1 | Token::from(marble.colour == Colour::Blue);
        }
        Rest { tokens, count: self.marbles }
    }

    /// Stacks each lane's marbles against `end`, and gives their slots on `next_axis`. None if a
    /// blue one drops.
    #[inline(always)]
    fn tilt<const N: usize>(
        &self,
        before: &Arrangement<N>,
        end: usize,
        next_axis: usize,
    ) -> Option<Rest<N>> {
        let Axis { lanes, slots, .. } = &self.lanes.axes[before.axis];
        let mut rest = Rest { tokens: [ABSENT; N], count: 0 };
        let (inwards, mut turn) = if end == 0 { (1, 0) } else { (-1, before.count - 1) };
        let (mut last_lane, mut slot) = (ABSENT, 0_u16);
        for _ in 0..before.count {
            let token = before.tokens[turn % N];
            turn = turn.wrapping_add_signed(inwards.into());
            let (lane, blue) = (&lanes[usize::from(token >> 1)], token & 1);
            if lane.drops[end] {
                if blue == 1 {
                    return None;
                }
                continue;
            }
            // Whether two marbles share a lane is a coin toss, which a branch would often lose.
            slot = select_unpredictable(
                token >> 1 == last_lane,
                slot.wrapping_add_signed(inwards),
                lane.ends[end],
            );
            last_lane = token >> 1;
            let next =
                if next_axis == before.axis { slot } else { slots[usize::from(slot)].crossing };
            rest.tokens[rest.count % N] = next << 1 | blue;
            rest.count += 1;
        }
        Some(rest)
    }

    /// The key and the [distance](Self::distance) of marbles given as slot tokens. Counting the
    /// smaller tokens for each is quadratic, but has no branches and runs in vector registers,
    /// which beats sorting so few.
    #[inline(always)]
    fn arrange<const N: usize, K: Key<N>>(&self, axis: usize, rest: &Rest<N>) -> (K, u16) {
        let slots = &self.lanes.axes[axis].slots[..];
        let present = &rest.tokens[..rest.count];
        let mut places = [0_u16; N];
        for &smaller in present {
            // Keeps the compiler from vectorising this outer loop in place of the inner one.
            let smaller = std::hint::black_box(smaller);
            for (place, &token) in places.iter_mut().zip(&rest.tokens) {
                *place += u16::from((smaller as i16) < token as i16);
            }
        }
        let mut distance = 0;
        let placed = places.iter().zip(present).map(|(&place, &token)| {
            let slot = slots[usize::from(token >> 1)];
            distance = distance.max(if_red(token, slot.distance));
            (place, slot.lane << 1 | token & 1)
        });
        let key = K::pack(axis, placed, self.marbles);
        (key, distance)
    }

    /// A bound on the moves still needed: the worst red's distance. 0 when no red is left.
    #[inline(always)]
    fn distance<const N: usize>(&self, arrangement: &Arrangement<N>) -> u16 {
        let lanes = &self.lanes.axes[arrangement.axis].lanes;
        let of_red = |&token: &Token| if_red(token, lanes[usize::from(token >> 1)].distance);
        arrangement.tokens[..arrangement.count].iter().map(of_red).fold(0, u16::max)
    }
}

/// 0 for a blue marble.
#[inline(always)]
fn if_red(token: Token, distance: u16) -> u16 {
    select_unpredictable(token & 1 == 0, distance, 0)
}
