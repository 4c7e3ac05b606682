//! From one arrangement to the next.

use super::atlas::Atlas;
use super::bits::Bits;
use super::packing::{AJAR, AXIS, KeyPacking, PRESSED, SPENT};
use super::steps::{COLOUR_BITS, COLOUR_MASK, Code, Steps, Tally, lane_of};
use super::tracks::{Obstacle, Tracks, beyond};
use crate::rules::Lasts;
use crate::solver::search::{HOPELESS, Outlook, Space, TILTS};
use crate::solver::tokens::{ABSENT, sorted};
use crate::solver::visited::{Arrival, Link};
use crate::{Colour, Grid, Position};

/// A key, unpacked.
struct Before<'a, const N: usize, const WORDS: usize> {
    key: Bits<WORDS>,
    axis: usize,
    count: usize,
    codes: [Code; N],
    steps: &'a Steps,
}

pub(super) struct Arrangements<'a, const N: usize, const WORDS: usize> {
    tracks: &'a Tracks,
    atlas: Atlas<'a>,
    packing: KeyPacking,
    grid: &'a Grid,
    position: &'a Position,
    spent_bits: Bits<WORDS>,
    cup_bits: Bits<WORDS>,
}

impl<'a, const N: usize, const WORDS: usize> Arrangements<'a, N, WORDS> {
    pub(crate) fn new(
        tracks: &'a Tracks,
        packing: KeyPacking,
        grid: &'a Grid,
        position: &'a Position,
    ) -> Self {
        let [spent_bits, cup_bits] = [tracks.spendable, tracks.cups].map(|count| {
            let mut bits = Bits::CLEAR;
            (0..count).for_each(|number| bits.put(SPENT + number, 1));
            bits
        });
        let atlas = Atlas::new(tracks, packing.marbles);
        Self { tracks, atlas, packing, grid, position, spent_bits, cup_bits }
    }

