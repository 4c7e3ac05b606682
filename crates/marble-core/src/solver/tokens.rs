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

/// One wide multiplication, folded, so that high and low bits both depend on the whole word.
pub(super) fn mix(word: u64) -> u64 {
    let product = u128::from(word ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
    (product >> 64) as u64 ^ product as u64
}
