//! How good a win is.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stars {
    /// The solver has not answered yet.
    Pending,
    /// The solver gave up, so there is no par to measure the win by.
    Unrated,
    Earned(u8),
}

impl Stars {
    /// The stars for a win in `moves` moves, once the solver has answered.
    pub fn of(moves: u32, par: Option<u32>) -> Self {
        par.map_or(Self::Unrated, |par| Self::Earned(stars(moves, par)))
    }
}

/// The stars on some levels. A win that cannot be rated counts in neither figure.
#[derive(Clone, Copy)]
pub struct Tally {
    /// The stars earned. None while any rating is pending.
    pub earned: Option<u32>,
    pub most: usize,
}

/// The most moves that earn two stars.
pub fn near_par(par: u32) -> u32 {
    par + (par / 4).max(2)
}

pub fn stars(moves: u32, par: u32) -> u8 {
    1 + u8::from(moves <= near_par(par)) + u8::from(moves <= par)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_win_without_a_par_is_not_rated() {
        use super::Stars;
        assert_eq!(
            [None, Some(5)].map(|par| Stars::of(9, par)),
            [Stars::Unrated, Stars::Earned(1)]
        );
    }

    #[test]
    fn two_stars_reach_two_moves_or_a_quarter_past_par() {
        assert_eq!([4, 5, 6, 7].map(|moves| super::stars(moves, 4)), [3, 2, 2, 1]);
        assert_eq!([22, 27, 28].map(|moves| super::stars(moves, 22)), [3, 2, 1]);
    }
}
