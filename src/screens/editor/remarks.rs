//! The verdict on the sketch in words: whether it can be won, whether its idea holds, and what its pieces do.

use bevy::prelude::*;
use marble_core::{BlueRole, PieceWork, Remark};

use super::{Editor, ShownRoute};
use crate::locale::{Words, list, piece_name, plans, say};
use crate::model::advice::{Advice, Outlook};
use crate::panels::dead_end::reason_for;
use crate::ui::interface::Element;
use crate::ui::theme::*;

/// More would push the board aside.
const MOST_EVENTS_TOLD: usize = 6;

pub(super) fn main_line(
    editor: &Editor,
    outlook: Result<Outlook, Words>,
    advice: &Advice,
) -> Element {
    let (fault, verdict) =
        (|text: Words| remark(Icon::CircleSlash, text, TROUBLE), &editor.verdict);
    let par = match outlook {
        Err(missing) => return fault(super::not_playable(missing)),
        Ok(Outlook::Route(route)) => route.len() as u32,
        Ok(Outlook::Thinking) => return at_work(say!("solving"), advice.positions()),
        Ok(Outlook::GaveUp) => return remark(Icon::Info, say!("verdict-gave-up"), MUTED),
        Ok(Outlook::DeadEnd | Outlook::TooFewMoves) => {
            let reason = verdict
                .findings
                .as_ref()
                .and_then(|it| Some(reason_for(it.why_dead?, &editor.sketch.grid)));
            return fault(reason.map_or(say!("verdict-unwinnable"), |it| {
                say!("verdict-unwinnable-because", reason = it)
            }));
        }
    };
    if let Some(limit) = editor.sketch.move_limit.filter(|&limit| par > limit) {
        return fault(say!("verdict-over-limit", par = par, limit = limit));
    }
    if let Some((symbol, words, colour)) = of_the_idea(editor) {
        let show_it = verdict.win_without_the_idea().map(|_| {
            small_button(
                Icon::Route,
                say!("idea-show-the-skip"),
                editor.route == Some(ShownRoute::RoundTheIdea),
            )
            .on_press(|mut editor: ResMut<Editor>| editor.toggle_route(ShownRoute::RoundTheIdea))
        });
        return flow().child(remark(symbol, words, colour)).children(show_it);
    }
    if let Some(positions) = verdict.positions() {
        return at_work(say!("verdict-winnable"), Some(positions));
    }
    let words = match verdict.findings.as_ref().and_then(|findings| findings.blue_role) {
        Some(BlueRole::Brake) => say!("verdict-blue-brake"),
        Some(BlueRole::Needed) => say!("verdict-blue-needed"),
        Some(BlueRole::InTheWay(moves)) => say!("verdict-blue-costs", count = moves),
        Some(BlueRole::Shortcut(moves)) => say!("verdict-blue-saves", count = moves),
        Some(BlueRole::Bystander) => say!("verdict-blue-idle"),
        Some(BlueRole::Absent) | None => say!("verdict-winnable"),
    };
    remark(Icon::CircleCheck, words, INK)
}

/// None if there is no idea.
pub(super) fn of_the_idea(editor: &Editor) -> Option<(Icon, Words, Color)> {
    editor.sketch.idea.first()?;
    Some(match &editor.verdict.idea {
        _ if editor.sketch.level().is_err() => (Icon::Info, say!("idea-waits"), MUTED),
        None => (Icon::Hourglass, say!("thinking"), MUTED),
        Some(None) => (Icon::Info, say!("idea-unproved"), MUTED),
        Some(Some(verdict)) => match &verdict.win_without {
            Some(moves) => {
                (Icon::TriangleAlert, say!("idea-skipped", count = moves.len()), TROUBLE)
            }
            None if verdict.is_sound() => (Icon::BadgeCheck, say!("idea-sound"), ACCENT),
            None => (Icon::Info, say!("idea-waits"), MUTED),
        },
    })
}

fn faults_of_the_idea(editor: &Editor) -> impl Iterator<Item = Words> {
    let (grid, impossible) =
        (&editor.sketch.grid, editor.verdict.idea.iter().flatten().flat_map(|it| &it.impossible));
    let impossible = Vec::from_iter(impossible);
    editor.sketch.idea.iter().filter_map(move |&event| match event.cell {
        Some(cell) if !grid.contains(cell) => {
            Some(say!("idea-lost-its-cell", event = plans::event(event)))
        }
        _ if !impossible.contains(&&event) => None,
        None => Some(say!("idea-impossible", event = plans::event(event))),
        Some(cell) => {
            let place = super::idea::where_it_happens(grid, cell);
            Some(say!(
                "idea-impossible",
                event = say!("idea-event-at", event = plans::event(event), place = place)
            ))
        }
    })
}

fn of_the_pieces(works: &[PieceWork], par: Option<u32>) -> Vec<Words> {
    let mut events = Vec::new();
    for &event in works.iter().flat_map(|it| &it.in_every_win) {
        events.extend((!events.contains(&event)).then_some(event));
    }
    let in_every_win = list(events.into_iter().take(MOST_EVENTS_TOLD).map(plans::event));
    let without = |PieceWork { piece, par_without, .. }: &PieceWork| match *par_without {
        None => say!("verdict-no-win-without", piece = piece_name(*piece)),
        other if other == par => say!("verdict-same-without", piece = piece_name(*piece)),
        Some(other) => say!("verdict-par-without", piece = piece_name(*piece), par = other),
    };
    let others = works.iter().filter(|it| it.in_every_win.is_empty()).map(without);
    in_every_win
        .map(|it| say!("verdict-in-every-win", events = it))
        .into_iter()
        .chain(others)
        .collect()
}

pub(super) fn further_lines(editor: &Editor) -> impl Iterator<Item = Element> {
    let findings = editor.verdict.findings.as_ref();
    let pieces =
        findings.map_or(Vec::new(), |it| of_the_pieces(&it.piece_work, it.rating.map(|it| it.par)));
    let remarks = editor
        .sketch
        .level()
        .map_or(Vec::new(), |it| it.board().remarks().collect())
        .into_iter()
        .map(|remark| match remark {
            Remark::DoorWithoutPlate => say!("verdict-door-alone"),
            Remark::PlateWithoutDoor => say!("verdict-plate-alone"),
        });
    let dots =
        findings.filter(|it| !it.resting_places.is_empty()).map(|_| say!("verdict-resting-places"));
    let line = |(sentences, colour): (Vec<Words>, Color)| {
        let sentences = Vec::from_iter(sentences.into_iter().map(String::from));
        (!sentences.is_empty()).then(|| caption(sentences.join(" ")).coloured(colour).centred())
    };
    let lines = [
        (faults_of_the_idea(editor).collect(), TROUBLE),
        (pieces.into_iter().chain(remarks).chain(dots).collect(), MUTED),
    ];
    lines.into_iter().filter_map(line)
}
