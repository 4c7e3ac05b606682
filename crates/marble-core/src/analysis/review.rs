//! What each move of a replay did to the chances of winning.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{Board, Direction, GaveUp, Position, Replay, Solver};

/// The verdict on one move. "Can be won" means within the level's move limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// It begins a shortest route.
    Optimal,
    /// The game can still be won, but takes longer.
    Wasteful {
        /// The moves that it adds.
        by: u32,
        /// An optimal move.
        better: Direction,
    },
    /// The game could be won before it, and not after.
    Fatal {
        /// An optimal move.
        better: Direction,
    },
    /// The game could not be won even before it.
    Hopeless,
    /// The solver gave up.
    Unknown,
}

impl Mark {
    /// An optimal move, where this one was a mistake.
    pub fn better(self) -> Option<Direction> {
        match self {
            Self::Wasteful { better, .. } | Self::Fatal { better } => Some(better),
            _ => None,
        }
    }
}

/// The moves to a win and the first of them, if there is a win.
type Prospect = Result<Option<(u32, Option<Direction>)>, GaveUp>;

impl Solver {
    /// A mark for each move of `replay`, each worked out as it is asked for.
    pub fn review<'a>(&'a mut self, replay: &'a Replay) -> impl Iterator<Item = Mark> + 'a {
        let board = replay.level().board();
        let mut known = HashMap::new();
        let (mut position, mut moves_left) =
            (board.start().clone(), replay.level().move_limit().unwrap_or(u32::MAX));
        let mut is_hopeless = false;
        replay.moves().iter().map(move |&direction| {
            if is_hopeless {
                return Mark::Hopeless;
            }
            let mark = self.mark_knowing(board, &position, moves_left, direction, &mut known);
            (position, moves_left) = (board.tilt(&position, direction).position, moves_left - 1);
            is_hopeless = matches!(mark, Mark::Fatal { .. } | Mark::Hopeless);
            mark
        })
    }

    /// The mark of one tilt from `position`, with so many moves left before it.
    pub fn mark(
        &mut self,
        board: &Board,
        position: &Position,
        moves_left: u32,
        direction: Direction,
    ) -> Mark {
        self.mark_knowing(board, position, moves_left, direction, &mut HashMap::new())
    }

    fn mark_knowing(
        &mut self,
        board: &Board,
        position: &Position,
        moves_left: u32,
        direction: Direction,
        known: &mut HashMap<Position, Prospect>,
    ) -> Mark {
        let mut prospect = |position: &Position, moves_left: u32| {
            self.prospect(board, position, known)
                .map(|found| found.filter(|&(moves, _)| moves <= moves_left))
        };
        let before = prospect(position, moves_left);
        match (
            before,
            prospect(&board.tilt(position, direction).position, moves_left.saturating_sub(1)),
        ) {
            (Ok(None), _) => Mark::Hopeless,
            (Ok(Some((_, Some(better)))), Ok(None)) => Mark::Fatal { better },
            (Ok(Some((needed, Some(better)))), Ok(Some((now_needed, _))))
                if now_needed >= needed =>
            {
                Mark::Wasteful { by: now_needed + 1 - needed, better }
            }
            (Ok(_), Ok(_)) => Mark::Optimal,
            _ => Mark::Unknown,
        }
    }

    /// The prospect from `position`. Results are cached in `known`, for every position along the route found.
    fn prospect(
        &mut self,
        board: &Board,
        position: &Position,
        known: &mut HashMap<Position, Prospect>,
    ) -> Prospect {
        if let Some(&prospect) = known.get(position) {
            return prospect;
        }
        let found = self.route_within(board, position, u32::MAX);
        let outline = |route: &[Direction]| (route.len() as u32, route.first().copied());
        let prospect =
            found.as_ref().map(|route| route.as_deref().map(outline)).map_err(|&reason| reason);
        known.insert(position.clone(), prospect);
        let route = found?.unwrap_or_default();
        for (outcome, done) in board.tilts(position, &route).zip(1..) {
            known.insert(outcome.position, Ok(Some(outline(&route[done..]))));
        }
        prospect
    }
}
