//! How hard a board is for a person. Par alone is a poor guide, since a long corridor is easy.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{Board, Direction, GaveUp, Position, Solver};

/// The most ways of wandering that a rating follows at once.
const WALKS: usize = 20_000;
/// Like `WALKS`, but for a quick first rating of a candidate board.
const WALKS_AT_A_GLANCE: usize = 60;

/// The measures behind a board's difficulty. They are the same for its turns and mirrors, and may
/// differ between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The fewest moves that win.
    pub par: u32,
    /// [`Rating::wanderer_chance`] as the nearest number of wins in [`Rating::WANDERER_RUNS`] games.
    pub wanderer_wins: u32,
    /// The steps of a shortest route that also offer a tempting mistake: a tilt that is not
    /// optimal, does not reverse the last, drops no blue, and leads somewhere new.
    pub forks: u32,
    /// The moves of that route that leave the red marbles a longer walk from the holes and cups.
    pub detours: u32,
    /// The wanderer's chance as the bits of an `f32`, since `f32` does not implement `Eq`.
    chance_bits: u32,
}

impl Rating {
    /// The number of games that [`Rating::wanderer_wins`] is counted in.
    pub const WANDERER_RUNS: u32 = 200;

    fn new(par: u32, chance: f64, forks: u32, detours: u32) -> Self {
        let wanderer_wins = (chance * f64::from(Self::WANDERER_RUNS)).round() as u32;
        Self { par, wanderer_wins, forks, detours, chance_bits: (chance as f32).to_bits() }
    }

    /// The chance that an aimless player wins within 2 × par moves. It takes any immediate win,
    /// never drops blue, avoids reversing, and prefers positions that it has not seen.
    pub fn wanderer_chance(&self) -> f32 {
        f32::from_bits(self.chance_bits)
    }

    /// From about 1 for a single tilt to about 10 for a hard board of par 30, to one decimal.
    pub fn difficulty(&self) -> f32 {
        // The wanderer never finds a way that needs a reversal, but on a short level a person soon does.
        let surprise = (-self.wanderer_chance().min(1.0).log2()).min(4.0 + 0.5 * self.par as f32);
        let [forks, detours] = [self.forks, self.detours].map(|count| (count as f32).sqrt());
        let exact = 1.0
            + 3.6 * (surprise / 6.0).ln_1p()
            + 0.7 * forks
            + 0.4 * detours
            + 0.04 * self.par as f32;
        (exact * 10.0).round() / 10.0
    }

    /// Whether the wanderer wins at most 10 % and there are at least max(3, par / 3) forks. At
    /// par 3, where it cannot do worse than one game in eight, it may win 15 %.
    pub fn is_interesting(&self) -> bool {
        self.surplus_wins() == 0 && self.missing_forks() == 0
    }

    pub(crate) fn surplus_wins(&self) -> u32 {
        let percent = if self.par == 3 { 15 } else { 10 };
        self.wanderer_wins.saturating_sub(Self::WANDERER_RUNS * percent / 100)
    }

    pub(crate) fn missing_forks(&self) -> u32 {
        self.par.div_ceil(3).max(3).saturating_sub(self.forks)
    }
}

/// How a board is rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Full,
    AtAGlance,
    /// See `sampled.rs`.
    Pinned,
}

impl Solver {
    /// Rates `board`. None if it cannot be won.
    pub fn rate(&mut self, board: &Board) -> Result<Option<Rating>, GaveUp> {
        self.rate_by(board, Method::Full)
    }

    pub(crate) fn rate_by(
        &mut self,
        board: &Board,
        method: Method,
    ) -> Result<Option<Rating>, GaveUp> {
        let upright =
            (method != Method::Pinned).then(|| Board::new(board.grid().canonical()).ok()).flatten();
        let board = upright.as_ref().unwrap_or(board);
        let Some(mut route) = self.route_within(board, board.start(), u32::MAX)? else {
            return Ok(None);
        };
        let par = route.len() as u32;
        let chance = match method {
            Method::Full => self.wanderer_chance(board, par, WALKS)?,
            Method::AtAGlance => self.wanderer_chance(board, par, WALKS_AT_A_GLANCE)?,
            Method::Pinned => {
                f64::from(self.sampled_wins(board, par)?) / f64::from(Rating::WANDERER_RUNS)
            }
        };
        let forks = self.forks(board, &mut route)?;
        Ok(Some(Rating::new(par, chance, forks, detours(board, &route))))
    }

    /// Counts the forks along `route`. It may be any shortest route, and is changed to the
    /// alphabetically first.
    fn forks(&mut self, board: &Board, route: &mut Vec<Direction>) -> Result<u32, GaveUp> {
        let mut position = board.start().clone();
        let mut seen = vec![position.clone().anonymous()];
        let (mut forks, mut reverse) = (0, None);
        for done in 0..route.len() {
            let (known, mut is_fork) = (route[done], false);
            for direction in Direction::ALL.into_iter().filter(|&direction| direction != known) {
                let after = board.tilt(&position, direction).position;
                if after.is_lost() || seen.contains(&after.clone().anonymous()) {
                    continue;
                }
                match self.route_within(board, &after, (route.len() - done - 1) as u32)? {
                    Some(other) if direction < route[done] => {
                        drop(route.splice(done.., [direction].into_iter().chain(other)))
                    }
                    Some(_) => {}
                    None => is_fork |= Some(direction) != reverse,
                }
            }
            forks += u32::from(is_fork);
            position = board.tilt(&position, route[done]).position;
            seen.push(position.clone().anonymous());
            reverse = Some(route[done].opposite());
        }
        Ok(forks)
    }
}

fn detours(board: &Board, route: &[Direction]) -> u32 {
    let walks = walks_to_a_goal(board);
    let in_all = |position: &Position| -> u32 {
        let reds = position.on_board().filter(|marble| marble.colour.must_fall());
        reds.map(|red| u32::from(walks[board.grid().index_of(red.cell)])).sum()
    };
    let after = board.tilts(board.start(), route).map(|outcome| in_all(&outcome.position));
    let lengths: Vec<u32> = [in_all(board.start())].into_iter().chain(after).collect();
    lengths.windows(2).filter(|pair| pair[1] > pair[0]).count() as u32
}

/// For each cell, the steps to the nearest hole or cup for one who could turn anywhere.
fn walks_to_a_goal(board: &Board) -> Vec<u16> {
    let grid = board.grid();
    let mut walks = vec![u16::MAX; grid.tiles().len()];
    let mut queue: VecDeque<_> =
        grid.cells().filter(|&cell| grid[cell].swallows()).map(|cell| (cell, 0)).collect();
    while let Some((cell, steps)) = queue.pop_front() {
        if walks[grid.index_of(cell)] == u16::MAX {
            walks[grid.index_of(cell)] = steps;
            let neighbours =
                Direction::ALL.map(|direction| board.ahead(cell, direction, |_, _| ()));
            queue.extend(
                neighbours
                    .into_iter()
                    .filter(|&it| grid.tile(it).bears_marbles())
                    .map(|it| (it, steps + 1)),
            );
        }
    }
    walks
}
