//! Changing a board until it needs every piece and event asked for, and has its par.
//!
//! Each piece must defeat two stand-ins, and a climb soon sticks with one or two left. So a demand
//! that stays unmet weighs more and more, until it is worth giving up others for.

use super::{Climb, GenerateError, Generator};
use crate::analysis::Proofs;
use crate::{Board, Grid, MarbleEvent, Piece, Tile};

/// Changes without a gain, after which the unmet demands weigh more.
const STUCK: usize = 150;
/// Times that this may happen before the climb starts again elsewhere.
const MOST_TIMES_STUCK: usize = 400;

#[derive(Clone, Copy)]
enum Demand {
    Par,
    NoWinWith(Piece, Tile),
    NoWinWithout(MarbleEvent),
}

struct Weighed {
    demand: Demand,
    weight: u32,
    shortfall: u32,
}

impl Generator {
    /// Changes `grid` until it meets every demand. None if the climb ran out of patience or effort.
    pub(super) fn make_needy(
        &mut self,
        climb: &mut Climb,
        mut grid: Grid,
    ) -> Result<Option<Grid>, GenerateError> {
        let defeats = self
            .request
            .needed
            .iter()
            .flat_map(|&piece| piece.stand_ins().map(|it| Demand::NoWinWith(piece, it)));
        let mut demands: Vec<Weighed> = [Demand::Par]
            .into_iter()
            .chain(defeats)
            .chain(self.request.idea.iter().copied().map(Demand::NoWinWithout))
            .map(|demand| Weighed { demand, weight: 1, shortfall: 1000 })
            .collect();
        let (mut since_gain, mut times_stuck) = (0, 0);
        while times_stuck < MOST_TIMES_STUCK && !climb.is_done() {
            self.control.advance(1).map_err(|_| GenerateError::Cancelled)?;
            let cost: u32 = demands.iter().map(|it| it.weight * it.shortfall).sum();
            if cost == 0 {
                return Ok(Some(grid));
            }
            let mut changed = grid.clone();
            climb.cells_looked_at += 10;
            since_gain += 1;
            if self.mutate(&mut changed, climb)
                && let Some(shortfalls) = self.shortfalls(climb, &changed, &mut demands, cost)
            {
                demands
                    .iter_mut()
                    .zip(shortfalls)
                    .for_each(|(it, shortfall)| it.shortfall = shortfall);
                if demands.iter().map(|it| it.weight * it.shortfall).sum::<u32>() < cost {
                    since_gain = 0;
                }
                grid = changed;
            }
            if since_gain > STUCK {
                (since_gain, times_stuck) = (0, times_stuck + 1);
                demands.iter_mut().filter(|it| it.shortfall > 0).for_each(|it| it.weight += 1);
            }
        }
        Ok(None)
    }

    /// The shortfall of each demand, or None if their weighted sum exceeds `most`. The demand that exceeded
    /// it is checked first next time, since most changes fail in the same way.
    fn shortfalls(
        &self,
        climb: &mut Climb,
        grid: &Grid,
        demands: &mut [Weighed],
        most: u32,
    ) -> Option<Vec<u32>> {
        let (board, par) = climb.solved(grid)?;
        let (mut shortfalls, mut cost) = (Vec::with_capacity(demands.len()), 0_u32);
        for index in 0..demands.len() {
            let shortfall = match demands[index].demand {
                Demand::Par => {
                    par.abs_diff(par.clamp(*self.request.par.start(), *self.request.par.end()))
                }
                // A piece that shortens the way is nearer to being needed than one that does nothing.
                Demand::NoWinWith(piece, stand_in) => climb
                    .par_with(&board, piece, stand_in)?
                    .map_or(0, |other| if other > par { 2 } else { 3 }),
                Demand::NoWinWithout(event) => climb.shortfall_of(&board, event, par)?,
            };
            // The par asked for may be any number, and so may the shortfall.
            cost = cost.saturating_add(demands[index].weight.saturating_mul(shortfall));
            if cost > most {
                demands[..=index].rotate_right(1);
                return None;
            }
            shortfalls.push(shortfall);
        }
        Some(shortfalls)
    }

    pub(super) fn needs_its_pieces(&self, climb: &mut Climb, board: &Board) -> bool {
        let is_needed = |&piece: &Piece| {
            piece.stand_ins().iter().all(|&it| climb.par_with(board, piece, it) == Some(None))
        };
        self.request.needed.iter().all(is_needed)
            && self.request.idea.iter().all(|&event| climb.shortfall_of(board, event, 0) == Some(0))
    }
}

impl Climb {
    /// How far `event` is from being needed. None if the solver gave up.
    fn shortfall_of(&mut self, board: &Board, event: MarbleEvent, par: u32) -> Option<u32> {
        self.cells_looked_at += 10 * board.grid().tiles().len() as u64;
        let mut proofs = Proofs::new(board, board.start(), &self.solver).ok()?;
        Some(match proofs.win_without(event, u32::MAX).ok()? {
            None => 0,
            Some(other) if other.len() as u32 > par => 2,
            Some(_) if proofs.can_happen(event).ok()? => 3,
            Some(_) => 4,
        })
    }

    /// Par with `piece` replaced by `stand_in`, or `Some(None)` if there is then no win. None
    /// if the solver gave up.
    fn par_with(&mut self, board: &Board, piece: Piece, stand_in: Tile) -> Option<Option<u32>> {
        self.cells_looked_at += board.grid().tiles().len() as u64;
        self.solver.par_with_stand_in(board, piece, stand_in).ok()
    }
}
