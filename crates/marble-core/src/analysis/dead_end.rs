//! Why a position cannot be won. Each reason is proved.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Colour, Direction, GaveUp, Marble, Position, Solver, Stop, Tile};

/// With more positions than this ahead, nothing is said about where a marble can go.
const MOST_POSITIONS: usize = 20_000;

/// A `marble` is the index of a red one in the [`Position`], and its `reach` is every cell that it
/// can still be on or roll over, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum DeadEnd {
    /// There is no hole, and fewer empty cups than reds.
    NoCupLeft,
    /// It could be won if the glass at this cell were whole, or the cup there empty.
    WasNeeded(Cell),
    /// It could be won if blue were allowed to fall.
    BlueWouldFall,
    /// `marble` can never get past the arrow or door at `barrier`, and it could be won without that.
    ShutOut { marble: usize, reach: Vec<Cell>, barrier: Cell },
    /// `marble` can roll across a way into a hole or cup, at `crossings`, but never go in.
    NothingStops { marble: usize, reach: Vec<Cell>, crossings: Vec<Cell> },
    /// `marble` can never even cross a way in.
    Confined { marble: usize, reach: Vec<Cell> },
}

/// What one marble does in all that can still happen.
#[derive(Clone, Default)]
struct Future {
    reach: BTreeSet<Cell>,
    /// The arrows and doors that stop it.
    barriers: BTreeSet<Cell>,
    falls: bool,
}

impl Solver {
    /// None if `position` can be won, whatever the move limit, or no reason can be proved.
    pub fn why_dead(
        &mut self,
        board: &Board,
        position: &Position,
    ) -> Result<Option<DeadEnd>, GaveUp> {
        if position.is_lost() || self.par_from(board, position)?.is_some() {
            return Ok(None);
        }
        let grid = board.grid();
        let goals =
            || grid.cells().filter(|&cell| grid[cell].swallows() && !position.is_spent(cell));
        let reds = position.on_board().filter(|it| it.colour.must_fall()).count();
        if goals().all(|cell| grid[cell].keeps_its_marble()) && goals().count() < reds {
            return Ok(Some(DeadEnd::NoCupLeft));
        }
        for &cell in position.spent().iter().filter(|&&cell| position.marble_on(cell).is_none()) {
            let others = position.spent().iter().copied().filter(|&other| other != cell);
            let put_back = Position::from((position.marbles.clone(), others.collect()));
            if self.par_from(board, &put_back)?.is_some() {
                return Ok(Some(DeadEnd::WasNeeded(cell)));
            }
        }
        let mut lenient = position.clone();
        lenient
            .marbles
            .iter_mut()
            .filter(|it| it.colour.must_stay())
            .for_each(|it| it.colour = Colour::Steel);
        if lenient != *position && self.par_from(board, &lenient)?.is_some() {
            return Ok(Some(DeadEnd::BlueWouldFall));
        }
        let is_stuck = |&(marble, ref future): &(usize, Future)| {
            let Marble { colour, fallen, .. } = position.marbles[marble];
            colour.must_fall() && !fallen && !future.falls
        };
        match self.futures(board, position)?.into_iter().enumerate().find(is_stuck) {
            Some((marble, future)) => self.why_stuck(board, position, marble, &future).map(Some),
            None => Ok(None),
        }
    }

    fn why_stuck(
        &mut self,
        board: &Board,
        position: &Position,
        marble: usize,
        future: &Future,
    ) -> Result<DeadEnd, GaveUp> {
        let reach = Vec::from_iter(future.reach.iter().copied());
        let goes_in_from = |cell: &Cell| {
            let red = Marble { colour: Colour::Red, cell: *cell, fallen: false };
            let alone = Position::from((vec![red], position.spent().to_vec()));
            board.admits(&alone)
                && Direction::ALL.iter().any(|&way| board.tilt(&alone, way).position.is_won())
        };
        let crossings: Vec<Cell> = reach.iter().copied().filter(goes_in_from).collect();
        for &barrier in future.barriers.difference(&future.reach).filter(|_| crossings.is_empty()) {
            let mut without = board.grid().clone();
            without[barrier] = Tile::Floor;
            if let Ok(without) = Board::new(without)
                && self.par_from(&without, position)?.is_some()
            {
                return Ok(DeadEnd::ShutOut { marble, reach, barrier });
            }
        }
        Ok(match crossings.is_empty() {
            true => DeadEnd::Confined { marble, reach },
            false => DeadEnd::NothingStops { marble, reach, crossings },
        })
    }

    /// For each marble, over every game that goes on from `position` with no blue falling. Empty if
    /// there are too many.
    fn futures(&self, board: &Board, position: &Position) -> Result<Vec<Future>, GaveUp> {
        let mut futures = vec![Future::default(); position.marbles.len()];
        let (mut seen, mut waiting) = (HashSet::from([position.clone()]), vec![position.clone()]);
        while let Some(before) = waiting.pop() {
            self.control.advance(1)?;
            for outcome in Direction::ALL.map(|direction| board.tilt(&before, direction)) {
                for roll in &outcome.rolls {
                    let future = &mut futures[roll.marble];
                    future.falls |= roll.stop.is_fall();
                    future.barriers.extend(
                        matches!(roll.stop, Stop::Arrow | Stop::Door).then_some(roll.stopped_by),
                    );
                    for [first, last] in outcome.path(roll) {
                        let next =
                            |&cell: &Cell| (cell != last).then(|| cell.step(outcome.direction));
                        future.reach.extend(std::iter::successors(Some(first), next));
                    }
                }
                if !outcome.position.is_lost() && seen.insert(outcome.position.clone()) {
                    waiting.push(outcome.position);
                }
            }
            if seen.len() > MOST_POSITIONS {
                return Ok(Vec::new());
            }
        }
        Ok(futures)
    }
}
