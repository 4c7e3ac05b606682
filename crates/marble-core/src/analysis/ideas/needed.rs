//! Proving that every win has an event: forbid the tilts in which it happens, and search again.

use super::MarbleEvent;
use crate::analysis::graph::{Edge, Graph};
use crate::{Board, Direction, GaveUp, Level, Position, Solver};

/// Searches from one position, which share the tilts that they work out.
pub(crate) struct Proofs<'a> {
    board: &'a Board,
    start: Position,
    graph: Graph<'a>,
    solver: &'a Solver,
}

impl<'a> Proofs<'a> {
    pub(crate) fn new(
        board: &'a Board,
        start: &Position,
        solver: &'a Solver,
    ) -> Result<Self, GaveUp> {
        Ok(Self {
            board,
            start: start.clone(),
            graph: Graph::with_events(board, start, solver)?,
            solver,
        })
    }

    /// The fewest tilts, up to `most_moves`, of which the last is wanted and none is forbidden or drops a blue marble.
    fn search(
        &mut self,
        most_moves: u32,
        is_forbidden: impl Fn(Edge, &[MarbleEvent]) -> bool,
        is_wanted: impl Fn(Edge, &[MarbleEvent]) -> bool,
    ) -> Result<Option<Vec<Direction>>, GaveUp> {
        // For each position that has been reached, the one before it and the tilt from there.
        let mut came_from: Vec<Option<(u32, Direction)>> = Vec::new();
        let mut at_this_depth = vec![0];
        for _ in 0..most_moves {
            self.solver.control.advance(0)?;
            for number in std::mem::take(&mut at_this_depth) {
                let edges = self.graph.edges(number as usize)?;
                came_from.resize(self.graph.len(), None);
                for (edge, direction) in edges.into_iter().zip(Direction::ALL) {
                    let events = self.graph.events(number as usize, direction);
                    if edge == Edge::Nowhere || is_forbidden(edge, events) {
                        continue;
                    }
                    if is_wanted(edge, events) {
                        let back = std::iter::successors(Some((number, direction)), |it| {
                            came_from[it.0 as usize]
                        });
                        let mut route = Vec::from_iter(back.map(|(_, direction)| direction));
                        route.reverse();
                        return Ok(Some(route));
                    }
                    if let Edge::To(next @ 1..) = edge
                        && came_from[next as usize].is_none()
                    {
                        came_from[next as usize] = Some((number, direction));
                        at_this_depth.push(next);
                    }
                }
            }
            if at_this_depth.is_empty() {
                break;
            }
        }
        Ok(None)
    }

    /// A shortest win in which `event` never happens.
    pub(crate) fn win_without(
        &mut self,
        event: MarbleEvent,
        most_moves: u32,
    ) -> Result<Option<Vec<Direction>>, GaveUp> {
        self.search(most_moves, |_, events| event.is_among(events), |edge, _| edge == Edge::Win)
    }

    /// Whether `event` can come about at all, with no blue marble falling.
    pub(crate) fn can_happen(&mut self, event: MarbleEvent) -> Result<bool, GaveUp> {
        Ok(self.search(u32::MAX, |_, _| false, |_, events| event.is_among(events))?.is_some())
    }

    /// Whether every win comes to `position`, or to one that differs only in which marble of a colour is where.
    pub(crate) fn is_passed(
        &mut self,
        position: &Position,
        most_moves: u32,
    ) -> Result<bool, GaveUp> {
        let passing = Edge::To(self.graph.number(position.clone())?);
        Ok(self
            .search(most_moves, |edge, _| edge == passing, |edge, _| edge == Edge::Win)?
            .is_none())
    }

    /// All that happens in `moves`, with its cell and without, in the order in which each first does.
    pub(crate) fn events_of(&self, moves: &[Direction]) -> Vec<MarbleEvent> {
        let mut seen = std::collections::HashSet::new();
        let events = self
            .board
            .tilts(&self.start, moves)
            .flat_map(|it| MarbleEvent::all_in(self.board, &it));
        events.flat_map(|it| [it.anywhere(), it]).filter(|&it| seen.insert(it)).collect()
    }

    /// The events of every win in at most `most_moves`. `route` is one such win.
    pub(crate) fn needed(
        &mut self,
        route: &[Direction],
        most_moves: u32,
    ) -> Result<Vec<MarbleEvent>, GaveUp> {
        let (mut candidates, mut proved) = (self.events_of(route), 0);
        while let Some(&event) = candidates.get(proved) {
            match self.win_without(event, most_moves)? {
                None => proved += 1,
                // It also rules out every other event that it lacks.
                Some(other) => {
                    let its_events = self.events_of(&other);
                    candidates.retain(|it| its_events.contains(it));
                }
            }
        }
        Ok(candidates)
    }
}

impl Solver {
    /// The events that every win of `level` within its move limit has, each with its cell and
    /// without wherever that is so. None if there is no such win.
    pub fn needed_events(&mut self, level: &Level) -> Result<Option<Vec<MarbleEvent>>, GaveUp> {
        let (board, most_moves) = (level.board(), level.most_moves());
        let Some(route) = self.route_within(board, board.start(), most_moves)? else {
            return Ok(None);
        };
        Proofs::new(board, board.start(), self)?.needed(&route, most_moves).map(Some)
    }
}
