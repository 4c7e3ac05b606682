//! A win cut into a few stages, each of which ends in something that a person would name.

use serde::{Deserialize, Serialize};

use super::choosing::choose_stages;
use super::purpose::Story;
use super::{Act, MarbleEvent, Proofs, Purpose};
use crate::{Board, Cell, Colour, Direction, GaveUp, Position, Replay, Solver, Status};

/// Which wins something has been proved of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Proof {
    /// Only this win is known to have the event.
    ThisWin,
    /// Every shortest win has the event.
    EveryShortestWin,
    /// Every win within the move limit has the event.
    EveryWin,
}

/// One part of a plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanStage {
    /// How many moves have been made as it ends.
    pub end: usize,
    /// What its last move brings about, with the cell.
    pub event: MarbleEvent,
    /// Which wins have that event, in some cell.
    pub proof: Proof,
    /// Whether they all have it in that very cell.
    pub is_cell_proved: bool,
    /// What this win goes on to make of it.
    pub purpose: Option<Purpose>,
    /// Where the marbles that matter are as it ends, the one that acts first.
    pub marbles: Vec<(Colour, Cell)>,
}

/// Why the plain way to win does not work. Each is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Snag {
    /// The quickest way to bring about this event of the plan leaves no win.
    TooSoon(MarbleEvent),
    /// A shorter way, which would win but for blue, drops a blue marble.
    BlueWouldFall,
    /// Red could not win alone, and in every win it stops against a marble of this colour.
    NeedsBrake(Colour),
    /// Red would win sooner if blue were not there.
    BlueInTheWay,
}

/// How a win goes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The win.
    pub route: Vec<Direction>,
    /// What makes the level a puzzle, where that is known.
    pub snag: Option<Snag>,
    /// The stages in order. The last one ends in the win.
    pub stages: Vec<PlanStage>,
    /// As [`Solver::needed_events`]. None if that search gave up, and then no stage claims more than it has proved.
    pub needed: Option<Vec<MarbleEvent>>,
}

impl PlanStage {
    /// Its event as far as it has been proved: with its cell, or without.
    pub fn proved_event(&self) -> MarbleEvent {
        if self.is_cell_proved { self.event } else { self.event.anywhere() }
    }
}

impl Plan {
    /// The index of the stage that the position after so many moves belongs to. A stage includes its end.
    pub fn stage_at(&self, moves: usize) -> usize {
        self.stages.partition_point(|stage| stage.end < moves).min(self.stages.len() - 1)
    }

    /// The stages that a game with these moves sees to their end.
    pub fn stages_within(&self, moves: &[Direction]) -> &[PlanStage] {
        let shared = self.route.iter().zip(moves).take_while(|(one, other)| one == other).count();
        &self.stages[..self.stages.partition_point(|stage| stage.end <= shared)]
    }

    /// How many moves have been made as the stage at `index` begins.
    pub fn start_of(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |before| self.stages[before].end)
    }
}

/// What is known about the wins from one position.
#[derive(Clone, Copy)]
pub(super) struct Wins<'a> {
    pub board: &'a Board,
    pub start: &'a Position,
    pub shortest: &'a [Direction],
    pub most_moves: u32,
    /// The events of the author's idea.
    pub idea: &'a [MarbleEvent],
}

impl Solver {
    /// The plan of `game` if it is a win. Otherwise it follows the game for as long as that could be
    /// won, and then the shortest way on. None if the level cannot be won within its limit.
    pub fn plan(&mut self, game: &Replay) -> Result<Option<Plan>, GaveUp> {
        let (board, most_moves) = (game.level().board(), game.level().most_moves());
        let Some(shortest) = self.route_within(board, board.start(), most_moves)? else {
            return Ok(None);
        };
        let mut route = game.moves().to_vec();
        if game.status() != Status::Won {
            let mut session = game.session();
            session.seek(usize::MAX);
            let kept = self.last_winnable(&session)?.unwrap_or(0);
            let position = session.position_after(kept).unwrap_or(session.position());
            route.truncate(kept as usize);
            route.extend(self.route_within(board, position, u32::MAX)?.unwrap_or_default());
        }
        let wins = Wins {
            board,
            start: board.start(),
            shortest: &shortest,
            most_moves,
            idea: game.level().idea(),
        };
        let plan = self.plan_without_snag(wins, route);
        let snag = self.snag(wins, &plan).ok().flatten();
        self.control.advance(0).map(|()| Some(Plan { snag, ..plan }))
    }

    /// The plan of `route`, without looking for a snag. If a proof gives up, the stages claim less.
    pub(super) fn plan_without_snag(&self, wins: Wins, route: Vec<Direction>) -> Plan {
        let mut proofs = Proofs::new(wins.board, wins.start, self).ok();
        let mut needed_within = |moves| proofs.as_mut()?.needed(wins.shortest, moves).ok();
        // The shortest wins first, since they may still be within reach where the others are not.
        let in_the_shortest = needed_within(wins.shortest.len() as u32)
            .filter(|_| route.len() == wins.shortest.len());
        let needed = needed_within(wins.most_moves);
        let proof_of = |event: MarbleEvent| match () {
            _ if needed.as_ref().is_some_and(|it| it.contains(&event)) => Proof::EveryWin,
            _ if in_the_shortest.as_ref().is_some_and(|it| it.contains(&event)) => {
                Proof::EveryShortestWin
            }
            _ => Proof::ThisWin,
        };
        let mut is_passed = |position: &Position| {
            let proofs = proofs.as_mut().filter(|_| needed.is_some());
            proofs.is_some_and(|it| it.is_passed(position, wins.most_moves) == Ok(true))
        };
        let story = Story::new(wins, &route);
        let stages = choose_stages(&story, wins.shortest.len(), &proof_of, &mut is_passed);
        Plan { route, snag: None, stages, needed }
    }

    fn snag(&mut self, wins: Wins, plan: &Plan) -> Result<Option<Snag>, GaveUp> {
        let Wins { board, start, shortest, .. } = wins;
        if let Some(event) = self.too_soon(wins, plan, usize::MAX) {
            return Ok(Some(Snag::TooSoon(event)));
        }
        let is_needed = |colour: &Colour| {
            let braking =
                MarbleEvent { colour: Colour::Red, act: Act::StopsAgainst(*colour), cell: None };
            plan.needed.as_ref().is_some_and(|it| it.contains(&braking))
        };
        let mut without = |leaves: &dyn Fn(Colour) -> bool, most_moves: usize| {
            let mut fewer = start.clone();
            fewer.marbles.retain(|it| !leaves(it.colour));
            self.route_within(board, &fewer, most_moves as u32)
        };
        if let Some(brake) = [Colour::Blue, Colour::Steel].into_iter().find(is_needed)
            && without(&|it| !it.must_fall(), u32::MAX as usize)?.is_none()
        {
            return Ok(Some(Snag::NeedsBrake(brake)));
        }
        if !start.on_board().any(|it| it.colour.must_stay()) {
            return Ok(None);
        }
        let alone = without(&Colour::must_stay, shortest.len() - 1)?;
        let quick =
            self.route_within(board, &start.with_blue_as_steel(), shortest.len() as u32 - 1)?;
        let drops_blue =
            |route: &Vec<Direction>| board.tilts(start, route).any(|it| it.position.is_lost());
        Ok(match quick.iter().chain(&alone).any(drops_blue) {
            true => Some(Snag::BlueWouldFall),
            false => alone.map(|_| Snag::BlueInTheWay),
        })
    }
}
