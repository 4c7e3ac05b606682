//! A row of bits that an arrangement is packed into.

use crate::solver::tokens::mix;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(crate) const CLEAR: Self = Self([0; WORDS]);

    /// ORs `value` into the bits from `at` on.
    #[inline(always)]
    pub(crate) fn put(&mut self, at: usize, value: u16) {
        // With two words, a fixed `word` lets them stay in registers.
        let word = if WORDS > 2 { at / 64 } else { 0 };
        if WORDS == 1 {
            self.0[0] |= u64::from(value) << (at % 64);
            return;
        }
        let wide = u128::from(value) << ((at - 64 * word) % 128);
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

    /// The `count` values that stand side by side from `at` on, with nothing after them.
    #[inline(always)]
    pub(crate) fn row<const N: usize>(&self, at: usize, width: usize, count: usize) -> [u16; N] {
        let mut rest = self.0[0] >> (at % 64);
        std::array::from_fn(|place| match WORDS {
            1 => {
                let value = rest & ((1 << width) - 1);
                rest >>= width;
                value as u16
            }
            _ if place < count => self.get(at + place * width, width),
            _ => 0,
        })
    }

    #[inline(always)]
    pub(crate) fn and(&self, mask: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & mask.0[word]))
    }

    pub(crate) fn first_word(&self) -> u64 {
        self.0[0]
    }

    pub(crate) fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(crate) fn hash(&self) -> u64 {
        self.0.iter().fold(0, |hash, word| mix(hash ^ word))
    }
}
