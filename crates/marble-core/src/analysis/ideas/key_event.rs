//! Help that names what to bring about next, and can be obeyed in the fewest moves without losing.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::choosing::best_stage_ending_at;
use super::plan::Wins;
use super::purpose::Story;
use super::{MarbleEvent, Plan, PlanStage, Proof};
use crate::{Board, Cell, Colour, Direction, Outcome, Position, Solver};

/// An event more than this many moves ahead is too far away to be a useful hint.
const MOST_MOVES_AHEAD: usize = 12;
/// What cannot be reached within so many positions is not proved safe.
const MOST_POSITIONS: usize = 20_000;

/// What to bring about next: a tilt with the stage's event, after which its marbles are in their cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyEvent {
    /// The next stage of the plan, or a step on the way to it.
    pub stage: PlanStage,
    /// A later event of the plan that is within easy reach, but would lose the level now.
    pub not_yet: Option<MarbleEvent>,
}

fn is_brought_about(
    board: &Board,
    event: MarbleEvent,
    marbles: &[(Colour, Cell)],
    outcome: &Outcome,
) -> bool {
    let is_there = |&(colour, cell): &(Colour, Cell)| {
        outcome.position.marbles().iter().any(|it| (it.colour, it.cell) == (colour, cell))
    };
    marbles.iter().all(is_there) && event.is_among(&MarbleEvent::all_in(board, outcome))
}

impl KeyEvent {
    /// Whether the tilt with this outcome does what it says.
    pub fn is_done_by(&self, board: &Board, outcome: &Outcome) -> bool {
        is_brought_about(board, self.stage.event, &self.stage.marbles, outcome)
    }
}

impl Solver {
    /// What to bring about from `position`, where `route` is a shortest win. None if it is empty.
    pub fn key_event(
        &mut self,
        board: &Board,
        position: &Position,
        route: &[Direction],
    ) -> Option<KeyEvent> {
        self.key_event_within((board, &[]), position, route, u32::MAX, None)
    }

    /// Like `Self::key_event`, with an author's idea and a limit on the moves left. An event that was already
    /// `told` is kept for as long as it lies on `route` and is safe.
    pub fn key_event_within(
        &mut self,
        (board, idea): (&Board, &[MarbleEvent]),
        position: &Position,
        route: &[Direction],
        moves_left: u32,
        told: Option<&KeyEvent>,
    ) -> Option<KeyEvent> {
        let wins = Wins { board, start: position, shortest: route, most_moves: moves_left, idea };
        let still_ahead = told.and_then(|told| {
            let end =
                1 + board.tilts(position, route).position(|it| told.is_done_by(board, &it))?;
            Some(PlanStage { end, ..told.stage.clone() })
        });
        let plan = self.plan_without_snag(wins, route.to_vec());
        let next = plan.stages.first()?;
        let story = Story::new(wins, route);
        let proof_of = |event| match plan.needed.as_ref().is_some_and(|it| it.contains(&event)) {
            true => Proof::EveryWin,
            false => Proof::ThisWin,
        };
        let with_all_marbles = |stage: &PlanStage| {
            let others =
                story.outcomes[stage.end - 1].position.on_board().map(|it| (it.colour, it.cell));
            let others = others.filter(|it| !stage.marbles.contains(it));
            PlanStage {
                marbles: stage.marbles.iter().copied().chain(others).collect(),
                ..stage.clone()
            }
        };
        let earlier = (0..(next.end - 1).min(MOST_MOVES_AHEAD))
            .rev()
            .filter_map(|index| best_stage_ending_at(&story, index, &proof_of));
        let mut earlier = Vec::from_iter(earlier);
        // The very next move comes last, since naming it would give it away.
        earlier.sort_by_key(|(stage, worth)| (stage.end == 1, -worth));
        // What cannot be undone is better put off in words than hedged about with more marbles.
        let hedged =
            Some(with_all_marbles(next)).filter(|it| !it.event.act.is_for_good() || it.end == 1);
        let mut choices =
            still_ahead.into_iter().chain([next.clone()]).chain(hedged).chain(
                earlier.iter().flat_map(|(stage, _)| [stage.clone(), with_all_marbles(stage)]),
            );
        let stage = choices.find(|it| {
            it.end <= MOST_MOVES_AHEAD
                && self.is_safe(wins, it.event, &it.marbles, it.end) == Some(true)
        })?;
        let not_yet = self.too_soon(wins, &plan, stage.end).filter(|&it| it != stage.event);
        Some(KeyEvent { stage, not_yet })
    }

    /// An event of the plan that cannot be undone, and whose quickest way, of at most `within` moves, leaves no win.
    pub(super) fn too_soon(
        &mut self,
        wins: Wins,
        plan: &Plan,
        within: usize,
    ) -> Option<MarbleEvent> {
        let (_, before_the_win) = plan.stages.split_last()?;
        let for_good = before_the_win.iter().filter(|it| it.event.act.is_for_good());
        for_good.map(|it| (it.event, within.min(it.end - 1))).find_map(|(event, within)| {
            let (moves, endings) = quickest_ways(wins, event, &[], within)?;
            let is_fatal = |it: &Position| {
                self.route_within(wins.board, it, wins.most_moves - moves) == Ok(None)
            };
            endings.iter().all(is_fatal).then_some(event)
        })
    }

    /// Whether each of the quickest ways there leaves a win. None if there is none within so many moves.
    fn is_safe(
        &mut self,
        wins: Wins,
        event: MarbleEvent,
        marbles: &[(Colour, Cell)],
        within: usize,
    ) -> Option<bool> {
        let (moves, endings) = quickest_ways(wins, event, marbles, within)?;
        Some(endings.iter().all(|it| {
            matches!(self.route_within(wins.board, it, wins.most_moves - moves), Ok(Some(_)))
        }))
    }
}

/// The length of the quickest ways to bring about `event`, and the positions in which they end. A blue marble
/// may have fallen in those positions.
fn quickest_ways(
    wins: Wins,
    event: MarbleEvent,
    marbles: &[(Colour, Cell)],
    within: usize,
) -> Option<(u32, HashSet<Position>)> {
    let (mut seen, mut at_this_depth) =
        (HashSet::from([wins.start.clone()]), vec![wins.start.clone()]);
    for moves in 1..=wins.most_moves.min(within.min(MOST_MOVES_AHEAD) as u32) {
        let mut endings = HashSet::new();
        for position in std::mem::take(&mut at_this_depth) {
            for outcome in Direction::ALL.map(|way| wins.board.tilt(&position, way)) {
                if is_brought_about(wins.board, event, marbles, &outcome) {
                    endings.insert(outcome.position);
                } else if !outcome.position.is_lost()
                    && !outcome.position.is_won()
                    && seen.insert(outcome.position.clone())
                {
                    at_this_depth.push(outcome.position);
                }
            }
        }
        if !endings.is_empty() {
            return Some((moves, endings));
        }
        if seen.len() > MOST_POSITIONS {
            break;
        }
    }
    None
}
