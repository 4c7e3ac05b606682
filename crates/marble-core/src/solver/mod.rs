//! The exact solver.

mod classic;
mod general;
mod pages;
mod pair;
mod search;
mod tokens;
mod visited;

use serde::{Deserialize, Serialize};

use crate::{Board, Control, Direction, GaveUp, Position, Session};

/// What the solver found out about a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// A shortest route to a win: empty where the game is already won.
    Solved(Vec<Direction>),
    /// Proved: no sequence of moves wins.
    Unsolvable,
    /// Nothing is known.
    GaveUp(GaveUp),
}

impl Answer {
    /// The route, if there is one.
    pub fn route(&self) -> Option<&[Direction]> {
        match self {
            Self::Solved(route) => Some(route),
            _ => None,
        }
    }

    /// The fewest moves that win, if that is known.
    pub fn par(&self) -> Option<u32> {
        self.route().map(|route| route.len() as u32)
    }
}

/// From the result of [`Solver::route_within`], for which `Unsolvable` means within its bound.
impl From<Result<Option<Vec<Direction>>, GaveUp>> for Answer {
    fn from(found: Result<Option<Vec<Direction>>, GaveUp>) -> Self {
        match found {
            Ok(Some(route)) => Self::Solved(route),
            Ok(None) => Self::Unsolvable,
            Err(reason) => Self::GaveUp(reason),
        }
    }
}

/// Finds shortest routes. Move limits are the caller's business: compare them with the route.
///
/// It keeps its tables between calls, so reuse one solver for many boards.
///
/// ```
/// use marble_core::{Answer, Board, Solver};
/// let mut solver = Solver::new();
/// assert_eq!(solver.solve(&Board::from_rows(&["R.", "#O"])?).par(), Some(2));
/// assert_eq!(solver.solve(&Board::from_rows(&["RB.O"])?), Answer::Unsolvable);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    pub(crate) memory: usize,
    pub(crate) control: Control,
    lanes: classic::LaneSearch,
    pair: pair::PairSearch,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver with a budget of 1024 MiB.
    pub fn new() -> Self {
        Self {
            memory: 1 << 30,
            control: Control::default(),
            lanes: classic::LaneSearch::default(),
            pair: pair::PairSearch::default(),
        }
    }

    /// The solver with a budget of `bytes` for each search.
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// The solver reporting to, and cancelled by, `control`.
    pub fn with_control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// Solves `board` from its start.
    pub fn solve(&mut self, board: &Board) -> Answer {
        self.solve_from(board, board.start())
    }

    /// Solves `board` with its marbles at `position`.
    pub fn solve_from(&mut self, board: &Board, position: &Position) -> Answer {
        self.route_within(board, position, u32::MAX).into()
    }

    /// A shortest route from `position` if it has at most `most_moves` moves; else proof of none.
    pub fn route_within(
        &mut self,
        board: &Board,
        position: &Position,
        most_moves: u32,
    ) -> Result<Option<Vec<Direction>>, GaveUp> {
        if position.is_won() {
            return Ok(Some(Vec::new()));
        }
        if position.is_lost() || !board.admits(position) {
            return Ok(None);
        }
        let bounds = search::Bounds { most_moves, memory: self.memory, control: &self.control };
        if board.has_pieces() || position.on_board().any(|it| it.colour.tile().piece().is_some()) {
            return general::shortest_route(board, position, bounds);
        }
        if let Some(marbles) =
            pair::marbles(board.grid(), position).filter(|_| self.memory >= pair::MOST_BYTES)
        {
            let (route, visited) = self.pair.shortest_route(board.grid(), marbles, most_moves);
            return self.control.advance(visited).map(|()| route);
        }
        self.lanes.shortest_route(board.grid(), position, bounds)
    }

    /// The greatest number of the session's moves after which the board could still be won within
    /// its move limit. None if it never could.
    pub fn last_winnable(&mut self, session: &Session) -> Result<Option<u32>, GaveUp> {
        // A dead end leads only to dead ends, so a binary search finds the first one.
        let (mut winnable_below, mut dead_from) = (0, session.move_count() + 1);
        while winnable_below < dead_from {
            let middle = winnable_below.midpoint(dead_from);
            let position = session.position_after(middle).unwrap_or(session.position());
            let moves_left = session.level().move_limit().map_or(u32::MAX, |limit| limit - middle);
            match self.route_within(session.level().board(), position, moves_left)? {
                Some(_) => winnable_below = middle + 1,
                None => dead_from = middle,
            }
        }
        Ok(dead_from.checked_sub(1))
    }
}
