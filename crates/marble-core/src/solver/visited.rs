//! The arrangements that the search has reached, and how it reached each.

use std::hint::black_box;

use super::GaveUp;
use super::pages::{Budget, Pages};
use crate::Direction;

/// Arrangements looked up together, so that their cache misses overlap.
pub(super) const BATCH: usize = 64;

/// How an arrangement was reached, and in how many moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub link: Link,
    pub moves: u32,
}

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

const CELLS: usize = 8;

/// Cells of the index, filled from the first. One holds an entry's number plus one in its low
/// bits, and spare bits of the hash above, so a probe seldom reads a key in vain.
///
/// All are looked at together, since a loop that ends at a match would be mispredicted.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Bucket([u32; CELLS]);

impl Bucket {
    /// Stores `cell` in the first free place. Returns false if the bucket is full.
    #[inline(always)]
    fn take(&mut self, cell: u32) -> bool {
        let filled: u32 = self.0.iter().map(|&it| u32::from(it != 0)).sum();
        self.0.get_mut(filled as usize).map(|free| *free = cell).is_some()
    }

    /// The number in the cell that has this tag, 0 if none has, or any number if several have.
    #[inline(always)]
    fn tagged(&self, tag: u32, numbers: u32) -> u32 {
        let number = |cell: u32| if cell & !numbers == tag { cell } else { 0 };
        self.0.iter().fold(0, |all, &cell| all | number(cell)) & numbers
    }
}

/// Keys in the order of arrival, with a flat hash index over them.
///
/// Entries never move, so links stay valid, and the index is rebuilt from the keys without the old
/// and the new one being held at once.
#[derive(Debug)]
pub(super) struct Visited<K> {
    keys: Pages<K>,
    links: Pages<Link>,
    /// The hash index. It is one allocation, since pages would slow every probe.
    index: Vec<Bucket>,
}

impl<K: Copy + Eq> Visited<K> {
    const FIRST_BUCKETS: usize = 32;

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
        self.keys.bytes() + self.links.bytes() + self.index.capacity() * size_of::<Bucket>()
    }

    /// Adds those of up to [`BATCH`] keys that are new, and puts them in `fresh` with their moves.
    ///
    /// Most are known. They are sifted out first, in loops without branches, so that the processor
    /// waits for all their cache lines at once.
    #[inline(never)]
    pub(crate) fn add_all(
        &mut self,
        batch: &[(K, Arrival)],
        hash: impl Fn(K) -> u64 + Copy,
        fresh: &mut Vec<(K, u32)>,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        self.reserve(batch.len(), hash, budget)?;
        let (mut homes, mut suspects) = ([(0, 0); BATCH], [0; BATCH]);
        for ((&(key, _), home), suspect) in batch.iter().zip(&mut homes).zip(&mut suspects) {
            *home = self.home(hash(key));
            *suspect = self.index[home.0].tagged(home.1, self.numbers());
        }
        let mut is_unknown = [false; BATCH];
        for ((&(key, _), &suspect), is_unknown) in batch.iter().zip(&suspects).zip(&mut is_unknown)
        {
            let entry = (suspect.wrapping_sub(1) as usize).min(self.len().wrapping_sub(1));
            *is_unknown = self.keys.get(entry) != Some(&key);
        }
        let (mut unknown, mut count) = ([0; BATCH], 0);
        for (place, &is_unknown) in is_unknown[..batch.len()].iter().enumerate() {
            unknown[count % BATCH] = place as u8;
            count += usize::from(is_unknown);
        }
        for place in unknown[..count].iter().map(|&it| usize::from(it)) {
            let (key, Arrival { link, moves }) = batch[place];
            if self.insert(key, homes[place]) {
                self.keys.push(key, budget)?;
                self.links.push(link, budget)?;
                fresh.push((key, moves));
            }
        }
        Ok(())
    }

    /// Makes room in the index for `more` insertions.
    fn reserve(
        &mut self,
        more: usize,
        hash: impl Fn(K) -> u64,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let buckets = ((self.len() + more) * 16).div_ceil(Self::FULLEST * CELLS);
        if buckets <= self.index.len() {
            return Ok(());
        }
        if self.len() + more > Link::MOST_ENTRIES {
            return Err(GaveUp::OutOfMemory);
        }
        budget.refill(&mut self.index, buckets.next_power_of_two().max(Self::FIRST_BUCKETS))?;
        let mut homes = [(0, 0); BATCH];
        let mut first = 0;
        while first < self.len() {
            let keys = self.keys.page_from(first);
            let homes = &mut homes[..BATCH.min(keys.len())];
            for (home, &key) in homes.iter_mut().zip(keys) {
                *home = self.home(hash(key));
            }
            // Read once beforehand, so that the cache misses overlap.
            black_box(homes.iter().fold(0, |all, &(bucket, _)| all ^ self.index[bucket].0[0]));
            for (&(mut bucket, tag), number) in homes.iter().zip(first as u32 + 1..) {
                while !self.index[bucket].take(tag | number) {
                    bucket = self.after(bucket);
                }
            }
            first += homes.len();
        }
        Ok(())
    }

    /// Gives `key` a cell as the next entry, unless it has one, and says whether it did.
    #[inline(always)]
    fn insert(&mut self, key: K, (mut bucket, tag): (usize, u32)) -> bool {
        let (numbers, number) = (self.numbers(), self.len() as u32 + 1);
        loop {
            let cells = &mut self.index[bucket];
            let holds_key = |&cell: &u32| {
                (1..=numbers).contains(&(cell ^ tag)) && self.keys[(cell ^ tag) as usize - 1] == key
            };
            if cells.tagged(tag, numbers) != 0 && cells.0.iter().any(holds_key) {
                return false;
            }
            if cells.take(tag | number) {
                return true;
            }
            bucket = self.after(bucket);
        }
    }

    /// The bits of a cell that hold its number.
    #[inline(always)]
    fn numbers(&self) -> u32 {
        (self.index.len() * CELLS - 1) as u32
    }

    /// The first bucket to try, and the tag.
    #[inline(always)]
    fn home(&self, hash: u64) -> (usize, u32) {
        ((hash >> 32) as usize & (self.index.len() - 1), hash as u32 & !self.numbers())
    }

    #[inline(always)]
    fn after(&self, bucket: usize) -> usize {
        (bucket + 1) & (self.index.len() - 1)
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
