//! The line under the board: what the solver has to say, or else the level's note.

use marble_core::Status;
use marble_store::Settings;

use super::Hints;
use crate::game::Game;
use crate::ghosts::{Advice, Outlook};
use crate::input::{Action, Prompts};
use crate::interface::Element;
use crate::theme::*;

/// Why the game cannot be won from here, if the player should be told. That too few moves are
/// left would give the puzzle away, so it waits for a request for a hint.
fn obstacle(
    game: &Game,
    advice: &Advice,
    hints: Hints,
    settings: &Settings,
) -> Option<&'static str> {
    match advice.outlook(game) {
        _ if game.session().status() != Status::Playing => None,
        _ if hints == Hints::None && !settings.dead_end_notice => None,
        Outlook::DeadEnd if advice.at_start(game) == Outlook::DeadEnd => {
            Some("This board cannot be won.")
        }
        Outlook::DeadEnd => Some("Dead end: there is no way to win from here."),
        Outlook::TooFewMoves if hints != Hints::None => {
            Some("Too few moves are left to win from here.")
        }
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
        let offer = |moves: u32| {
            prompts.chip(Action::Confirm, &format!("Rewind {}", counted(moves, "move")), true)
        };
        let line = row(space::MEDIUM).child(remark(Icon::CircleSlash, obstacle, TROUBLE));
        return Some(line.children(advice.moves_to_rewind(game).map(offer)));
    }
    let note = game.level().note();
    match advice.outlook(game) {
        _ if game.session().status() != Status::Playing => None,
        Outlook::Thinking if advice.is_slow() => {
            Some(remark(Icon::Hourglass, "Working out the best route…", MUTED))
        }
        Outlook::GaveUp if hints != Hints::None => {
            Some(remark(Icon::Info, "There are too many positions to search from here.", MUTED))
        }
        Outlook::Route(route) if hints != Hints::None => Some(remark(
            arrow(route[0]),
            format!("Tilt {}. {} to go.", route[0], counted(route.len(), "move")),
            ACCENT,
        )),
        _ => (!note.is_empty()).then(|| body(clipped(note, 240)).centred()),
    }
}
