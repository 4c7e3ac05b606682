//! Questions about a board beyond its par. All run within the solver's budget and obey its control.

mod appeal;
mod assists;
mod attempts;
mod dead_end;
mod graph;
mod ideas;
mod maze;
mod pieces;
mod rating;
mod review;
mod sampled;
mod wanderer;

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Colour, Direction, GaveUp, Position, Solver};
pub use attempts::Judgement;
pub use dead_end::DeadEnd;
pub use graph::Edge;
use graph::Graph;
pub(crate) use ideas::Proofs;
pub use ideas::{
    Act, Aim, EventError, IdeaVerdict, KeyEvent, MarbleEvent, Plan, PlanStage, Proof, Purpose, Snag,
};
pub use maze::{Maze, Region, Room};
pub use pieces::{PieceRole, PieceWork};
pub(crate) use rating::Method;
pub use rating::Rating;
pub use review::Mark;

/// What the blue marbles do to a board that can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BlueRole {
    /// There are none.
    Absent,
    /// Par is the same without them.
    Bystander,
    /// Par is so many moves less without them.
    InTheWay(u32),
    /// Par is so many moves more without them.
    Shortcut(u32),
    /// The board cannot be won without them, and in every win a red stops against one.
    Brake,
    /// The board cannot be won without them, but they are not proved to be a brake.
    Needed,
}

impl Solver {
    /// The number of different shortest solutions, up to `u64::MAX`. 0 if there is none.
    pub fn shortest_solutions(&mut self, board: &Board) -> Result<u64, GaveUp> {
        let mut graph = Graph::new(board, self)?;
        // Positions are numbered breadth first, so each depth is a range of numbers.
        let (mut ways, mut depth) = (vec![1_u64], 0..1);
        while !depth.is_empty() {
            let mut solutions = 0_u64;
            for number in depth.clone() {
                let edges = graph.edges(number)?;
                ways.resize(graph.len(), 0);
                for edge in edges {
                    match edge {
                        Edge::Win => solutions = solutions.saturating_add(ways[number]),
                        Edge::To(next) if next as usize >= depth.end => {
                            ways[next as usize] = ways[next as usize].saturating_add(ways[number]);
                        }
                        _ => {}
                    }
                }
            }
            if solutions > 0 {
                return Ok(solutions);
            }
            depth = depth.end..graph.len();
        }
        Ok(0)
    }

    /// The first `most` shortest solutions, in alphabetical order.
    pub fn shortest_routes(
        &mut self,
        board: &Board,
        most: usize,
    ) -> Result<Vec<Vec<Direction>>, GaveUp> {
        let Some(par) = self.par_from(board, board.start())? else { return Ok(Vec::new()) };
        let (mut routes, mut waiting) = (Vec::new(), vec![(board.start().clone(), Vec::new())]);
        while let Some((position, moves)) = waiting.pop().filter(|_| routes.len() < most) {
            let Some(left) = par.checked_sub(moves.len() as u32 + 1) else {
                routes.push(moves);
                continue;
            };
            for direction in Direction::ALL.into_iter().rev() {
                let next = board.tilt(&position, direction).position;
                if next != position
                    && !next.is_lost()
                    && self.route_within(board, &next, left)?.is_some()
                {
                    waiting.push((next, [&moves[..], &[direction]].concat()));
                }
            }
        }
        Ok(routes)
    }

    /// Each cell that a marble of each colour can rest on, in any game that has not ended.
    pub fn resting_places(&mut self, board: &Board) -> Result<Vec<(Colour, Cell)>, GaveUp> {
        let mut graph = Graph::new(board, self)?;
        if !graph.explore(Maze::MOST_ROOMS)? {
            return Err(GaveUp::OutOfMemory);
        }
        let marbles = (0..graph.len()).flat_map(|number| graph.position(number).on_board());
        Ok(std::collections::BTreeSet::from_iter(marbles.map(|it| (it.colour, it.cell)))
            .into_iter()
            .collect())
    }

    /// Of the positions that a game in progress can reach, the share from which it cannot be won.
    pub fn dead_end_share(&mut self, board: &Board) -> Result<f32, GaveUp> {
        let moves = Graph::new(board, self)?.moves_to_win()?;
        Ok(moves.iter().filter(|moves| moves.is_none()).count() as f32 / moves.len() as f32)
    }

    /// What the blue marbles do. None if the board cannot be won.
    pub fn blue_role(&mut self, board: &Board) -> Result<Option<BlueRole>, GaveUp> {
        let Some(route) = self.route_within(board, board.start(), u32::MAX)? else {
            return Ok(None);
        };
        let (par, mut reds) = (route.len() as u32, board.start().clone());
        reds.marbles.retain(|marble| !marble.colour.must_stay());
        if reds == *board.start() {
            return Ok(Some(BlueRole::Absent));
        }
        Ok(Some(match self.par_from(board, &reds)? {
            None if self.is_blue_a_brake(board) == Ok(true) => BlueRole::Brake,
            None => BlueRole::Needed,
            Some(alone) if alone < par => BlueRole::InTheWay(par - alone),
            Some(alone) if alone > par => BlueRole::Shortcut(alone - par),
            Some(_) => BlueRole::Bystander,
        }))
    }

    fn is_blue_a_brake(&self, board: &Board) -> Result<bool, GaveUp> {
        let braking =
            MarbleEvent { colour: Colour::Red, act: Act::StopsAgainst(Colour::Blue), cell: None };
        Ok(Proofs::new(board, board.start(), self)?.win_without(braking, u32::MAX)?.is_none())
    }

    fn par_from(&mut self, board: &Board, position: &Position) -> Result<Option<u32>, GaveUp> {
        Ok(self.route_within(board, position, u32::MAX)?.map(|route| route.len() as u32))
    }
}
