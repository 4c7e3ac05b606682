//! From one arrangement to the next.

use std::hint::select_unpredictable;

use super::bits::Bits;
use super::tracks::{Axis, Obstacle, Run, Tracks, beyond};
use crate::rules::Lasts;
use crate::solver::search::{Arrival, HOPELESS, Space, TILTS};
use crate::solver::tokens::{ABSENT, Token, places_in_order};
use crate::solver::visited::Link;
use crate::{Colour, Grid, Position};

const COLOURS: u16 = Colour::ALL.len() as u16;
const COLOUR_BITS: u32 = COLOURS.next_power_of_two().ilog2();

/// The places of a key's bits. The marbles follow the spent pieces.
const AXIS: usize = 0;
const PRESSED: usize = 1;
const SPENT: usize = 2;

/// Each marble is packed as one number for its lane and colour, or 0 once it has fallen.
#[derive(Clone, Copy)]
pub(super) struct KeyPacking {
    pub marbles: usize,
    first_marble: usize,
    width: usize,
}

impl KeyPacking {
    pub(crate) fn of(tracks: &Tracks, marbles: usize) -> Self {
        let lanes = tracks.axes[0].lanes.len().max(tracks.axes[1].lanes.len());
        let width = (lanes * usize::from(COLOURS)).max(1).ilog2() as usize + 1;
        Self { marbles, first_marble: SPENT + tracks.spendable, width }
    }

    pub(crate) fn words(self) -> usize {
        self.place(self.marbles).div_ceil(64)
    }

    fn place(self, marble: usize) -> usize {
        self.first_marble + marble * self.width
    }
}

/// Marbles at rest, as slot tokens along the axis of the next tilt.
#[derive(Clone, Copy)]
pub(super) struct Rest<const N: usize, const WORDS: usize> {
    tokens: [Token; N],
    count: usize,
    axis: usize,
    spent: Bits<WORDS>,
}

/// A key, unpacked.
struct Before<'a, const N: usize, const WORDS: usize> {
    key: Bits<WORDS>,
    axis: &'a Axis,
    count: usize,
    lanes: [u16; N],
    colours: [u16; N],
}

/// What came of a marble's meeting with obstacles.
enum Fate {
    Stops(u16),
    Falls,
}

pub(super) struct Arrangements<'a, const N: usize, const WORDS: usize> {
    tracks: &'a Tracks,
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
        Self { tracks, packing, grid, position, spent_bits, cup_bits }
    }

    #[inline(always)]
    fn unpack(&self, key: Bits<WORDS>) -> Before<'a, N, WORDS> {
        let axis = &self.tracks.axes[usize::from(key.get(AXIS, 1))];
        let mut before = Before { key, axis, count: 0, lanes: [0; N], colours: [0; N] };
        for marble in 0..self.packing.marbles {
            let packed = key.get(self.packing.place(marble), self.packing.width);
            let number = packed.wrapping_sub(1);
            (before.lanes[marble % N], before.colours[marble % N]) =
                (number / COLOURS, number % COLOURS);
            before.count += usize::from(packed != 0);
        }
        before
    }

    /// Rolls the marbles towards `END`, front first. `turned` gets them on the other axis, and
    /// `straight` on this one. Says whether that is another arrangement, or None if a blue falls.
    #[inline(always)]
    fn tilt<const END: usize>(
        &self,
        before: &Before<N, WORDS>,
        turned: &mut Rest<N, WORDS>,
        straight: &mut [Token; N],
    ) -> Option<bool> {
        let (lanes, slots) = (&before.axis.lanes[..], &before.axis.slots[..]);
        let nearer_rear =
            |one: u16, other: u16| if END == 0 { one.max(other) } else { one.min(other) };
        // The marble in front may be in another track, but then it is ahead of every stop in this one.
        let mut free = [0, u16::MAX][END];
        let (mut count, mut changed, mut pressed) = (0, false, false);
        for turn in 0..before.count {
            let marble = if END == 0 { turn } else { before.count - 1 - turn } % N;
            let (lane, colour) =
                (&lanes[usize::from(before.lanes[marble])], before.colours[marble]);
            let mut last = lane.runs[END].last;
            if lane.runs[END].meets.is_some() {
                match self.meet(
                    before,
                    END,
                    lane.ends[1 - END],
                    lane.runs[END],
                    free,
                    &mut turned.spent,
                ) {
                    Fate::Stops(slot) => last = slot,
                    Fate::Falls if Colour::ALL[usize::from(colour)].must_stay() => return None,
                    Fate::Falls => continue,
                }
            }
            let stop = nearer_rear(last, free);
            let slot = &slots[usize::from(stop)];
            free = beyond(stop, 1 - END);
            changed |= slot.lane != before.lanes[marble];
            pressed |= slot.opens_doors;
            straight[count % N] = stop << COLOUR_BITS | colour;
            turned.tokens[count % N] = slot.crossing << COLOUR_BITS | colour;
            count += 1;
        }
        turned.count = count;
        let is_same = count == before.count
            && u16::from(pressed) == before.key.get(PRESSED, 1)
            && turned.spent == before.key.and(&self.spent_bits);
        Some(changed || !is_same)
    }

    /// For a marble from a lane whose rearmost slot is `rear`, which can roll no farther than `free`.
    #[inline(always)]
    fn meet(
        &self,
        before: &Before<N, WORDS>,
        end: usize,
        rear: u16,
        mut run: Run,
        free: u16,
        spent: &mut Bits<WORDS>,
    ) -> Fate {
        while let Some(Obstacle { swallows, lasts }) = run.meets
            && if end == 0 { free <= run.last } else { free >= run.last }
        {
            let slot = usize::from(beyond(run.last, end));
            let is_floor = match lasts {
                Lasts::Always => false,
                Lasts::Once => {
                    let bit = self.spent_bit(usize::from(before.axis.cells[slot]));
                    // A cup is floor at once, but glass only after the tilt.
                    let is_spent = if swallows { *spent } else { before.key }.get(bit, 1) == 1;
                    spent.put(bit, u16::from(swallows || rear != run.last));
                    is_spent
                }
                Lasts::WhileShut => {
                    before.key.get(PRESSED, 1) == 1
                        || before.lanes[..before.count].contains(&before.axis.slots[slot].lane)
                }
            };
            match (is_floor, swallows) {
                (true, _) => run = before.axis.lane_at(slot as u16).runs[end],
                (false, true) => return Fate::Falls,
                (false, false) => break,
            }
        }
        Fate::Stops(run.last)
    }

    fn spent_bit(&self, cell: usize) -> usize {
        SPENT + usize::from(self.tracks.spent_number[cell])
    }

    #[inline(always)]
    fn add_tilt<const END: usize>(
        &self,
        before: &Before<N, WORDS>,
        (entry, moves): (usize, u32),
        rests: &mut Vec<(Rest<N, WORDS>, Arrival)>,
    ) {
        let (axis, spent) =
            (usize::from(before.key.get(AXIS, 1)), before.key.and(&self.spent_bits));
        let arrival = Arrival { link: Link::new(entry, TILTS[axis][END]), moves };
        let empty = Rest { tokens: [ABSENT; N], count: 0, axis: 1 - axis, spent };
        let ((turned, _), mut straight) = (rests.push_mut((empty, arrival)), [ABSENT; N]);
        match self.tilt::<END>(before, turned, &mut straight) {
            None => drop(rests.pop()),
            Some(false) => {}
            Some(true) => {
                let again = Rest { tokens: straight, axis, ..*turned };
                rests.push((again, arrival));
            }
        }
    }
}

