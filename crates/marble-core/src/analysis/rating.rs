//! How hard a board is for a person. Par alone is a poor guide, since a long corridor is easy.

use std::hint::select_unpredictable;

use super::graph::{Edge, Graph};
use crate::random::Random;
use crate::{Board, Direction, GaveUp, Solver};

/// The measures behind a board's difficulty. They may differ between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The fewest moves that win.
    pub par: u32,
    /// How many of [`Rating::WANDERER_RUNS`] games of 2 × par moves an aimless player wins. It takes
    /// any immediate win, never drops blue, avoids reversing, and prefers positions it has not seen.
    pub wanderer_wins: u32,
    /// The steps of the alphabetically first shortest route that also offer a tempting mistake: a
    /// tilt that is not optimal, does not reverse the last, drops no blue, and leads somewhere new.
    pub forks: u32,
}

impl Rating {
    /// The number of games that the wanderer plays.
    pub const WANDERER_RUNS: u32 = 200;

    /// From about 1 for a single tilt to about 10 for a hard board of par 30, to one decimal.
    pub fn difficulty(&self) -> f32 {
        let surprise =
            (f64::from(Self::WANDERER_RUNS + 1) / f64::from(self.wanderer_wins + 1)).log2();
        let exact =
            1.0 + 0.45 * surprise + 0.9 * f64::from(self.forks).sqrt() + 0.04 * f64::from(self.par);
        (exact * 10.0).round() as f32 / 10.0
    }

    /// Whether the wanderer wins at most 10 % and there are at least max(3, par / 3) forks.
    pub fn is_interesting(&self) -> bool {
        self.surplus_wins() == 0 && self.missing_forks() == 0
    }

    pub(crate) fn surplus_wins(&self) -> u32 {
        self.wanderer_wins.saturating_sub(Self::WANDERER_RUNS / 10)
    }

    pub(crate) fn missing_forks(&self) -> u32 {
        self.par.div_ceil(3).max(3).saturating_sub(self.forks)
    }
}

/// What the wanderer sees in a position.
#[derive(Clone, Copy, Default)]
struct Place {
    wins: bool,
    /// The directions that lead on, and where to.
    open: u32,
    next: [u32; 4],
}

impl Place {
    fn with(edges: [Edge; 4]) -> Self {
        let mut place = Self { wins: edges.contains(&Edge::Win), ..Self::default() };
        for (way, edge) in edges.into_iter().enumerate() {
            if let Edge::To(next) = edge {
                place.open |= 1 << way;
                place.next[way] = next;
            }
        }
        place
    }
}

impl Solver {
    /// Rates `board`. None if it cannot be won.
    pub fn rate(&mut self, board: &Board) -> Result<Option<Rating>, GaveUp> {
        let Some(route) = self.route_within(board, board.start(), u32::MAX)? else {
            return Ok(None);
        };
        let par = route.len() as u32;
        Ok(Some(Rating {
            par,
            wanderer_wins: self.wanderer_wins(board, par)?,
            forks: self.forks(board, route)?,
        }))
    }

    /// Sets of directions are bits, since each branch here would be a coin toss, and the generator
    /// spends most of its time in this loop.
    fn wanderer_wins(&self, board: &Board, par: u32) -> Result<u32, GaveUp> {
        let preferring =
            |set: u32, liked: u32| select_unpredictable(set & liked == 0, set, set & liked);
        let (mut graph, mut random) = (Graph::new(board, self)?, Random::new(0));
        let mut places: Vec<Option<Place>> = vec![None];
        let mut seen_in_run: Vec<u32> = vec![0];
        let mut wins = 0;
        for run in 1..=Rating::WANDERER_RUNS {
            let (mut at, mut reverse) = (0, 0);
            for _ in 0..2 * par {
                let place = match places[at] {
                    Some(place) => place,
                    None => {
                        let place = *places[at].insert(Place::with(graph.edges(at)?));
                        places.resize(graph.len(), None);
                        seen_in_run.resize(graph.len(), 0);
                        place
                    }
                };
                if place.wins || place.open == 0 {
                    wins += u32::from(place.wins);
                    break;
                }
                seen_in_run[at] = run;
                let is_new = |way: usize| seen_in_run[place.next[way] as usize] != run;
                let new = (0..4).map(|way| u32::from(is_new(way)) << way).sum();
                let mut choices = preferring(preferring(place.open, !reverse), new);
                let skipped = random.below(choices.count_ones() as usize);
                for passed in 0..3 {
                    choices &= choices - u32::from(passed < skipped);
                }
                let way = choices.trailing_zeros() as usize;
                (at, reverse) =
                    (place.next[way] as usize, 1 << Direction::ALL[way].opposite() as u32);
            }
        }
        Ok(wins)
    }

    /// `route` is any shortest one; it is exchanged for an alphabetically earlier one wherever that exists.
    fn forks(&mut self, board: &Board, mut route: Vec<Direction>) -> Result<u32, GaveUp> {
        let mut position = board.start().clone();
        let mut seen = vec![position.clone().anonymous()];
        let (mut forks, mut reverse) = (0, None);
        while let Some((&known, rest)) = route.split_first() {
            let (mut taken, mut onwards, mut is_fork) = (known, rest.to_vec(), false);
            for direction in Direction::ALL.into_iter().filter(|&direction| direction != known) {
                let after = board.tilt(&position, direction).position;
                if after.is_lost() || seen.contains(&after.clone().anonymous()) {
                    continue;
                }
                match self.route_within(board, &after, rest.len() as u32)? {
                    Some(other) if direction < taken => (taken, onwards) = (direction, other),
                    Some(_) => {}
                    None => is_fork |= Some(direction) != reverse,
                }
            }
            forks += u32::from(is_fork);
            position = board.tilt(&position, taken).position;
            seen.push(position.clone().anonymous());
            (route, reverse) = (onwards, Some(taken.opposite()));
        }
        Ok(forks)
    }
}
