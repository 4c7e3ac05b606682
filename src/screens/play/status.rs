//! The line under the board: what the solver has to say, or else the level's note.

use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;
use marble_core::{KeyEvent, Status};

use super::Play;
use super::dead_end::Obstacle;
use super::help::{Help, HelpStep};
use crate::input::{Action, Device};
use crate::locale::{Words, clipped, colour, plans, say, way};
use crate::model::advice::{Advice, Outlook};
use crate::model::campaign::Kind;
use crate::model::game::Game;
use crate::model::level_words::shown_hint;
use crate::model::reasons::Reason;
use crate::panels::move_strip::route_strip;
use crate::panels::prompts::Prompts;
use crate::ui::interface::{Effect, Element, Role};
use crate::ui::theme::*;

pub(super) fn trouble(
    obstacle: Obstacle,
    reason: &Reason,
    game: &Game,
    advice: &Advice,
    prompts: &Prompts,
) -> Option<Element> {
    let words = match (obstacle, reason.words(game.level().board().grid())) {
        (Obstacle::None, _) => return None,
        (Obstacle::Unwinnable, _) => say!("unwinnable"),
        (Obstacle::DeadEnd, Some(reason)) => say!("dead-end-because", reason = reason),
        (Obstacle::DeadEnd, None) => say!("dead-end"),
        (Obstacle::TooFewMoves, _) => say!("too-few-moves"),
    };
    let offer = |moves: u32| {
        prompts
            .chip(Action::Confirm, say!("rewind", count = moves), true)
            .style(|node| node.flex_shrink = 0.0)
    };
    let line = flow().child(remark(Icon::CircleSlash, words, TROUBLE));
    Some(line.children(advice.moves_to_rewind(game).map(offer)))
}

pub(super) fn news(
    game: &Game,
    advice: &Advice,
    help: &Help,
    prompts: &Prompts,
) -> Option<Element> {
    match (advice.outlook(game), help.step) {
        _ if game.session().status() == Status::Won && game.origin.kind() == Kind::Lesson => {
            let words = say!("lesson-trick", trick = shown_hint(game.level()));
            Some(remark(Icon::GraduationCap, words, ACCENT))
        }
        _ if game.session().status() != Status::Playing => None,
        (_, HelpStep::Idea) => Some(remark(
            Icon::Lightbulb,
            clipped(&shown_hint(game.level()), MAX_NAME_CHARS),
            ACCENT,
        )),
        (Outlook::Thinking, _) if advice.is_slow() => {
            Some(at_work(say!("thinking-of-route"), advice.positions()))
        }
        (Outlook::GaveUp, step) if step != HelpStep::None => {
            Some(remark(Icon::Info, say!("search-gave-up"), MUTED))
        }
        (Outlook::Route(_), HelpStep::KeyEvent) => Some(match &help.event {
            Some(event) => {
                let told = next_stage(event, plans::sentence_with_cells(&event.stage));
                remark(Icon::Target, next_stage(event, plans::sentence(&event.stage)), ACCENT)
                    .spoken(Role::Label, told)
            }
            None if help.has_no_event => remark(Icon::Info, say!("help-no-stage"), MUTED),
            None => remark(Icon::Hourglass, say!("thinking"), MUTED),
        }),
        (Outlook::Route(route), HelpStep::NextMove) => Some(remark(
            arrow(route[0]),
            say!("next-tilt", way = way(route[0]), count = route.len()),
            ACCENT,
        )),
        (Outlook::Route(route), HelpStep::WholeRoute) => {
            let keys = match *prompts.device {
                Device::Keyboard => vec![
                    prompts.key(Action::StepBack),
                    prompts.chip(Action::StepOn, say!("route-step"), false),
                ],
                Device::Pad | Device::Touch => {
                    vec![prompts.chip(Action::Confirm, say!("route-step"), false)]
                }
            };
            let choose =
                Effect::with_input(|In(index), mut play: ResMut<Play>| play.help.preview(index));
            Some(route_strip(route, help.previewed, choose, keys))
        }
        _ if game.origin.kind() == Kind::Lesson && game.leads_to.is_some() => {
            let words = say!("lesson-notice", trick = shown_hint(game.level()));
            Some(remark(Icon::GraduationCap, words, ACCENT))
        }
        _ if let Some(words) = super::twin::note(game) => Some(body(words).centred()),
        _ => super::note::page(game.level(), help.note_page, prompts),
    }
}

/// What asking again gives, and the lesson if there is one to take.
pub(super) fn more_help(
    help: &Help,
    next: HelpStep,
    has_lesson: bool,
    prompts: &Prompts,
) -> Option<Element> {
    let words = match next {
        HelpStep::None | HelpStep::Idea => return None,
        HelpStep::KeyEvent => say!("again-event"),
        HelpStep::NextMove => say!("again-move"),
        HelpStep::WholeRoute => say!("again-route"),
    };
    let mut line = caption(words.clone()).centred();
    // The next step has a price, which is told after the event.
    if next == HelpStep::NextMove && (help.event.is_some() || help.has_no_event) {
        line = line.spoken(Role::Status, words);
    }
    let lesson = has_lesson.then(|| prompts.chip(Action::Confirm, say!("take-the-lesson"), true));
    Some(flow().child(line).children(lesson))
}

fn next_stage(event: &KeyEvent, sentence: Words) -> Words {
    match event.not_yet {
        Some(later) => say!(
            "help-not-yet",
            colour = colour(later.colour),
            act = plans::act_of(later),
            sentence = sentence
        ),
        None => say!("help-next", sentence = sentence),
    }
}
