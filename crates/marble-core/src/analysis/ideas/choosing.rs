//! Which events of a win a person would name: what cannot be undone, what uses a piece, and what the win hangs on.

use super::purpose::{Moment, Story};
use super::{Act, Aim, MarbleEvent, PlanStage, Proof, Purpose};
use crate::{Colour, Position, Stop};

/// An event that is worth less is named only to cut a long stretch.
const WORTH_NAMING: i32 = 7;
/// What an event gains by being part of the author's idea.
const WORTH_OF_THE_IDEA: i32 = 14;
/// The number of moves beyond which a stage of a shortest win counts as long.
const LONG: usize = 6;

/// Cuts a win into stages. `par` decides how many there may be, and `is_passed` says whether every win passes
/// through a position.
pub(super) fn choose_stages(
    story: &Story,
    par: usize,
    proof_of: &dyn Fn(MarbleEvent) -> Proof,
    is_passed: &mut dyn FnMut(&Position) -> bool,
) -> Vec<PlanStage> {
    let length = story.outcomes.len();
    let mut candidates = Vec::from_iter(
        (0..length).filter_map(|index| best_stage_ending_at(story, index, proof_of)),
    );
    let mut chosen = Vec::from_iter(candidates.pop().map(|(win, _)| win));
    if length == par {
        for (stage, worth) in candidates.iter_mut().filter(|(it, _)| it.proof != Proof::EveryWin) {
            *worth += 4 * i32::from(is_passed(&story.outcomes[stage.end - 1].position));
        }
    }
    let (most, long) = (4 + par.saturating_sub(9) / 4, LONG * length / par.max(1));
    while chosen.len() < most {
        let worth_here = |(stage, worth): &(PlanStage, i32)| {
            let next = chosen.partition_point(|it| it.end < stage.end);
            let (from, to) = (next.checked_sub(1).map_or(0, |it| chosen[it].end), chosen[next].end);
            let is_alike = |it: &&PlanStage| it.event.anywhere() == stage.event.anywhere();
            let repeats: i32 = chosen
                .iter()
                .filter(is_alike)
                .map(|it| match () {
                    _ if it.event == stage.event => {
                        12 + WORTH_OF_THE_IDEA * i32::from(is_meant(story, stage, proof_of))
                    }
                    _ if is_meant(story, stage, proof_of) && !story.idea.contains(&stage.event) => {
                        WORTH_OF_THE_IDEA + 2
                    }
                    _ if it.purpose == stage.purpose => 4,
                    _ => 2,
                })
                .sum();
            // A long stretch is best cut near its middle.
            let cut = if to - from > long {
                2 + (stage.end - from).min(to - stage.end).min(4)
            } else {
                0
            };
            worth - repeats + cut as i32 + if chosen.len() == 1 { 4 } else { 0 }
        };
        let best = (0..candidates.len()).max_by_key(|&it| worth_here(&candidates[it]));
        let Some(best) = best.filter(|&it| worth_here(&candidates[it]) >= WORTH_NAMING) else {
            break;
        };
        let (stage, _) = candidates.remove(best);
        chosen.insert(chosen.partition_point(|it| it.end < stage.end), stage);
    }
    chosen
}

/// The best stage that ends with the tilt at `index`, and its worth. For the last tilt, that
/// stage is the win.
pub(super) fn best_stage_ending_at(
    story: &Story,
    index: usize,
    proof_of: &dyn Fn(MarbleEvent) -> Proof,
) -> Option<(PlanStage, i32)> {
    let is_the_win = index + 1 == story.outcomes.len();
    let events =
        story.moments(index).flat_map(|moment| moment.events().map(move |event| (moment, event)));
    let events = events.filter(|(_, it)| !is_the_win || it.act.is_fall() && it.colour.must_fall());
    let stages = events.map(|(moment, event)| stage_of(moment, event, proof_of));
    stages
        .map(|stage| {
            let worth =
                worth_of(&stage) + WORTH_OF_THE_IDEA * i32::from(is_meant(story, &stage, proof_of));
            (stage, worth)
        })
        .max_by_key(|(_, worth)| *worth)
}

/// Whether its event is one of the author's, and every win has it.
fn is_meant(story: &Story, stage: &PlanStage, proof_of: &dyn Fn(MarbleEvent) -> Proof) -> bool {
    story.idea.iter().any(|&it| it.is_among(&[stage.event]) && proof_of(it) == Proof::EveryWin)
}

fn stage_of(
    moment: Moment,
    event: MarbleEvent,
    proof_of: &dyn Fn(MarbleEvent) -> Proof,
) -> PlanStage {
    let (purpose, other) = moment.purpose(event).unzip();
    let brake = match moment.roll.stop {
        Stop::Marble(brake) if matches!(event.act, Act::StopsAgainst(_)) => Some(brake),
        _ => None,
    };
    let mut involved = vec![moment.roll.marble];
    involved.extend(brake.into_iter().chain(other.flatten().filter(|&it| Some(it) != brake)));
    let marbles = moment.outcome().position.marbles();
    let proof = proof_of(event.anywhere());
    // Every marble stops somewhere, so of a plain stop only the cell says anything.
    let proof = if event.act == Act::Stops { proof_of(event) } else { proof };
    PlanStage {
        end: moment.index + 1,
        event,
        proof,
        is_cell_proved: proof_of(event) == proof,
        purpose,
        marbles: involved.into_iter().map(|it| (marbles[it].colour, marbles[it].cell)).collect(),
    }
}

pub(super) fn worth_of(stage: &PlanStage) -> i32 {
    let act = match (stage.event.act, stage.event.colour) {
        (Act::BreaksGlass | Act::FallsInHole | Act::FillsCup, _) => 10,
        (Act::StopsAgainstDoor, _) => 7,
        (Act::PressesPlate | Act::GoesThroughTunnel, _) => 5,
        (Act::StopsOnFelt | Act::StopsAgainstArrow, _) => 4,
        (Act::StopsAgainst(_), Colour::Red) => 3,
        (Act::StopsAgainst(_), _) => 2,
        (Act::Stops, _) => 0,
    };
    let purpose = match stage.purpose {
        Some(Purpose::OpensDoorFor(..) | Purpose::Passes(_)) => 6,
        // A plain stop before the last tilt says no more than the win does.
        Some(Purpose::LinesUpWith(..)) if stage.event.act == Act::Stops => 1,
        Some(
            Purpose::LinesUpWith(Aim::Hole | Aim::Cup) | Purpose::StaysOut | Purpose::ClearsTheLine,
        ) => 5,
        Some(
            Purpose::GoesOnAlone(_)
            | Purpose::BrakesFor(_)
            | Purpose::LinesUpWith(..)
            | Purpose::PartsFrom(_),
        ) => 4,
        Some(
            Purpose::OpensWayFor(_)
            | Purpose::TurnsOff
            | Purpose::BlueIsHeld(_)
            | Purpose::BlueRollsOver,
        ) => 3,
        Some(Purpose::OutOfTheWay | Purpose::ByTheTunnel) | None => 0,
    };
    let proof = match (stage.proof, stage.is_cell_proved) {
        (Proof::EveryWin, true) => 2,
        (Proof::EveryWin, false) => -1,
        (Proof::EveryShortestWin, _) => -3,
        (Proof::ThisWin, _) => -5,
    };
    act + purpose + proof
}
