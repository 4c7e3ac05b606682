//! The lane search, for boards of walls, holes, reds and blues.

mod arrangement;
mod lanes;
mod successors;

use std::marker::PhantomData;

use super::search::{Bounds, Found, Outlook, Scratch, Space};
use super::tokens::Token;
use super::visited::Arrival;
use crate::{Grid, Position};
use arrangement::{Key, fits_one_word};
use lanes::Lanes;
use successors::{Rest, tilt_both_ways};

#[derive(Debug, Default)]
pub(super) struct LaneSearch {
    lanes: Lanes,
    scratch: Scratch,
}

impl LaneSearch {
    /// Runs the search on the narrowest key and arrays that the board allows.
    pub(crate) fn shortest_route(
        &mut self,
        grid: &Grid,
        position: &Position,
        bounds: Bounds,
    ) -> Found {
        self.lanes.survey(grid);
        match position.on_board().count() {
            ..=8 => self.sized::<8>(grid, position, bounds),
            9..=16 => self.sized::<16>(grid, position, bounds),
            17..=32 => self.sized::<32>(grid, position, bounds),
            _ => self.sized::<64>(grid, position, bounds),
        }
    }

    fn sized<const N: usize>(&mut self, grid: &Grid, position: &Position, bounds: Bounds) -> Found {
        let (lanes, marbles) = (&self.lanes, position.on_board().count());
        let blues = position.on_board().filter(|it| it.colour.must_stay()).count();
        if fits_one_word(lanes.most_lanes(), marbles) {
            let space =
                Arrangements::<N, u64> { lanes, grid, position, marbles, blues, key: PhantomData };
            self.scratch.shortest_route(&space, bounds)
        } else {
            let space = Arrangements::<N, [Token; N]> {
                lanes,
                grid,
                position,
                marbles,
                blues,
                key: PhantomData,
            };
            Scratch::default().shortest_route(&space, bounds)
        }
    }
}

struct Arrangements<'a, const N: usize, K> {
    lanes: &'a Lanes,
    grid: &'a Grid,
    position: &'a Position,
    marbles: usize,
    blues: usize,
    key: PhantomData<K>,
}

impl<const N: usize, K: Key<N>> Space for Arrangements<'_, N, K> {
    type Key = K;
    type Rest = Rest<N>;

    fn start(&self, axis: usize) -> Rest<N> {
        Rest::at(self.position, self.grid, self.lanes, axis)
    }

    #[inline(always)]
    fn tilt_both_ways(
        &self,
        key: K,
        entry: usize,
        moves: u32,
        rests: &mut Vec<(Rest<N>, Arrival)>,
    ) {
        tilt_both_ways(self.lanes, &key.unpack(self.marbles), entry, moves, rests);
    }

    #[inline(always)]
    fn arrange(&self, rest: &Rest<N>) -> (K, Outlook) {
        let (key, distance) = rest.arrange(self.lanes, self.marbles);
        (key, Outlook { distance, reds: (rest.count - self.blues) as u8 })
    }

    fn hash(key: K) -> u64 {
        key.hash()
    }
}
