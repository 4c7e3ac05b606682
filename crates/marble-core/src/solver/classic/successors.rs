//! From one arrangement to the next.
//!
//! Two tilts in a row along one axis do what the second would do alone, unless the first dropped a
//! marble (`#ROR#` needs `LR`). So axes alternate, and an arrangement has two successors, not four.

use std::hint::select_unpredictable;

use super::arrangement::{Arrangement, Key};
use super::lanes::{Lane, Lanes};
use crate::solver::search::TILTS;
use crate::solver::tokens::{ABSENT, Token, places_in_order};
use crate::solver::visited::{Arrival, Link};
use crate::{Grid, Position};

/// Marbles at rest, as slot tokens along the axis of the next tilt.
#[derive(Clone, Copy)]
pub(super) struct Rest<const N: usize> {
    tokens: [Token; N],
    pub count: usize,
    axis: usize,
}

impl<const N: usize> Rest<N> {
    pub(crate) fn at(position: &Position, grid: &Grid, board: &Lanes, axis: usize) -> Self {
        let mut tokens = [ABSENT; N];
        for (token, marble) in tokens.iter_mut().zip(position.on_board()) {
            let slot = board.axes[axis].slot_of_cell[grid.index_of(marble.cell)];
            *token = slot << 1 | Token::from(marble.colour.must_stay());
        }
        Self { tokens, count: position.on_board().count(), axis }
    }

    /// The key, and a bound on the moves still needed: the worst red's distance, or 0 with no red left.
    /// `marbles` is the number that the search began with.
    #[inline(always)]
    pub(crate) fn arrange<K: Key<N>>(&self, board: &Lanes, marbles: usize) -> (K, u16) {
        let slots = &board.axes[self.axis].slots[..];
        let present = &self.tokens[..self.count];
        let places = places_in_order(&self.tokens, self.count);
        let mut distance = 0;
        let placed = places.iter().zip(present).map(|(&place, &token)| {
            let slot = slots[usize::from(token >> 1)];
            distance = distance.max(select_unpredictable(token & 1 == 0, slot.distance, 0));
            (place, slot.lane << 1 | token & 1)
        });
        let key = K::pack(self.axis, placed, marbles);
        (key, distance)
    }
}

/// Adds to `rests` where the arrangement that is visited as `entry` can be after one more move.
#[inline(always)]
pub(super) fn tilt_both_ways<const N: usize>(
    board: &Lanes,
    before: &Arrangement<N>,
    entry: usize,
    moves: u32,
    rests: &mut Vec<(Rest<N>, Arrival)>,
) {
    let axis = &board.axes[before.axis];
    let (lanes, slots) = (&axis.lanes[..], &axis.slots[..]);
    for (end, direction) in TILTS[before.axis].into_iter().enumerate() {
        let arrival = Arrival { link: Link::new(entry, direction), moves };
        let mut add = |axis: usize, slot_on_axis: &dyn Fn(u16) -> u16| {
            let (rest, _) = rests.push_mut((Rest { tokens: [ABSENT; N], count: 0, axis }, arrival));
            let count = stack(lanes, before, end, slot_on_axis, rest);
            rests.truncate(rests.len() - usize::from(count.is_none()));
            count
        };
        let left = add(1 - before.axis, &|slot| slots[usize::from(slot)].crossing);
        // After a drop, the same axis is worth another tilt too.
        if left.is_some_and(|left| left < before.count) {
            add(before.axis, &|slot| slot);
        }
    }
}

/// Stacks each lane's marbles against `end`, into `rest`. Gives how many are left, or None if a blue one drops.
#[inline(always)]
fn stack<const N: usize>(
    lanes: &[Lane],
    before: &Arrangement<N>,
    end: usize,
    slot_on_axis: impl Fn(u16) -> u16,
    rest: &mut Rest<N>,
) -> Option<usize> {
    let mut count = 0;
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
        // Whether two marbles share a lane is unpredictable, so a branch here would often be mispredicted.
        slot = select_unpredictable(
            token >> 1 == last_lane,
            slot.wrapping_add_signed(inwards),
            lane.ends[end],
        );
        last_lane = token >> 1;
        rest.tokens[count % N] = slot_on_axis(slot) << 1 | blue;
        count += 1;
    }
    rest.count = count;
    Some(count)
}
