//! The attempts at one level, beside its board and on it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;
use marble_core::{Cell, Direction, Help, Judgement, Results, Status};

use super::{ResultsSheets, turn_to};
use crate::input::Action;
use crate::locale::{Words, clipped, say, way};
use crate::model::advice::Advice;
use crate::model::game::{Game, Origin};
use crate::model::navigation::{Destination, EditorSource, goes_to};
use crate::model::results::{Entry, Inbox, Sheet};
use crate::model::trashing::Trash;
use crate::panels::hud::{Hud, HudDisplay};
use crate::panels::pointing::Pointing;
use crate::panels::prompts::Prompts;
use crate::ui::interface::{Element, Emphasis};
use crate::ui::question::{self, Choice};
use crate::ui::theme::*;
use crate::workflows::opening::open_file;
use crate::workflows::results::remove;

const ATTEMPTS_ON_A_PAGE: usize = 50;

pub(super) fn show(
    results: Res<ResultsSheets>,
    game: Res<Game>,
    advice: Res<Advice>,
    prompts: Prompts,
    mut display: HudDisplay,
) {
    let Sheet { level, index, entries } = &results.sheets[results.shown];
    let (mut hud, count) = (Hud::of(&game, &advice), results.sheets.len());
    let players = |counts: fn(&&Entry) -> bool| {
        BTreeSet::from_iter(entries.iter().filter(counts).map(|it| it.player)).len()
    };
    let won = say!(
        "count-of",
        count = players(|it| it.replay.status() == Status::Won),
        most = players(|_| true)
    );
    hud.figures[0] = figure(won, say!("results-won"), INK);
    hud.title = level.clone().named_or(&say!("untitled")).name().to_owned();
    hud.subtitle = vec![
        say!("results").into(),
        clipped(results.pack.name(), MAX_NAME_CHARS),
        index
            .map_or(say!("results-removed"), |it| {
                say!("place-in-chapter", number = it + 1, count = results.pack.levels().len())
            })
            .into(),
    ];
    hud.subtitle.retain(|it| !it.is_empty());
    let judgement = |at: usize| results.judgements.get(at).copied().flatten().unwrap_or_default();
    let lines = entries
        .iter()
        .enumerate()
        .skip(results.first_listed)
        .take(ATTEMPTS_ON_A_PAGE)
        .map(|(at, entry)| line(at, entry, judgement(at)));
    // A compact layout scrolls all of its panels together.
    let is_in_a_list = is_compact();
    let list = if entries.is_empty() {
        caption(say!("results-none"))
    } else if is_in_a_list {
        column(2.0).children(lines)
    } else {
        scroller(lines).id(format!("from {}", results.first_listed))
    };
    let pager =
        (entries.len() > ATTEMPTS_ON_A_PAGE).then(|| pager(results.first_listed, entries.len()));
    hud.side = Some(
        panel()
            .padded(snug(20.0), snug(12.0))
            .sized(px(340), auto())
            .style(|node| node.max_height = if is_in_a_list { auto() } else { percent(100) })
            .style(|node| node.row_gap = px(space::TINY))
            .children(pager)
            .child(list),
    );
    hud.news = (!mistakes(&results).is_empty())
        .then(|| remark(Icon::TriangleAlert, say!("results-marks"), MUTED));

    let turn = |symbol: Icon, name: Words, to: usize| {
        icon_button(symbol, name, Emphasis::Plain, to < count)
            .on_press(move |mut commands: Commands| commands.run_system_cached_with(turn_to, to))
    };
    let edit = small_button(Icon::PencilLine, say!("edit"), false)
        .on_press(goes_to(Destination::Editor(EditorSource::InPack(index.unwrap_or(0)))));
    hud.keys = vec![
        turn(Icon::ChevronLeft, say!("previous-level"), results.shown.wrapping_sub(1)),
        turn(Icon::ChevronRight, say!("next-level"), results.shown + 1),
        edit.enabled_if(results.is_being_edited && index.is_some()),
        small_button(Icon::Files, say!("results-sets"), false).on_press(offer_the_sets),
        prompts.chip(Action::Cancel, say!("back"), false),
    ];
    display.show("results", hud);
}

