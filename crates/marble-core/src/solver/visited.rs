//! The arrangements that the search has reached, and how it reached each.

use super::GaveUp;
use crate::Direction;

/// How an arrangement was reached: the index of the one before it, and the tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link(u32);

impl Link {
    pub const START: Self = Self(u32::MAX);
    const MOST_ENTRIES: usize = 1 << 29;

    pub fn new(parent: usize, direction: Direction) -> Self {
        Self((parent as u32) << 2 | direction as u32)
    }
}

/// The bytes that a search may still allocate.
#[derive(Debug)]
pub(super) struct Budget(pub usize);

impl Budget {
    /// Makes room in `list` for `more` items. The system's refusal counts as running out too.
    #[inline]
    pub fn reserve<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<(), GaveUp> {
        if list.capacity() - list.len() >= more { Ok(()) } else { self.grow(list, more) }
    }

    #[cold]
    fn grow<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<(), GaveUp> {
        // By a quarter, not double, so that the budget is nearly all in use when it runs out.
        let wanted = list.len() + more.max(list.len() / 4).max(64);
        let cost = (wanted - list.capacity()) * size_of::<T>();
        self.0 = self.0.checked_sub(cost).ok_or(GaveUp::OutOfMemory)?;
        list.try_reserve_exact(wanted - list.len()).map_err(|_| GaveUp::OutOfMemory)
    }

    pub fn release<T>(&mut self, list: &mut Vec<T>) {
        self.0 = self.0.saturating_add(std::mem::take(list).capacity() * size_of::<T>());
    }
}

/// Keys in the order of arrival, with a flat hash index over them.
///
/// An index cell holds an entry's number plus one in its low bits, and spare bits of the hash
/// above, so a probe seldom reads a key in vain. Entries never move, so links stay valid, and the
/// index is rebuilt from the keys without the old and the new one being held at once.
#[derive(Debug)]
pub(super) struct Visited<K> {
    keys: Vec<K>,
    links: Vec<Link>,
    index: Vec<u32>,
}

impl<K: Copy + Eq> Visited<K> {
    const FIRST_INDEX_CELLS: usize = 256;

    pub fn new() -> Self {
        Self { keys: Vec::new(), links: Vec::new(), index: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn clear(&mut self) {
        self.keys.clear();
        self.links.clear();
        self.index.clear();
    }

    pub fn bytes(&self) -> usize {
        self.keys.capacity() * size_of::<K>() + (self.links.capacity() + self.index.capacity()) * 4
    }

    /// Makes room for `more` insertions.
    pub fn reserve(
        &mut self,
        more: usize,
        hash: impl Fn(K) -> u64,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        budget.reserve(&mut self.keys, more)?;
        budget.reserve(&mut self.links, more)?;
        let entries = self.keys.len() + more;
        if entries * 8 <= self.index.len() * 5 {
            return Ok(());
        }
        if entries > Link::MOST_ENTRIES {
            return Err(GaveUp::OutOfMemory);
        }
        let cells = (entries * 8).div_ceil(5).next_power_of_two().max(Self::FIRST_INDEX_CELLS);
        if self.index.capacity() < cells {
            budget.release(&mut self.index);
            budget.reserve(&mut self.index, cells)?;
        }
        self.index.clear();
        self.index.resize(cells, 0);
        for entry in 0..self.keys.len() {
            let (mut cell, tag) = self.home(hash(self.keys[entry]));
            while self.index[cell] != 0 {
                cell = (cell + 1) & (cells - 1);
            }
            self.index[cell] = tag | (entry as u32 + 1);
        }
        Ok(())
    }

    /// Reads the cell where `hash` would go. Doing so for a whole batch first lets the processor
    /// wait for all those cache lines at once.
    #[inline]
    pub fn touch(&self, hash: u64) -> u32 {
        self.index[self.home(hash).0]
    }

    /// Adds `key` unless it is there, and says whether it did. Room must have been reserved.
    #[inline]
    pub fn insert(&mut self, key: K, hash: u64, link: Link) -> bool {
        let mask = self.index.len() - 1;
        let (mut cell, tag) = self.home(hash);
        while self.index[cell] != 0 {
            let entry = (self.index[cell] ^ tag) as usize;
            if entry <= mask && self.keys[entry - 1] == key {
                return false;
            }
            cell = (cell + 1) & mask;
        }
        self.keys.push(key);
        self.links.push(link);
        self.index[cell] = tag | self.keys.len() as u32;
        true
    }

    /// The tilts from the start through `last`.
    pub fn route(&self, last: Link) -> Vec<Direction> {
        let earlier =
            |link: &Link| Some(self.links[link.0 as usize >> 2]).filter(|&it| it != Link::START);
        let mut route: Vec<Direction> = std::iter::successors(Some(last), earlier)
            .map(|link| Direction::ALL[link.0 as usize & 3])
            .collect();
        route.reverse();
        route
    }

    #[inline]
    fn home(&self, hash: u64) -> (usize, u32) {
        let mask = self.index.len() - 1;
        ((hash >> 32) as usize & mask, hash as u32 & !(mask as u32))
    }
}
