//! The arrangements that the search has reached, and how it reached each.

use super::GaveUp;
use super::pages::{Budget, Pages};
use crate::Direction;

/// How an arrangement was reached: the index of the one before it, and the tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link(u32);

impl Link {
    pub(crate) const START: Self = Self(u32::MAX);
    const MOST_ENTRIES: usize = 1 << 29;

    pub(crate) fn new(parent: usize, direction: Direction) -> Self {
        Self((parent as u32) << 2 | direction as u32)
    }
}

/// Keys in the order of arrival, with a flat hash index over them.
///
/// An index cell holds an entry's number plus one in its low bits, and spare bits of the hash
/// above, so a probe seldom reads a key in vain. Entries never move, so links stay valid, and the
/// index is rebuilt from the keys without the old and the new one being held at once.
#[derive(Debug)]
pub(super) struct Visited<K> {
    keys: Pages<K>,
    links: Pages<Link>,
    /// In one piece, since pages would slow every probe.
    index: Vec<u32>,
}

impl<K: Copy + Eq> Visited<K> {
    const FIRST_INDEX_CELLS: usize = 256;
    /// The index grows once this many cells in 16 are taken.
    const FULLEST: usize = 13;

    pub(crate) fn new() -> Self {
        Self { keys: Pages::default(), links: Pages::default(), index: Vec::new() }
    }

    pub(crate) fn len(&self) -> usize {
        self.keys.len()
    }

    pub(crate) fn clear(&mut self) {
        self.keys.clear();
        self.links.clear();
        self.index.clear();
    }

    pub(crate) fn bytes(&self) -> usize {
        self.keys.bytes() + self.links.bytes() + self.index.capacity() * size_of::<u32>()
    }

    /// Makes room in the index for `more` insertions.
    pub(crate) fn reserve(
        &mut self,
        more: usize,
        hash: impl Fn(K) -> u64,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let cells = ((self.keys.len() + more) * 16).div_ceil(Self::FULLEST);
        if cells <= self.index.len() {
            return Ok(());
        }
        if self.keys.len() + more > Link::MOST_ENTRIES {
            return Err(GaveUp::OutOfMemory);
        }
        budget.refill(&mut self.index, cells.next_power_of_two().max(Self::FIRST_INDEX_CELLS))?;
        let mask = self.index.len() - 1;
        let (index, mut number) = (&mut self.index[..], 0);
        self.keys.iter().for_each(|&key| {
            let (mut cell, tag) = home(hash(key), mask);
            while index[cell] != 0 {
                cell = (cell + 1) & mask;
            }
            number += 1;
            index[cell] = tag | number;
        });
        Ok(())
    }

    /// Reads the cell where `hash` would go. Doing so for a whole batch first lets the processor
    /// wait for all those cache lines at once.
    #[inline]
    pub(crate) fn touch(&self, hash: u64) -> u32 {
        self.index[home(hash, self.index.len() - 1).0]
    }

    /// Adds `key` unless it is there, and says whether it did. Room must have been reserved.
    #[inline(always)]
    pub(crate) fn insert(
        &mut self,
        key: K,
        hash: u64,
        link: Link,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let mask = self.index.len() - 1;
        let (mut cell, tag) = home(hash, mask);
        while self.index[cell] != 0 {
            let entry = (self.index[cell] ^ tag) as usize;
            if entry <= mask && self.keys[entry - 1] == key {
                return Ok(false);
            }
            cell = (cell + 1) & mask;
        }
        self.keys.push(key, budget)?;
        self.links.push(link, budget)?;
        self.index[cell] = tag | self.keys.len() as u32;
        Ok(true)
    }

    /// The tilts from the start through `last`.
    pub(crate) fn route(&self, last: Link) -> Vec<Direction> {
        let earlier =
            |link: &Link| Some(self.links[link.0 as usize >> 2]).filter(|&it| it != Link::START);
        let mut route: Vec<Direction> = std::iter::successors(Some(last), earlier)
            .map(|link| Direction::ALL[link.0 as usize & 3])
            .collect();
        route.reverse();
        route
    }
}

/// The first cell to try, and the bits that mark it.
#[inline]
fn home(hash: u64, mask: usize) -> (usize, u32) {
    ((hash >> 32) as usize & mask, hash as u32 & !(mask as u32))
}