impl<const N: usize, const WORDS: usize> Space for Arrangements<'_, N, WORDS> {
    type Key = Bits<WORDS>;
    type Rest = Rest<N, WORDS>;

    fn start(&self, axis: usize) -> Self::Rest {
        let (mut tokens, mut spent) = ([ABSENT; N], Bits::CLEAR);
        for (token, marble) in tokens.iter_mut().zip(self.position.on_board()) {
            let slot = self.tracks.axes[axis].slot_of_cell[self.grid.index_of(marble.cell)];
            *token = slot << COLOUR_BITS | marble.colour as u16;
        }
        for &cell in
            self.position.spent().iter().filter(|&&it| self.grid.tile(it).lasts() == Lasts::Once)
        {
            spent.put(self.spent_bit(self.grid.index_of(cell)), 1);
        }
        Rest { tokens, count: self.packing.marbles, axis, spent }
    }

    #[inline(always)]
    fn tilt_both_ways(
        &self,
        key: Self::Key,
        entry: usize,
        moves: u32,
        rests: &mut Vec<(Self::Rest, Arrival)>,
    ) {
        let before = self.unpack(key);
        self.add_tilt::<0>(&before, (entry, moves), rests);
        self.add_tilt::<1>(&before, (entry, moves), rests);
    }

    #[inline(always)]
    fn arrange(&self, rest: &Self::Rest) -> (Self::Key, u16) {
        let slots = &self.tracks.axes[rest.axis].slots[..];
        let places = places_in_order(&rest.tokens, rest.count);
        let (mut key, mut distance, mut cups_needed, mut pressed) = (rest.spent, 0, 0, false);
        for (&place, &token) in places.iter().zip(&rest.tokens[..rest.count]) {
            let (slot, colour) =
                (&slots[usize::from(token >> COLOUR_BITS)], token & ((1 << COLOUR_BITS) - 1));
            let is_red = colour == Colour::Red as u16;
            distance = distance.max(select_unpredictable(is_red, slot.distance, 0));
            cups_needed += usize::from(is_red & slot.needs_cup);
            pressed |= slot.opens_doors;
            key.put(self.packing.place(place.into()), slot.lane * COLOURS + colour + 1);
        }
        key.put(AXIS, rest.axis as u16);
        key.put(PRESSED, pressed.into());
        let lacks_cups = cups_needed > 0
            && cups_needed + rest.spent.and(&self.cup_bits).count() > self.tracks.cups;
        (key, if lacks_cups { HOPELESS } else { distance })
    }

    fn hash(key: Self::Key) -> u64 {
        key.hash()
    }
}
