//! How hard a board is for a person. Par alone is a poor guide, since a long corridor is easy.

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

    fn wanderer_wins(&self, board: &Board, par: u32) -> Result<u32, GaveUp> {
        let (mut graph, mut random) = (Graph::new(board, self)?, Random::new(0));
        let mut seen_in_run: Vec<u32> = Vec::new();
        let mut wins = 0;
        for run in 1..=Rating::WANDERER_RUNS {
            let (mut at, mut reverse) = (0, None);
            for _ in 0..2 * par {
                let edges = graph.edges(at)?;
                if edges.contains(&Edge::Win) {
                    wins += 1;
                    break;
                }
                seen_in_run.resize(graph.len(), 0);
                seen_in_run[at] = run;
                let (mut choices, mut count, mut best) = ([(0, Direction::Up); 4], 0, (true, true));
                for (edge, direction) in edges.into_iter().zip(Direction::ALL) {
                    let Edge::To(next) = edge else { continue };
                    let dislike = (Some(direction) == reverse, seen_in_run[next as usize] == run);
                    if dislike < best {
                        (best, count) = (dislike, 0);
                    }
                    if dislike == best {
                        choices[count] = (next as usize, direction);
                        count += 1;
                    }
                }
                if count == 0 {
                    break;
                }
                let (next, direction) = random.pick(&choices[..count]);
                (at, reverse) = (next, Some(direction.opposite()));
            }
        }
        Ok(wins)
    }

    /// `route` is any shortest one; it is exchanged for an alphabetically earlier one wherever that exists.
    fn forks(&mut self, board: &Board, mut route: Vec<Direction>) -> Result<u32, GaveUp> {
        let mut position = board.start().clone();
        let mut seen = vec![board.grid().clone()];
        let (mut forks, mut reverse) = (0, None);
        while let Some((&known, rest)) = route.split_first() {
            let (mut taken, mut onwards, mut is_fork) = (known, rest.to_vec(), false);
            for direction in Direction::ALL.into_iter().filter(|&direction| direction != known) {
                let after = board.tilt(&position, direction).position;
                if after.is_lost() || seen.contains(&board.grid_at(&after)) {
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
            seen.push(board.grid_at(&position));
            (route, reverse) = (onwards, Some(taken.opposite()));
        }
        Ok(forks)
    }
}