    #[inline(always)]
    fn unpack(&self, key: Bits<WORDS>) -> Before<'_, N, WORDS> {
        let codes: [Code; N] =
            key.row(self.packing.first_marble, self.packing.width, self.packing.marbles);
        let count = codes.iter().filter(|&&code| code != 0).count();
        let steps = self.atlas.steps(key.first_word());
        Before { key, axis: key.get(AXIS, 1).into(), count, codes, steps }
    }

    /// Rolls the marbles towards `END`, front first, and adds where they come to rest, unless a blue falls.
    #[inline(always)]
    fn tilt<const END: usize>(
        &self,
        before: &Before<N, WORDS>,
        (entry, moves): (usize, u32),
        rests: &mut Vec<((Bits<WORDS>, Outlook), Arrival)>,
    ) {
        let (rolls, turns) = (&before.steps.rolls[..], &before.steps.turns[..]);
        let mut spent = before.key.and(&self.spent_bits);
        // The marble in front may be in another track, but then it is ahead of every stop in this one.
        let mut free = [0, !COLOUR_MASK][END];
        // On the other axis, and on this one.
        let (mut turned, mut straight) = ([ABSENT.into(); N], [ABSENT.into(); N]);
        let (mut count, mut changed) = (before.count.min(N), 0);
        for turn in 0..before.count.min(N) {
            let marble = if END == 0 { turn } else { before.count.min(N) - 1 - turn };
            let code = before.codes[marble];
            let roll = rolls[usize::from(code)][END];
            let (mut last, colour) = (roll.last, roll.last & COLOUR_MASK);
            if roll.meets_something {
                match self.meet(before, END, code, free >> COLOUR_BITS, &mut spent) {
                    Some(slot) => last = slot << COLOUR_BITS | colour,
                    None if Colour::ALL[usize::from(colour)].must_stay() => return,
                    None => {
                        count -= 1;
                        continue;
                    }
                }
            }
            let stop = if END == 0 { last.max(free | colour) } else { last.min(free | colour) };
            free = beyond(stop >> COLOUR_BITS, 1 - END) << COLOUR_BITS;
            let (new_code, crossing) = turns[usize::from(stop)];
            changed |= new_code ^ code;
            (turned[marble], straight[marble]) = (crossing.into(), stop.into());
        }
        let arrival = Arrival { link: Link::new(entry, TILTS[before.axis][END]), moves };
        let (key, outlook) =
            self.pack(1 - before.axis, &sorted(turned, before.count), count, spent);
        rests.push(((key, outlook), arrival));
        let has_changed = (changed != 0)
            | (count != before.count)
            | (key.get(PRESSED, 1) != before.key.get(PRESSED, 1))
            | (spent != before.key.and(&self.spent_bits));
        if has_changed {
            if count != before.count {
                straight = sorted(straight, before.count);
            }
            rests.push((self.pack(before.axis, &straight, count, spent), arrival));
        }
    }

    /// Packs marbles, given in the order of their slots on `axis`, into a key, and returns it
    /// with its outlook.
    #[inline(always)]
    fn pack(
        &self,
        axis: usize,
        tokens: &[u32; N],
        count: usize,
        spent: Bits<WORDS>,
    ) -> (Bits<WORDS>, Outlook) {
        let landings = &self.atlas.steps(spent.first_word() | (axis as u64) << AXIS).landings[..];
        let (mut key, mut distance, mut tally) = (spent, 0, Tally::default());
        for (place, &token) in tokens.iter().enumerate().take(count) {
            let landing = &landings[token as usize];
            distance = distance.max(landing.distance);
            tally.0 += landing.tally.0;
            key.put(self.packing.place(place), landing.code);
        }
        let [reds, cups_needed, on_plates, on_doors] = tally.counts();
        key.put(AXIS, axis as u16);
        key.put(PRESSED, (on_plates > 0).into());
        key.put(AJAR, (on_plates + on_doors > 0).into());
        let lacks_cups = cups_needed > 0
            && usize::from(cups_needed) + spent.and(&self.cup_bits).count() > self.tracks.cups;
        (key, Outlook { distance: if lacks_cups { HOPELESS } else { distance }, reds })
    }

    /// The last slot for a marble that can roll no farther than `free`, or None if it falls.
    #[inline(never)]
    fn meet(
        &self,
        before: &Before<N, WORDS>,
        end: usize,
        code: Code,
        free: u16,
        spent: &mut Bits<WORDS>,
    ) -> Option<u16> {
        let axis = &self.tracks.axes[before.axis];
        let lane = &axis.lanes[usize::from(lane_of(code))];
        let (rear, mut run) = (lane.ends[1 - end], lane.runs[end]);
        while let Some(Obstacle { swallows, lasts }) = run.meets
            && if end == 0 { free <= run.last } else { free >= run.last }
        {
            let slot = beyond(run.last, end);
            let is_floor = match lasts {
                Lasts::Always => false,
                Lasts::Once => {
                    let bit = SPENT + self.tracks.number_in(axis, slot);
                    // A cup is floor at once, but glass only after the tilt.
                    let is_spent = if swallows { *spent } else { before.key }.get(bit, 1) == 1;
                    spent.put(bit, u16::from(swallows || rear != run.last));
                    is_spent
                }
                Lasts::WhileShut => {
                    let is_in_it =
                        |&code: &Code| lane_of(code) == axis.slots[usize::from(slot)].lane;
                    before.key.get(PRESSED, 1) == 1
                        || before.codes[..before.count].iter().any(is_in_it)
                }
            };
            match (is_floor, swallows) {
                (true, _) => run = axis.lane_at(slot).runs[end],
                (false, true) => return None,
                (false, false) => break,
            }
        }
        Some(run.last)
    }
}

impl<const N: usize, const WORDS: usize> Space for Arrangements<'_, N, WORDS> {
    type Key = Bits<WORDS>;
    type Rest = (Bits<WORDS>, Outlook);

    fn start(&self, axis: usize) -> Self::Rest {
        let (mut tokens, mut spent) = ([ABSENT.into(); N], Bits::CLEAR);
        for (token, marble) in tokens.iter_mut().zip(self.position.on_board()) {
            let slot = self.tracks.axes[axis].slot_of_cell[self.grid.index_of(marble.cell)];
            *token = u32::from(slot << COLOUR_BITS | marble.colour as u16);
        }
        for &cell in
            self.position.spent().iter().filter(|&&it| self.grid.tile(it).lasts() == Lasts::Once)
        {
            spent.put(SPENT + usize::from(self.tracks.spent_number[self.grid.index_of(cell)]), 1);
        }
        let count = self.packing.marbles;
        self.pack(axis, &sorted(tokens, count), count, spent)
    }

    #[inline(never)]
    fn tilt_both_ways(
        &self,
        key: Self::Key,
        entry: usize,
        moves: u32,
        rests: &mut Vec<(Self::Rest, Arrival)>,
    ) {
        let before = self.unpack(key);
        self.tilt::<0>(&before, (entry, moves), rests);
        self.tilt::<1>(&before, (entry, moves), rests);
    }

    #[inline(always)]
    fn arrange(&self, rest: &Self::Rest) -> (Self::Key, Outlook) {
        *rest
    }

    fn hash(key: Self::Key) -> u64 {
        key.hash()
    }
}
