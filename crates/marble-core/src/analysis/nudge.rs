//! Help that names a goal and not the way to it.

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Colour, Direction, Event, GaveUp, Outcome, Position, Solver, Stop};

/// A goal further off than this is no help.
const MOST_MOVES_AHEAD: usize = 6;

/// Something to bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// A marble of this colour at rest on this cell.
    Rest(Colour, Cell),
    /// The glass at this cell broken.
    Break(Cell),
    /// One more marble of this colour in the hole or cup at this cell than the number given.
    Sink(Colour, Cell, usize),
    /// The win, where it is too near for any other goal. The last red falls at this cell.
    Win(Cell),
}

impl Goal {
    /// Where it happens.
    pub fn cell(self) -> Cell {
        match self {
            Self::Rest(_, cell) | Self::Break(cell) | Self::Sink(_, cell, _) | Self::Win(cell) => {
                cell
            }
        }
    }

    /// Whether `position` has it.
    pub fn is_met(self, position: &Position) -> bool {
        match self {
            Self::Rest(colour, cell) => {
                position.on_board().any(|it| (it.colour, it.cell) == (colour, cell))
            }
            Self::Break(cell) => position.is_spent(cell),
            Self::Sink(colour, cell, before) => fallen_into(position, colour, cell) > before,
            Self::Win(_) => position.is_won(),
        }
    }

    /// After how many moves of `route` it is first met.
    pub fn moves_along(
        self,
        board: &Board,
        position: &Position,
        route: &[Direction],
    ) -> Option<usize> {
        board
            .tilts(position, route)
            .position(|outcome| self.is_met(&outcome.position))
            .map(|index| index + 1)
    }
}

fn fallen_into(position: &Position, colour: Colour, cell: Cell) -> usize {
    position
        .marbles()
        .iter()
        .filter(|it| it.fallen && (it.colour, it.cell) == (colour, cell))
        .count()
}

impl Solver {
    /// A goal on `route`, which is a shortest one from `position`. It is what comes of the step at
    /// which an aimless player most often goes wrong, and never of the next move unless that wins.
    pub fn nudge(
        &mut self,
        board: &Board,
        position: &Position,
        route: &[Direction],
    ) -> Result<Option<Goal>, GaveUp> {
        let outcomes: Vec<Outcome> = board.tilts(position, route).collect();
        let mut best: Option<(f32, Goal)> = None;
        let mut before = position;
        let mut unmarked_risk: f32 = 0.0;
        for (done, outcome) in outcomes[..route.len().saturating_sub(1)].iter().enumerate() {
            if done >= MOST_MOVES_AHEAD && best.is_some() {
                break;
            }
            let reverse = done.checked_sub(1).map(|last| route[last].opposite());
            // A step that leaves nothing new to point at passes its risk on to the next that does.
            unmarked_risk = unmarked_risk.max(self.risk(board, before, &route[done..], reverse)?);
            let is_new = |goal: &Goal| {
                !goal.is_met(position) && goal.moves_along(board, position, route) == Some(done + 1)
            };
            if let Some(goal) =
                goals_met_by(outcome, before).into_iter().find(is_new).filter(|_| done > 0)
            {
                let risk = std::mem::take(&mut unmarked_risk);
                best = best.filter(|&(worst, _)| worst > risk).or(Some((risk, goal)));
            }
            before = &outcome.position;
        }
        let is_red = |marble: usize| position.marbles()[marble].colour.must_fall();
        let last_fall = outcomes
            .last()
            .and_then(|it| it.rolls.iter().rfind(|it| it.stop.is_fall() && is_red(it.marble)));
        Ok(best.map(|(_, goal)| goal).or(last_fall.map(|roll| Goal::Win(roll.to))))
    }

    /// The share of an aimless player's choices that leave the shortest routes.
    fn risk(
        &mut self,
        board: &Board,
        position: &Position,
        route: &[Direction],
        reverse: Option<Direction>,
    ) -> Result<f32, GaveUp> {
        let (mut choices, mut wrong) = (0_u8, 0_u8);
        for direction in Direction::ALL.into_iter().filter(|&it| Some(it) != reverse) {
            let outcome = board.tilt(position, direction);
            if outcome.moved() && !outcome.position.is_lost() {
                choices += 1;
                let is_right = direction == route[0]
                    || self
                        .route_within(board, &outcome.position, route.len() as u32 - 1)?
                        .is_some();
                wrong += u8::from(!is_right);
            }
        }
        Ok(f32::from(wrong) / f32::from(choices.max(1)))
    }
}

/// The most telling first: what cannot be undone, then stops that something other than a wall made.
fn goals_met_by(outcome: &Outcome, before: &Position) -> Vec<Goal> {
    let colour = |marble: usize| before.marbles()[marble].colour;
    let lasting = outcome.events.iter().filter_map(|event| match *event {
        Event::Shattered { cell, .. } => Some(Goal::Break(cell)),
        Event::Fell { marble, cell } | Event::Filled { marble, cell } => {
            Some(Goal::Sink(colour(marble), cell, fallen_into(before, colour(marble), cell)))
        }
        Event::WentThrough { .. } | Event::PlateMoved { .. } | Event::DoorMoved { .. } => None,
    });
    let mut stops: Vec<_> =
        outcome.rolls.iter().filter(|roll| roll.length > 0 && !roll.stop.is_fall()).collect();
    stops.sort_by_key(|roll| (roll.stop == Stop::Wall, colour(roll.marble)));
    lasting.chain(stops.into_iter().map(|roll| Goal::Rest(colour(roll.marble), roll.to))).collect()
}
