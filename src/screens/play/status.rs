//! The line under the board: what the solver has to say, or else the level's note.

use marble_core::Status;
use marble_store::Settings;

use super::Hints;
use crate::input::Action;
use crate::locale::{Words, clipped, say, way};
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::panels::prompts::Prompts;
use crate::ui::interface::Element;
use crate::ui::theme::*;

/// Why the game cannot be won from here, if the player should be told. That too few moves are
/// left would give the puzzle away, so it waits for a request for a hint.
fn obstacle(game: &Game, advice: &Advice, hints: Hints, settings: &Settings) -> Option<Words> {
    match advice.outlook(game) {
        _ if game.session().status() != Status::Playing => None,
        _ if hints == Hints::None && !settings.dead_end_notice => None,
        Outlook::DeadEnd if advice.at_start(game) == Outlook::DeadEnd => Some(say!("unwinnable")),
        Outlook::DeadEnd => Some(say!("dead-end")),
        Outlook::TooFewMoves if hints != Hints::None => Some(say!("too-few-moves")),
        _ => None,
    }
}

pub(super) fn rewind_on_offer(
    game: &Game,
    advice: &Advice,
    hints: Hints,
    settings: &Settings,
) -> Option<u32> {
    obstacle(game, advice, hints, settings).and(advice.moves_to_rewind(game))
}

pub(super) fn news(
    game: &Game,
    advice: &Advice,
    hints: Hints,
    prompts: &Prompts,
) -> Option<Element> {
    if let Some(obstacle) = obstacle(game, advice, hints, &prompts.settings) {
        let offer = |moves: u32| prompts.chip(Action::Confirm, say!("rewind", count = moves), true);
        let line = row(space::MEDIUM).child(remark(Icon::CircleSlash, obstacle, TROUBLE));
        return Some(line.children(advice.moves_to_rewind(game).map(offer)));
    }
    let note = game.level().note();
    match advice.outlook(game) {
        _ if game.session().status() != Status::Playing => None,
        Outlook::Thinking if advice.is_slow() => {
            Some(remark(Icon::Hourglass, say!("thinking-of-route"), MUTED))
        }
        Outlook::GaveUp if hints != Hints::None => {
            Some(remark(Icon::Info, say!("search-gave-up"), MUTED))
        }
        Outlook::Route(route) if hints != Hints::None => Some(remark(
            arrow(route[0]),
            say!("next-tilt", way = way(route[0]), count = route.len()),
            ACCENT,
        )),
        _ => (!note.is_empty()).then(|| body(clipped(note, 240)).centred()),
    }
}
