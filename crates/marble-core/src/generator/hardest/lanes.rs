//! The lanes of a layout, and the nodes that both searches go by.
//!
//! As in the solver, a node is an axis with each marble's lane along it, and their order if they
//! share one. That is a few hundred nodes where there are thousands of placings.

use super::bit_board::{BitBoard, EACH_ROW, after, before};

/// Eight lines of eight cells have no more lanes, so a `u32` holds a set of them.
pub(super) const LANES: usize = 32;

/// The axis, whether red is first in a shared lane, red's lane and blue's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Node(u16);

impl Node {
    pub(crate) const COUNT: usize = 1 << 12;

    pub(crate) fn new(axis: usize, red_is_first: bool, red: usize, blue: usize) -> Self {
        Self((axis << 11 | usize::from(red_is_first) << 10 | red << 5 | blue) as u16)
    }

    pub(crate) fn parts(self) -> (usize, bool, usize, usize) {
        let bits = self.index();
        (bits >> 11, bits >> 10 & 1 == 1, bits >> 5 & 31, bits & 31)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }
}

pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// A layout turned so that one axis runs along its rows.
pub(super) struct Axis {
    pub floor: u64,
    /// The first cell of each lane, and the last.
    pub ends: [u64; 2],
    /// The cells from which a marble drops on a tilt to either end.
    pub brinks: [u64; 2],
    lane_of_cell: [u8; 64],
}

impl Axis {
    /// From the cell at either end of a lane to the next, modulo 64.
    pub(crate) const INWARDS: [usize; 2] = [1, 63];

    pub(crate) fn both(layout: BitBoard) -> [Self; 2] {
        [Self::along_rows(layout), Self::along_rows(layout.transposed())]
    }

    /// Counts the lanes begun a row at a time: multiplying sums each byte with those below it.
    fn along_rows(BitBoard { floor, hole }: BitBoard) -> Self {
        let ends = [floor & !after(floor), floor & !before(floor)];
        let (mut lane_of_cell, mut last_lane) = ([0; 64], LANES as u64 - 1);
        for (row, firsts) in lane_of_cell.chunks_exact_mut(8).zip(ends[0].to_le_bytes()) {
            let spread = (u64::from(firsts) * EACH_ROW) & 0x8040_2010_0804_0201;
            let begins = (spread + 0x7F * EACH_ROW) >> 7 & EACH_ROW;
            let lanes = (begins + last_lane).wrapping_mul(EACH_ROW);
            row.copy_from_slice(&lanes.to_le_bytes());
            last_lane = lanes >> 56;
        }
        Self { floor, ends, brinks: [after(hole), before(hole)], lane_of_cell }
    }

    pub(crate) fn lane(&self, cell: usize) -> usize {
        usize::from(self.lane_of_cell[cell % 64]) % LANES
    }

    pub(crate) fn cells(&self, lane: usize) -> impl Iterator<Item = usize> + Clone {
        let [first, last] = self.ends.map(|ends| members(ends).nth(lane));
        first.zip(last).into_iter().flat_map(|(first, last)| first..=last)
    }

    /// The lane through a cell that is numbered as on the other axis.
    pub(crate) fn crossing(&self, cell: usize) -> usize {
        self.lane((cell % 64) >> 3 | cell << 3)
    }
}

/// A queue with a branchless push. Whether an item is new is unpredictable, so every item is written, and
/// only a new one is counted.
#[derive(Debug)]
pub(super) struct Queue<T> {
    items: Box<[T; Node::COUNT]>,
    pub len: usize,
}

impl<T: Copy + Default> Default for Queue<T> {
    fn default() -> Self {
        Self { items: Box::new([T::default(); Node::COUNT]), len: 0 }
    }
}

impl<T: Copy> Queue<T> {
    #[inline(always)]
    pub(crate) fn push_if(&mut self, is_new: bool, item: T) {
        self.items[self.len % Node::COUNT] = item;
        self.len += usize::from(is_new);
    }

    pub(crate) fn get(&self, index: usize) -> T {
        self.items[index % Node::COUNT]
    }
}
