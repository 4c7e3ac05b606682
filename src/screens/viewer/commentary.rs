//! The two lines that the viewer says of the point that it is at.

use bevy::prelude::*;
use marble_core::{Direction, Loss, Mark, Plan, Status};

use super::Viewer;
use super::timeline::look_of;
use super::trial::Trial;
use crate::locale::{Words, plans, say, way};
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::ui::interface::{Element, Role};
use crate::ui::theme::*;

pub(super) fn commentary(viewer: &Viewer, game: &Game, advice: &Advice) -> Element {
    let at = viewer.point(game);
    let reason = viewer.reason.words(game.level().board().grid());
    let (main, aside) = if let Some(words) = viewer.maze.about_the_pointed() {
        (remark(Icon::MapPin, words, INK), Some(say!("room-choose")))
    } else if let Some(trial) = &viewer.trial {
        (of_trial(viewer, trial, game, reason), Some(say!("trial-about", number = at + 1)))
    } else if viewer.races {
        (remark(Icon::Ghost, of_race(at, advice.at_start(game)), INK), None)
    } else if let Some(reason) = reason {
        (
            remark(Icon::X, say!("mark-was-fatal", number = at, reason = reason), TROUBLE),
            unfinished_stage(viewer),
        )
    } else if let Some(better) = viewer.better_move_at(at) {
        // The ghosts go by the route, where several moves are as good.
        let better = match advice.outlook(game) {
            Outlook::Route(&[first, ..]) => first,
            _ => better,
        };
        of_mistake(viewer, at, better)
    } else if let Some(told) = viewer.plan.as_ref().and_then(|plan| of_stage(viewer, plan, at)) {
        told
    } else {
        (of_move(viewer, at), unfinished_stage(viewer))
    };
    // The second line is always there, so that the board keeps its size.
    let aside = aside.map_or_else(|| caption(" ").unspoken(), |words| caption(words).centred());
    column(0.0).centred().style(|node| node.max_width = percent(100)).children([main, aside])
}

fn of_stage(viewer: &Viewer, plan: &Plan, at: usize) -> Option<(Element, Option<Words>)> {
    let (index, stage) = viewer.stage_at(at)?;
    let (is_the_end, count) = (at == viewer.replay.moves().len(), plan.stages.len());
    if let Some(snag) = plan.snag.filter(|_| at == 0 && !is_the_end) {
        return Some((
            remark(Icon::Lightbulb, plans::snag(snag), INK),
            Some(say!("stage-count", count = count)),
        ));
    }
    let aside = match viewer.replay.status() {
        Status::Won if is_the_end => say!("replay-won", count = at),
        _ if is_the_end => return None,
        _ => say!("stage-of", number = index + 1, count = count, proof = plans::proof(stage)),
    };
    let (symbol, colour) =
        if stage.end == at { (Icon::CircleCheck, ACCENT) } else { (Icon::Target, INK) };
    let main = remark(symbol, plans::sentence(stage), colour)
        .spoken(Role::Label, plans::sentence_with_cells(stage));
    Some((main, Some(aside)))
}

/// The first that the replay does not reach.
fn unfinished_stage(viewer: &Viewer) -> Option<Words> {
    let reached = viewer.stages().len();
    let stage = viewer.plan.as_ref()?.stages.get(reached)?;
    Some(say!("plan-unfinished", number = reached + 1, sentence = plans::sentence(stage)))
}

fn mistake_at(viewer: &Viewer, at: usize) -> Words {
    let (number, tilt) = (at + 1, way(viewer.replay.moves()[at]));
    match viewer.review.mark(at) {
        Some(Mark::Wasteful { by, .. }) => {
            say!("mark-wasteful", number = number, way = tilt, count = by)
        }
        _ => say!("mark-fatal", number = number, way = tilt),
    }
}

fn of_mistake(viewer: &Viewer, at: usize, better: Direction) -> (Element, Option<Words>) {
    let ((symbol, colour), mistake) = (look_of(viewer.review.mark(at)), mistake_at(viewer, at));
    if viewer.better.known.contains(&at) {
        let gain = viewer.better.gain_at(at).map(|it| {
            say!("better-gains", count = it.stage.end, sentence = plans::sentence(&it.stage))
        });
        return (
            remark(symbol, say!("better-is", mistake = mistake, better = way(better)), colour),
            gain,
        );
    }
    let leaving = viewer.plan.as_ref().map(|plan| {
        let index = plan.stage_at(at + 1);
        say!("leaves-the-plan", number = index + 1, sentence = plans::sentence(&plan.stages[index]))
    });
    (remark(symbol, say!("find-better", mistake = mistake), colour), leaving)
}

fn of_trial(viewer: &Viewer, trial: &Trial, game: &Game, reason: Option<Words>) -> Element {
    let moves = game.session().moves();
    let Some(tilt) = moves.last().filter(|_| moves.len() > trial.opening).map(|&it| way(it)) else {
        let question = viewer
            .open_question(game)
            .map(|at| say!("find-better", mistake = mistake_at(viewer, at)));
        return remark(Icon::Hand, question.unwrap_or(say!("trial-begin")), ACCENT);
    };
    let words = match (trial.mark, reason) {
        (None, _) => say!("thinking"),
        (Some(Mark::Optimal), _) => say!("trial-good", way = tilt),
        (Some(Mark::Wasteful { by, .. }), _) => say!("trial-longer", way = tilt, count = by),
        (Some(Mark::Fatal { .. }), Some(reason)) => {
            say!("trial-fatal-because", way = tilt, reason = reason)
        }
        (Some(Mark::Fatal { .. }), None) => say!("trial-fatal", way = tilt),
        (Some(Mark::Hopeless), _) => say!("dead-end"),
        (Some(Mark::Unknown), _) => say!("trial-unknown"),
    };
    let (symbol, colour) = look_of(trial.mark);
    remark(symbol, words, colour)
}

fn of_race(at: usize, from_start: Outlook) -> Words {
    match from_start {
        Outlook::Route(route) if at >= route.len() => say!("race-finished", count = route.len()),
        Outlook::Route(route) => say!("race-to-go", count = route.len() - at),
        Outlook::Thinking => say!("thinking-of-route"),
        Outlook::TooFewMoves | Outlook::DeadEnd | Outlook::GaveUp => say!("race-no-solution"),
    }
}

/// Where there is no stage to tell.
fn of_move(viewer: &Viewer, at: usize) -> Element {
    let Some(&direction) = viewer.replay.moves().get(at) else {
        return match viewer.replay.status() {
            Status::Won => remark(Icon::Trophy, say!("replay-won", count = at), INK),
            Status::Lost(Loss::BlueFell) => {
                remark(Icon::CircleSlash, say!("replay-blue-fell"), TROUBLE)
            }
            Status::Lost(Loss::OutOfMoves) => {
                remark(Icon::CircleSlash, say!("replay-out-of-moves"), TROUBLE)
            }
            Status::Playing => remark(Icon::Info, say!("replay-mid-game"), INK),
        };
    };
    let (number, tilt, mark) = (at + 1, way(direction), viewer.review.mark(at));
    let words = match mark {
        Some(Mark::Hopeless) => say!("mark-hopeless", number = number, way = tilt),
        Some(Mark::Unknown) => say!("mark-unknown", number = number, way = tilt),
        _ => say!("mark-plain", number = number, way = tilt),
    };
    let (symbol, colour) = look_of(mark);
    remark(symbol, words, colour)
}
