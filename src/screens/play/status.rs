//! The line under the board: what the solver has to say, or else the level's note.

use bevy::prelude::*;
use marble_core::{Direction, Goal, Status};
use marble_store::Settings;

use super::help::{Help, Hints};
use crate::input::{Action, Device};
use crate::locale::telling::place;
use crate::locale::{Words, colour, say, way};
use crate::model::advice::{Advice, Outlook};

use crate::model::game::Game;
use crate::panels::move_strip::{arrow_cell, strip};
use crate::panels::prompts::Prompts;
use crate::ui::interface::{Element, Emphasis, Role};
use crate::ui::theme::*;

const MOST_ARROWS: usize = 17;

/// Why the game cannot be won from here, if the player should be told. That too few moves are
/// left would give the puzzle away, so it waits for a request for a hint.
pub(super) fn obstacle(
    game: &Game,
    advice: &Advice,
    hints: Hints,
    settings: &Settings,
) -> Option<Words> {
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
    help: &Help,
    prompts: &Prompts,
) -> Option<Element> {
    let hints = help.hints;
    if let Some(obstacle) = obstacle(game, advice, hints, &prompts.settings) {
        let offer = |moves: u32| prompts.chip(Action::Confirm, say!("rewind", count = moves), true);
        let line = row(space::MEDIUM).child(remark(Icon::CircleSlash, obstacle, TROUBLE));
        return Some(line.children(advice.moves_to_rewind(game).map(offer)));
    }

    match advice.outlook(game) {
        _ if game.session().status() != Status::Playing => None,
        Outlook::Thinking if advice.is_slow() => {
            Some(at_work(say!("thinking-of-route"), advice.positions()))
        }
        Outlook::GaveUp if hints != Hints::None => {
            Some(remark(Icon::Info, say!("search-gave-up"), MUTED))
        }
        Outlook::Route(_) if hints == Hints::Nudge => Some(match help.goal {
            Some(goal) => remark(Icon::Target, sentence_for(goal), ACCENT).spoken(
                Role::Label,
                say!("tell-nudge", goal = sentence_for(goal), place = place(goal.cell())),
            ),
            None => remark(Icon::Hourglass, say!("thinking"), MUTED),
        }),
        Outlook::Route(route) if hints == Hints::WholeRoute => {
            Some(route_strip(route, help.step, prompts))
        }
        Outlook::Route(route) if hints == Hints::NextMove => Some(remark(
            arrow(route[0]),
            say!("next-tilt", way = way(route[0]), count = route.len()),
            ACCENT,
        )),
        _ => super::note::page(game.level(), help.note_page, prompts),
    }
}

fn sentence_for(goal: Goal) -> Words {
    match goal {
        Goal::Rest(marble, _) => say!("nudge-rest", colour = colour(marble)),
        Goal::Sink(marble, ..) => say!("nudge-sink", colour = colour(marble)),
        Goal::Break(_) => say!("nudge-break"),
        Goal::Win(_) => say!("nudge-win"),
    }
}

fn route_strip(route: &[Direction], step: usize, prompts: &Prompts) -> Element {
    let cell = |index: usize| {
        let name = say!("route-move", number = index + 1, way = way(route[index]));
        pressable(
            arrow_cell(route[index], if index == step { ACCENT } else { INK }, index == step),
            name,
            Emphasis::Quiet,
        )
        .id(format!("step {}", index + 1))
        .control(|control| control.skips_focus = true)
        .on_press(move |mut help: ResMut<Help>| help.step_to(index))
    };
    let told = say!("route-move", number = step + 1, way = way(route[step.min(route.len() - 1)]));
    let progress = match step {
        0 => say!("route-length", count = route.len()),
        _ => say!("route-place", number = step + 1, count = route.len()),
    };
    // A page at a time, so that an arrow stays where it is when it is clicked.
    let first = step - step % MOST_ARROWS;
    let shown = first..route.len().min(first + MOST_ARROWS);
    let keys = match *prompts.device {
        Device::Keyboard => vec![
            prompts.key(Action::StepBack),
            prompts.chip(Action::StepOn, say!("route-step"), false),
        ],
        Device::Pad => vec![prompts.chip(Action::Confirm, say!("route-step"), false)],
    };
    // As wide for any route, so that an arrow stays where it is when the route changes.
    row(space::SMALL).style(|node| node.width = px(740)).children([
        row(0.0)
            .sized(px(124), auto())
            .child(body(progress).coloured(ACCENT).unbroken().spoken(Role::Label, told)),
        row(0.0).grow().child(strip(route.len(), shown, cell)),
        row(0.0).children(keys),
    ])
}
