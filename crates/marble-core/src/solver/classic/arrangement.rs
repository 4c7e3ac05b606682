//! What the search remembers of a position, and its packed forms.
//!
//! The next tilt along an axis depends only on which lane each marble is in and on the order of
//! colours within each lane. Keeping just that lets one entry stand for both tilts along the axis
//! and for every position that differs only by sliding.

use crate::solver::tokens::{ABSENT, Token, mix};

/// The marbles as lane tokens along one axis, in the order of their slots. A blue's lowest bit is set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrangement<const N: usize> {
    pub axis: usize,
    pub count: usize,
    pub tokens: [Token; N],
}

/// An [`Arrangement`] of up to `N` marbles, small enough to keep by the million.
pub(super) trait Key<const N: usize>: Copy + Eq {
    /// Packs each marble's place in the order and its lane token, given in any order. `marbles` is the number
    /// of marbles that the search began with.
    fn pack(axis: usize, placed: impl Iterator<Item = (u16, Token)>, marbles: usize) -> Self;
    fn unpack(self, marbles: usize) -> Arrangement<N>;
    fn hash(self) -> u64;
}

pub(super) fn fits_one_word(lanes: usize, marbles: usize) -> bool {
    lanes + 2 * marbles <= u64::BITS as usize
}

/// From the lowest bit: the axis, a colour for each marble, then the lanes in unary. Lanes come
/// sorted, so marble `i` in lane `l` can own bit `l + i`, at about half the cost of listing them.
impl<const N: usize> Key<N> for u64 {
    #[inline(always)]
    fn pack(axis: usize, placed: impl Iterator<Item = (u16, Token)>, marbles: usize) -> Self {
        let (mut colours, mut lanes) = (0, 0);
        for (place, token) in placed {
            colours |= u64::from(token & 1) << place;
            lanes |= 1 << ((token >> 1) + place);
        }
        (lanes << marbles | colours) << 1 | axis as u64
    }

    #[inline(always)]
    fn unpack(self, marbles: usize) -> Arrangement<N> {
        let (mut tokens, mut count) = ([ABSENT; N], 0);
        let (colours, mut lanes) = (self >> 1, self >> 1 >> marbles);
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize - count;
            tokens[count] = (lane << 1) as Token | (colours >> count & 1) as Token;
            lanes &= lanes - 1;
            count += 1;
        }
        Arrangement { axis: (self & 1) as usize, count, tokens }
    }

    fn hash(self) -> u64 {
        mix(self)
    }
}

/// The tokens themselves, with the axis in the spare top bit of the first.
impl<const N: usize> Key<N> for [Token; N] {
    fn pack(axis: usize, placed: impl Iterator<Item = (u16, Token)>, _: usize) -> Self {
        let mut key = [ABSENT; N];
        placed.for_each(|(place, token)| key[usize::from(place) % N] = token);
        key[0] |= (axis as Token) << 15;
        key
    }

    fn unpack(self, _: usize) -> Arrangement<N> {
        let mut tokens = self;
        tokens[0] &= ABSENT;
        let count = tokens.iter().filter(|&&token| token != ABSENT).count();
        Arrangement { axis: usize::from(self[0] >> 15), count, tokens }
    }

    fn hash(self) -> u64 {
        let word = |four: &[Token]| four.iter().fold(0, |word, &it| word << 16 | u64::from(it));
        self.chunks(4).fold(0, |hash, four| mix(hash ^ word(four)))
    }
}
