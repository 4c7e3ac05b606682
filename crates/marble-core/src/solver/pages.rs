//! Lists that grow by pages, within a budget.
//!
//! A list in one piece moves as it grows, and the holes that it leaves take the process well over
//! the budget. Pages never move, and the next one fits where the last was freed.

use std::hint::select_unpredictable;
use std::ops::Index;

use super::GaveUp;

const MOST_PAGE_BYTES: usize = 1 << 16;

/// The bytes that a search may still allocate.
#[derive(Debug)]
pub(super) struct Budget(pub usize);

impl Budget {
    /// Resets `table` to `count` default items. The old allocation is freed before a larger one is made.
    pub(crate) fn refill<T: Copy + Default>(
        &mut self,
        table: &mut Vec<T>,
        count: usize,
    ) -> Result<(), GaveUp> {
        table.clear();
        if table.capacity() < count {
            self.0 = self.0.saturating_add(std::mem::take(table).capacity() * size_of::<T>());
            self.widen(table, count)?;
        }
        table.resize(count, T::default());
        Ok(())
    }

    /// Gives `page` room for `items` in all. The system's refusal counts as running out too.
    fn widen<T>(&mut self, page: &mut Vec<T>, items: usize) -> Result<(), GaveUp> {
        let cost = items.saturating_sub(page.capacity()) * size_of::<T>();
        self.0 = self.0.checked_sub(cost).ok_or(GaveUp::OutOfMemory)?;
        page.try_reserve_exact(items - page.len()).map_err(|_| GaveUp::OutOfMemory)
    }
}

#[derive(Debug)]
pub(super) struct Pages<T> {
    full: Vec<Vec<T>>,
    last: Vec<T>,
}

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self { full: Vec::new(), last: Vec::new() }
    }
}

impl<T: Copy> Pages<T> {
    const PAGE: usize = 1 << (MOST_PAGE_BYTES / size_of::<T>()).ilog2();

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.full.len() * Self::PAGE + self.last.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn bytes(&self) -> usize {
        (self.full.len() * Self::PAGE + self.last.capacity()) * size_of::<T>()
    }

    /// The item at `place`. This is branchless, since accesses are random and a branch would be mispredicted.
    #[inline(always)]
    pub(crate) fn get(&self, place: usize) -> Option<&T> {
        let page = self.full.get(place / Self::PAGE);
        select_unpredictable(page.is_some(), page, Some(&self.last))?.get(place % Self::PAGE)
    }

    /// The items from `place` to the end of their page.
    pub(crate) fn page_from(&self, place: usize) -> &[T] {
        &self.full.get(place / Self::PAGE).unwrap_or(&self.last)[place % Self::PAGE..]
    }

    /// Empties the list, but keeps one page for reuse.
    pub(crate) fn clear(&mut self) {
        self.full.clear();
        self.last.clear();
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, item: T, budget: &mut Budget) -> Result<(), GaveUp> {
        if self.last.len() == self.last.capacity() {
            self.make_room(budget)?;
        }
        self.last.push(item);
        Ok(())
    }

    /// Grows the last page or starts a new one. The first page starts small, since most searches are small.
    #[cold]
    fn make_room(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        if self.last.len() == Self::PAGE {
            self.full.push(std::mem::take(&mut self.last));
        }
        let items = if self.full.is_empty() { (2 * self.last.len()).max(64) } else { Self::PAGE };
        budget.widen(&mut self.last, items.min(Self::PAGE))
    }

    /// Takes off the newest items: `most`, or what is left of their page.
    #[inline]
    pub(crate) fn pop_some(&mut self, most: usize, budget: &mut Budget) -> std::vec::Drain<'_, T> {
        if self.last.is_empty()
            && let Some(page) = self.full.pop()
        {
            let freed = std::mem::replace(&mut self.last, page).capacity() * size_of::<T>();
            budget.0 = budget.0.saturating_add(freed);
        }
        self.last.drain(self.last.len().saturating_sub(most)..)
    }
}

impl<T: Copy> Index<usize> for Pages<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, place: usize) -> &T {
        &self.page_from(place)[0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_keep_their_places_over_many_pages_and_the_budget_counts_them() {
        let (mut list, mut budget) = (Pages::default(), Budget(4 * MOST_PAGE_BYTES));
        let fitted = (0_u64..).take_while(|&item| list.push(item, &mut budget).is_ok()).count();
        assert_eq!((fitted, list.bytes(), budget.0), (32_768, 4 * MOST_PAGE_BYTES, 0));
        assert!((0..fitted).all(|place| list[place] == place as u64));
        let mut popped = Vec::new();
        while !list.is_empty() {
            popped.extend(list.pop_some(100, &mut budget).rev());
        }
        assert!(popped.into_iter().eq((0..fitted as u64).rev()));
        assert_eq!(budget.0, 3 * MOST_PAGE_BYTES);
    }
}
