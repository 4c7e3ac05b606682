//! What the editor shows around the board: the verdict, and the keys.

use bevy::prelude::*;
use marble_core::BlueRole;

use super::Editor;
use super::painting::BOARD;
use super::tools::tools;
use super::verdict::Verdict;
use crate::game::Game;
use crate::ghosts::{Advice, Outlook};
use crate::hud::{Hud, ViewKeys};
use crate::input::{Action, Device, Prompts};
use crate::interface::{Element, Interface, Layer};
use crate::phase::Phase;
use crate::reloading::Watched;
use crate::screen::{Screen, on};
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(on(Screen::Editor)));
}

fn show(
    (editor, verdict, watched): (Res<Editor>, Res<Verdict>, Res<Watched>),
    (game, advice): (Option<Res<Game>>, Res<Advice>),
    (prompts, view): (Prompts, ViewKeys),
    mut interface: ResMut<Interface>,
) {
    let grid = &editor.sketch.grid;
    let outlook = editor
        .sketch
        .level()
        .map(|_| game.as_ref().map_or(Outlook::Thinking, |game| advice.at_start(game)));
    let unknown = if matches!(outlook, Ok(Outlook::Thinking | Outlook::Route(_)))
        && verdict.findings.is_none()
    {
        "…"
    } else {
        "–"
    };
    let or_unknown = |value: Option<String>| value.unwrap_or(unknown.to_owned());
    let par = if let Ok(Outlook::Route(route)) = outlook { Some(route.len()) } else { None };
    let news = column(space::TINY)
        .centred()
        .child(watched.complaint().unwrap_or_else(|| remark_on(&editor, outlook, &verdict)))
        .children(editor.shows_what_if.then(super::marks::legend));
    let mut hud = Hud {
        title: clipped(&editor.title(), 40),
        subtitle: format!(
            "Editor  ·  {} × {}{}",
            grid.rows(),
            grid.columns(),
            if editor.is_unsaved() { "  ·  not saved" } else { "" }
        ),
        figures: vec![
            figure(or_unknown(par.map(|par| par.to_string())), "Par", INK),
            figure(
                or_unknown(
                    verdict.findings.and_then(|it| Some(format!("{:.1}", it.rating?.difficulty()))),
                ),
                "Difficulty",
                INK,
            ),
            figure(
                or_unknown(verdict.findings.and_then(|it| Some(it.solutions?.to_string()))),
                "Shortest solutions",
                INK,
            ),
        ],
        side: Some(tools(&editor)),
        news: Some(news),
        board_control: Some(BOARD),
        ..default()
    };
    if *prompts.device != Device::Mouse {
        hud.keys.extend([
            prompts.chip(Action::Confirm, editor.cursor_verb(), false),
            prompts.chip(Action::Delete, "Erase", false),
        ]);
    }
    hud.keys.extend(
        (*prompts.device == Device::Pad).then(|| prompts.chip(Action::Restart, "Brush", false)),
    );
    hud.keys.extend([
        prompts.chip(Action::Undo, "Undo", false),
        prompts.chip(Action::Redo, "Redo", false),
    ]);
    hud.keys.extend(
        (*prompts.device == Device::Keyboard)
            .then(|| prompts.chip(Action::TestRun, "Test run", false)),
    );
    view.add_to(&mut hud, &prompts);
    hud.keys.push(prompts.chip(Action::Back, "Menu", false));
    interface.show(Layer::Screen, hud.build("editor"));
}

fn remark_on(editor: &Editor, outlook: Result<Outlook, String>, verdict: &Verdict) -> Element {
    let fault = |text: String| remark(Icon::CircleSlash, text, TROUBLE);
    let par = match outlook {
        Err(missing) => return fault(super::not_playable(&missing)),
        Ok(Outlook::Route(route)) => route.len() as u32,
        Ok(Outlook::Thinking) => return remark(Icon::Hourglass, "Solving…", MUTED),
        Ok(Outlook::GaveUp) => {
            return remark(
                Icon::Info,
                "There are too many positions to tell whether it can be won.",
                MUTED,
            );
        }
        Ok(_) => return fault("It cannot be won.".to_owned()),
    };
    if let Some(limit) = editor.sketch.move_limit.filter(|&limit| par > limit) {
        return fault(format!("Par {par} is over the limit of {limit}."));
    }
    let blue = match verdict.findings.and_then(|findings| findings.blue) {
        Some(BlueRole::Brake) => " Blue is needed as a brake.".to_owned(),
        Some(BlueRole::InTheWay(moves)) => {
            format!(" Blue is not needed, and costs {}.", counted(moves, "move"))
        }
        Some(BlueRole::Shortcut(moves)) => {
            format!(" Blue is not needed, but saves {}.", counted(moves, "move"))
        }
        Some(BlueRole::Bystander) => " Blue is not needed, and changes nothing.".to_owned(),
        _ => String::new(),
    };
    remark(Icon::CircleCheck, format!("It can be won.{blue}"), INK)
}
