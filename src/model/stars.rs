//! How good a win is.

/// The most moves that earn two stars.
pub fn near_par(par: u32) -> u32 {
    par + (par / 4).max(2)
}

/// One star where par is not known.
pub fn stars(moves: u32, par: Option<u32>) -> u8 {
    match par {
        Some(par) if moves <= par => 3,
        Some(par) if moves <= near_par(par) => 2,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn two_stars_reach_two_moves_or_a_quarter_past_par() {
        assert_eq!([4, 5, 6, 7].map(|moves| super::stars(moves, Some(4))), [3, 2, 2, 1]);
        assert_eq!([22, 27, 28].map(|moves| super::stars(moves, Some(22))), [3, 2, 1]);
    }
}