/// Adding a player's results, and removing any.
fn offer_the_sets(results: Res<ResultsSheets>, inbox: Res<Inbox>, mut commands: Commands) {
    let removal = |(set, number): (&Arc<Results>, usize)| {
        let who = if set.player().is_empty() {
            say!("results-set", number = number).into()
        } else {
            clipped(set.player(), 24)
        };
        let words = say!("results-remove", who = who, count = set.attempts().len());
        Choice::runs(Icon::Trash2, words, remove, (Arc::clone(set), Trash::Use))
            .not_by_default()
            .numbered(number)
    };
    let choices = [Choice::new(Icon::FileUp, say!("results-add"), open_file)]
        .into_iter()
        .chain(inbox.for_pack(&results.pack).zip(1..).map(removal));
    question::ask(&mut commands, say!("results-sets"), say!("results-about"), choices);
}

fn pager(first: usize, count: usize) -> Element {
    let turn = |symbol: Icon, name: Words, to: usize| {
        icon_button(symbol, name, Emphasis::Plain, to < count)
            .on_press(move |mut results: ResMut<ResultsSheets>| results.first_listed = to)
    };
    let last = count.min(first + ATTEMPTS_ON_A_PAGE);
    let listed = say!("results-listed", first = first + 1, last = last, count = count);
    row(space::SMALL).sized(percent(100), auto()).children([
        turn(Icon::ChevronLeft, say!("previous-page"), first.wrapping_sub(ATTEMPTS_ON_A_PAGE)),
        row(0.0).centred().grow().child(caption(listed).unbroken()),
        turn(Icon::ChevronRight, say!("next-page"), last),
    ])
}

fn line(at: usize, entry: &Entry, judgement: Judgement) -> Element {
    let who = if entry.name.is_empty() {
        say!("results-player", number = entry.player + 1).into()
    } else {
        clipped(&entry.name, 60)
    };
    let count = entry.replay.moves().len();
    let (symbol, colour, outcome) = match (entry.replay.status(), judgement.fatal) {
        (Status::Won, _) => (Icon::Trophy, ACCENT, say!("results-win", count = count)),
        (_, Some((fatal, _))) => {
            (Icon::CircleSlash, TROUBLE, say!("results-fatal", number = fatal + 1))
        }
        _ => (Icon::Ellipsis, MUTED, say!("results-stopped", count = count)),
    };
    let remarks = [
        entry.is_outdated.then(|| match (entry.replay.status() == Status::Won, entry.wins_now) {
            (true, true) => say!("results-still-wins"),
            (true, false) => say!("results-wins-no-more"),
            (false, _) => say!("results-outdated"),
        }),
        judgement.skips_the_idea.then(|| say!("results-skipped")),
        (entry.help == Help::Idea).then(|| say!("results-idea")),
        (entry.help == Help::Moves).then(|| say!("won-helped")),
    ];
    let remarks = Vec::from_iter(remarks.into_iter().flatten().map(String::from)).join("  ·  ");
    let told = say!("results-line", who = &who, outcome = outcome.clone(), remarks = &remarks);
    let first = row(space::SMALL)
        .children([label(who).shortened().grow(), caption(outcome).coloured(colour).unbroken()]);
    let words = column(0.0)
        .grow()
        .child(first)
        .children((!remarks.is_empty()).then(|| caption(remarks).shortened()));
    let content = row(space::SMALL)
        .padded(space::SMALL, 0.0)
        .sized(auto(), px(48))
        .children([icon(symbol, 18.0).coloured(colour), words]);
    pressable(content, told, Emphasis::Plain)
        .id(format!("attempt {}", at + 1))
        .on_press(goes_to(Destination::Viewer(entry.replay.clone(), Origin::Single)))
}

/// On the board as it is now: how often each tilt was fatal with the marble on each cell.
fn mistakes(results: &ResultsSheets) -> BTreeMap<Cell, BTreeMap<Direction, usize>> {
    let mut found: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
    for (entry, judgement) in results.sheets[results.shown].entries.iter().zip(&results.judgements)
    {
        if let Some((fatal, cell)) =
            judgement.and_then(|it| it.fatal).filter(|_| !entry.is_outdated)
        {
            *found.entry(cell).or_default().entry(entry.replay.moves()[fatal]).or_default() += 1;
        }
    }
    found
}

pub(super) fn mark_the_mistakes(results: Res<ResultsSheets>, mut pointing: Pointing) {
    for (cell, tilts) in mistakes(&results) {
        let each = tilts
            .into_iter()
            .map(|(tilt, count)| say!("results-tilt", way = way(tilt), count = count));
        pointing.ring(cell, TROUBLE);
        crate::locale::list(each).into_iter().for_each(|words| pointing.tag(cell, words, false));
    }
}
