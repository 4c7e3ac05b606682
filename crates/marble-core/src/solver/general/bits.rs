//! A row of bits that an arrangement is packed into.

use crate::solver::tokens::mix;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(crate) const CLEAR: Self = Self([0; WORDS]);

    /// The bits of `value`, from `at` on, are set.
    #[inline(always)]
    pub(crate) fn put(&mut self, at: usize, value: u16) {
        let (word, wide) = (at / 64 % WORDS, u128::from(value) << (at % 64));
        self.0[word] |= wide as u64;
        if word + 1 < WORDS {
            self.0[word + 1] |= (wide >> 64) as u64;
        }
    }

    #[inline(always)]
    pub(crate) fn get(&self, at: usize, width: usize) -> u16 {
        let word = at / 64 % WORDS;
        let above = self.0.get(word + 1).map_or(0, |&above| above << 1 << (63 - at % 64));
        (self.0[word] >> (at % 64) | above) as u16 & ((1 << width) - 1)
    }

    #[inline(always)]
    pub(crate) fn and(&self, mask: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & mask.0[word]))
    }

    pub(crate) fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(crate) fn hash(&self) -> u64 {
        self.0.iter().fold(0, |hash, word| mix(hash ^ word))
    }
}
