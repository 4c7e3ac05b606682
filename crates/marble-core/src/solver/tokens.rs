//! Marbles as small numbers, which both solvers put in order and hash.

/// A lane or a slot in the high bits, and a colour in the low.
pub(super) type Token = u16;

/// Fills the unused places of a token array. It sorts last, as a signed number too.
pub(super) const ABSENT: Token = i16::MAX as Token;

/// Where each of the first `count` tokens stands once they are sorted. They must all differ.
///
/// Counting the smaller tokens for each is quadratic, but has no branches and runs in vector
/// registers, which beats sorting so few. Inlined, the compiler takes the vectors apart.
#[inline(never)]
pub(super) fn places_in_order<const N: usize>(tokens: &[Token; N], count: usize) -> [u16; N] {
    let mut places = [0_u16; N];
    for &smaller in &tokens[..count] {
        // Keeps the compiler from vectorising this outer loop in place of the inner one. As a whole
        // word, since a wider read of a narrow write stalls.
        let smaller = std::hint::black_box(usize::from(smaller)) as i16;
        for (place, &token) in places.iter_mut().zip(tokens) {
            *place += u16::from(smaller < token as i16);
        }
    }
    places
}

/// The tokens all differ, but for those that are [`ABSENT`], as all from `count` on are.
///
/// They come widened, or two would be read at once, which stalls just after they were written.
#[inline(always)]
pub(super) fn sorted<const N: usize>(mut tokens: [u32; N], count: usize) -> [u32; N] {
    if N > 8 {
        let places = places_in_order(&tokens.map(|it| it as Token), count);
        let mut sorted = [ABSENT.into(); N];
        (0..count).for_each(|it| sorted[usize::from(places[it]) % N] = tokens[it]);
        return sorted;
    }
    // Batcher's network, which holds for fewer places too. As a loop it would not stay in registers.
    macro_rules! exchange {
        ($($low:literal $high:literal),*) => {$(
            if $high < N {
                let (one, other) = (tokens[$low % N], tokens[$high % N]);
                (tokens[$low % N], tokens[$high % N]) = (one.min(other), one.max(other));
            }
        )*};
    }
    exchange!(0 1, 2 3, 4 5, 6 7, 0 2, 1 3, 4 6, 5 7, 1 2, 5 6, 0 4, 1 5, 2 6, 3 7, 2 4, 3 5, 1 2, 3 4, 5 6);
    tokens
}

/// One wide multiplication, folded, so that high and low bits both depend on the whole word.
pub(super) fn mix(word: u64) -> u64 {
    let product = u128::from(word ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
    (product >> 64) as u64 ^ product as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A network that sorts every row of two values sorts every row.
    fn sorts<const N: usize>() -> bool {
        (0..1 << N)
            .all(|ones: u32| sorted::<N>(std::array::from_fn(|it| ones >> it & 1), N).is_sorted())
    }

    #[test]
    fn the_network_sorts_at_each_size() {
        assert_eq!([sorts::<4>(), sorts::<6>(), sorts::<8>()], [true; 3]);
    }
}
