//! Positions and the tilts between them, worked out as they are asked for.

use std::collections::HashMap;

use foldhash::fast::FixedState;
use serde::{Deserialize, Serialize};

use crate::rules::Lasts;
use crate::{Board, Cell, Direction, GaveUp, Marble, MarbleEvent, Position, Solver};

/// Where a tilt leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edge {
    /// It wins.
    Win,
    /// It drops a blue marble, or moves nothing.
    Nowhere,
    /// To the position with this number.
    To(u32),
}

impl Edge {
    /// The number of the position that it leads to, if the game goes on.
    pub fn to(self) -> Option<usize> {
        if let Self::To(next) = self { Some(next as usize) } else { None }
    }
}

pub(super) struct Graph<'a> {
    board: &'a Board,
    solver: &'a Solver,
    positions: Vec<Position>,
    numbers: HashMap<Position, u32, FixedState>,
    edges: Vec<Option<[Edge; 4]>>,
    /// The memory used per position: two copies of it, its edges, and the tables' spare capacity.
    bytes_each: usize,
    /// The events of each tilt from each position. None unless the graph was made to record them.
    events: Option<Vec<[Box<[MarbleEvent]>; 4]>>,
}

impl<'a> Graph<'a> {
    /// The start is position 0. The solver lends its budget and its control.
    pub(crate) fn new(board: &'a Board, solver: &'a Solver) -> Result<Self, GaveUp> {
        Self::starting_at(board, board.start(), solver)
    }

    fn starting_at(board: &'a Board, start: &Position, solver: &'a Solver) -> Result<Self, GaveUp> {
        let spendable =
            board.grid().tiles().iter().filter(|tile| tile.lasts() == Lasts::Once).count();
        let spent_bytes = if spendable > 0 { 32 + size_of::<Cell>() * spendable } else { 0 };
        let mut graph = Self {
            bytes_each: 320 + 2 * size_of::<Marble>() * board.start().marbles().len() + spent_bytes,
            board,
            solver,
            positions: Vec::new(),
            numbers: HashMap::default(),
            edges: Vec::new(),
            events: None,
        };
        graph.number(start.clone())?;
        Ok(graph)
    }

    /// A graph that also records the events of each tilt. `start` is position 0.
    pub(crate) fn with_events(
        board: &'a Board,
        start: &Position,
        solver: &'a Solver,
    ) -> Result<Self, GaveUp> {
        let graph = Self::starting_at(board, start, solver)?;
        // Four lists with about two events for each marble, their place in a table that doubles, and a search's marks.
        let event_bytes = 4 * (48 + 2 * size_of::<MarbleEvent>() * start.marbles().len()) + 32;
        Ok(Self { bytes_each: graph.bytes_each + event_bytes, events: Some(Vec::new()), ..graph })
    }

    /// The events of one tilt. [`Self::edges`] must have been called for the position first.
    pub(crate) fn events(&self, number: usize, direction: Direction) -> &[MarbleEvent] {
        self.events.as_ref().map_or(&[], |events| &events[number][direction as usize])
    }

    pub(crate) fn len(&self) -> usize {
        self.positions.len()
    }

    pub(crate) fn position(&self, number: usize) -> &Position {
        &self.positions[number]
    }

    pub(crate) fn into_positions(self) -> Vec<Position> {
        self.positions
    }

    /// The most positions that the budget allows.
    pub(crate) fn capacity(&self) -> usize {
        self.solver.memory / self.bytes_each
    }

    /// The number of `position`, which is added if it is new. Positions that differ only by which marble of a
    /// colour is where get one number.
    pub(crate) fn number(&mut self, position: Position) -> Result<u32, GaveUp> {
        let position = position.anonymous();
        if let Some(&number) = self.numbers.get(&position) {
            return Ok(number);
        }
        if self.len() >= self.capacity() {
            return Err(GaveUp::OutOfMemory);
        }
        self.solver.control.advance(1)?;
        self.numbers.insert(position.clone(), self.positions.len() as u32);
        self.positions.push(position);
        self.edges.push(None);
        Ok(self.positions.len() as u32 - 1)
    }

    /// Where each tilt from a position leads, in the order of [`Direction::ALL`].
    pub(crate) fn edges(&mut self, number: usize) -> Result<[Edge; 4], GaveUp> {
        if let Some(edges) = self.edges[number] {
            return Ok(edges);
        }
        let mut edges = [Edge::Nowhere; 4];
        for (edge, direction) in edges.iter_mut().zip(Direction::ALL) {
            let outcome = self.board.tilt(&self.positions[number], direction);
            if let Some(events) = &mut self.events {
                events.resize_with(events.len().max(number + 1), Default::default);
                events[number][direction as usize] =
                    MarbleEvent::all_in(self.board, &outcome).into();
            }
            if outcome.position.is_won() {
                *edge = Edge::Win;
            } else if outcome.moved() && !outcome.position.is_lost() {
                *edge = Edge::To(self.number(outcome.position)?);
            }
        }
        self.edges[number] = Some(edges);
        Ok(edges)
    }

    /// Explores the reachable positions, and returns whether it reached them all. It stops early at
    /// more than `most` positions, or more than half of what the budget allows.
    pub(crate) fn explore(&mut self, most: usize) -> Result<bool, GaveUp> {
        let mut number = 0;
        while number < self.len() && self.len() <= most.min(self.capacity() / 2) {
            self.edges(number)?;
            number += 1;
        }
        Ok(number == self.len())
    }

    /// Explores all that can be reached, and gives each position's fewest moves to a win.
    pub(crate) fn moves_to_win(&mut self) -> Result<Vec<Option<u32>>, GaveUp> {
        let (mut backwards, mut queue) = (Vec::new(), Vec::new());
        let mut number = 0;
        while number < self.len() {
            let edges = self.edges(number)?;
            queue.extend(edges.contains(&Edge::Win).then_some(number as u32));
            backwards.extend(edges.iter().filter_map(|edge| match *edge {
                Edge::To(next) => Some((next, number as u32)),
                _ => None,
            }));
            number += 1;
        }
        backwards.sort_unstable();
        let mut moves = vec![None; self.len()];
        queue.iter().for_each(|&number| moves[number as usize] = Some(1));
        let mut next = 0;
        while let Some(&later) = queue.get(next) {
            next += 1;
            let first = backwards.partition_point(|&(to, _)| to < later);
            for &(_, earlier) in backwards[first..].iter().take_while(|&&(to, _)| to == later) {
                if moves[earlier as usize].is_none() {
                    moves[earlier as usize] = moves[later as usize].map(|moves| moves + 1);
                    queue.push(earlier);
                }
            }
        }
        Ok(moves)
    }
}
