//! Help that names what must come about, and not the way to it.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{
    Board, Cell, Colour, Direction, Event, GaveUp, Outcome, Piece, Position, Solver, Stop,
};

/// An event further off than this is no help.
const MOST_MOVES_AHEAD: usize = 14;
/// Comparing the shortest solutions ends past this many positions on them,
const MOST_ON_ROUTES: usize = 300;
/// or past this many that the solver has looked at.
const MOST_SEARCHED: u64 = 5_000_000;

/// What a marble does at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    /// It stops there, at a wall.
    Stops,
    /// It stops there against a marble of this colour.
    StopsAgainst(Colour),
    /// It is stopped there by felt, an arrow or a door.
    IsStoppedBy(Piece),
    /// It stops on the plate there.
    Presses,
    /// It breaks the glass there.
    Breaks,
    /// It rolls into the tunnel there.
    GoesThrough,
    /// It falls into the hole there.
    Falls,
    /// It fills the cup there.
    Fills,
}

/// Something to bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyEvent {
    /// An index in the [`Position`].
    pub marble: usize,
    /// What it does.
    pub act: Act,
    /// Where.
    pub cell: Cell,
}

impl KeyEvent {
    /// All that happened in a tilt of `board`.
    pub fn all_in(board: &Board, outcome: &Outcome) -> Vec<Self> {
        let on_the_way = outcome.events.iter().filter_map(|event| match *event {
            Event::WentThrough { marble, mouth, .. } => {
                Some(Self { marble, act: Act::GoesThrough, cell: mouth })
            }
            Event::Fell { .. }
            | Event::Filled { .. }
            | Event::Shattered { .. }
            | Event::PlateMoved { .. }
            | Event::DoorMoved { .. } => None,
        });
        let ends = outcome.rolls.iter().filter(|roll| roll.length > 0).map(|roll| {
            let (act, cell) = match roll.stop {
                Stop::Glass => (Act::Breaks, roll.stopped_by),
                _ if board.grid()[roll.to].opens_doors() => (Act::Presses, roll.to),
                Stop::Wall => (Act::Stops, roll.to),
                Stop::Marble(other) => {
                    (Act::StopsAgainst(outcome.position.marbles()[other].colour), roll.to)
                }
                Stop::Felt => (Act::IsStoppedBy(Piece::Felt), roll.to),
                Stop::Arrow => (Act::IsStoppedBy(Piece::Arrow), roll.to),
                Stop::Door => (Act::IsStoppedBy(Piece::Door), roll.to),
                Stop::Hole => (Act::Falls, roll.to),
                Stop::Cup => (Act::Fills, roll.to),
            };
            Self { marble: roll.marble, act, cell }
        });
        on_the_way.chain(ends).collect()
    }

    /// After how many moves of `route` it first happens.
    pub fn moves_along(
        self,
        board: &Board,
        position: &Position,
        route: &[Direction],
    ) -> Option<usize> {
        let mut outcomes = board.tilts(position, route);
        Some(1 + outcomes.position(|outcome| Self::all_in(board, &outcome).contains(&self))?)
    }

    /// How much of a level's idea it tends to hold.
    fn weight(self, colour: Colour) -> u8 {
        match (self.act, colour) {
            (Act::Breaks | Act::Presses | Act::GoesThrough, _)
            | (Act::Falls | Act::Fills, Colour::Steel) => 6,
            (Act::StopsAgainst(Colour::Blue | Colour::Steel), Colour::Red)
            | (Act::IsStoppedBy(_), _) => 5,
            (Act::StopsAgainst(_), _) => 4,
            (Act::Falls | Act::Fills, _) => 3,
            (Act::Stops, Colour::Blue) => 2,
            (Act::Stops, _) => 1,
        }
    }
}

impl Solver {
    /// The most telling event that every shortest solution from `position` has, or else one of
    /// `route`, which is such a solution. It is never of the next move unless that wins, and is the
    /// win itself only where nothing else comes between.
    pub fn key_event(
        &mut self,
        board: &Board,
        position: &Position,
        route: &[Direction],
    ) -> Option<KeyEvent> {
        let mut seen: Vec<(KeyEvent, usize)> = Vec::new();
        for (outcome, moves) in board.tilts(position, route).zip(1..=MOST_MOVES_AHEAD) {
            for event in KeyEvent::all_in(board, &outcome) {
                if seen.iter().all(|&(earlier, _)| earlier != event) {
                    seen.push((event, moves));
                }
            }
        }
        let marble = |event: &KeyEvent| position.marbles()[event.marble];
        let is_the_win = |event: &KeyEvent, moves: usize| {
            moves == route.len()
                && marble(event).colour.must_fall()
                && matches!(event.act, Act::Falls | Act::Fills)
        };
        let win = seen.iter().rfind(|(event, moves)| is_the_win(event, *moves)).map(|it| it.0);
        // A ring round the cell that the marble is on would look as if there were nothing to do.
        seen.retain(|(event, moves)| {
            (2..route.len()).contains(moves) && marble(event).cell != event.cell
        });

        let searched_before = self.control.progress();
        let mut comparison =
            Comparison { solver: self, board, searched_before, known: HashMap::new() };
        let shared = comparison.shared_from(position, route.len() as u32).unwrap_or_default();
        let rank = |&&(event, moves): &&(KeyEvent, usize)| {
            let weight = event.weight(marble(&event).colour);
            // The later a telling event is, the more it leaves to find. A mere stop is a waypoint.
            (
                shared.contains(&event),
                weight,
                Reverse(moves.abs_diff(if weight > 2 { 6 } else { 4 })),
            )
        };
        seen.iter().max_by_key(rank).map(|it| it.0).or(win)
    }
}

/// A walk along all shortest solutions.
struct Comparison<'a> {
    solver: &'a mut Solver,
    board: &'a Board,
    searched_before: u64,
    known: HashMap<Position, Vec<KeyEvent>>,
}

impl Comparison<'_> {
    /// What happens in every win from `position`, which is `moves` from one.
    fn shared_from(&mut self, position: &Position, moves: u32) -> Result<Vec<KeyEvent>, GaveUp> {
        if moves == 0 || self.known.contains_key(position) {
            return Ok(self.known.get(position).cloned().unwrap_or_default());
        }
        let searched = self.solver.control.progress() - self.searched_before;
        if self.known.len() + moves as usize > MOST_ON_ROUTES || searched > MOST_SEARCHED {
            return Err(GaveUp::OutOfMemory);
        }
        let mut shared: Option<Vec<KeyEvent>> = None;
        for direction in Direction::ALL {
            let outcome = self.board.tilt(position, direction);
            if outcome.moved()
                && self.solver.route_within(self.board, &outcome.position, moves - 1)?.is_some()
            {
                let mut events = self.shared_from(&outcome.position, moves - 1)?;
                events.extend(KeyEvent::all_in(self.board, &outcome));
                events.retain(|event| shared.as_ref().is_none_or(|it| it.contains(event)));
                shared = Some(events);
            }
        }
        Ok(self.known.entry(position.clone()).or_insert(shared.unwrap_or_default()).clone())
    }
}
