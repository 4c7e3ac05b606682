//! The editor's tools, and the verdict around the board.

use bevy::prelude::*;
use marble_core::{BlueRole, Colour, Direction, Tile};

use super::painting::BOARD;
use super::verdict::Verdict;
use super::{BRUSHES, Editor, assists, details, files, test_run};
use crate::board::{Palette, marble_colour};
use crate::game::Game;
use crate::ghosts::{Advice, Outlook};
use crate::hud::{Hud, ViewKeys};
use crate::input::{Action, Device, Prompts};
use crate::interface::{Element, Interface, Kind, Layer};
use crate::phase::Phase;
use crate::reloading::Watched;
use crate::screen::{Screen, on};
use crate::sharing;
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

fn tools(editor: &Editor) -> Element {
    let change = |change: fn(&mut Editor)| {
        move |world: &mut World| change(&mut world.resource_mut::<Editor>())
    };
    let tool = |symbol: Icon, text: &str| small_button(symbol, text, false).grow();
    let pair = |one: Element, other: Element| row(space::TINY).children([one, other]);
    let resizer = |side: Direction, name: &str| {
        let step = |symbol: Icon, verb: &str, grows: bool| {
            icon_button(symbol, &format!("{verb} {name}"), Kind::Plain, true)
                .sized(px(34), px(32))
                .on_press(move |world| {
                    world.resource_mut::<Editor>().edit(|it| it.resize(side, grows))
                })
        };
        row(2.0).grow().style(|node| node.padding.left = px(space::TINY)).children([
            caption(name).grow(),
            step(Icon::Minus, "shrink", false),
            step(Icon::Plus, "grow", true),
        ])
    };
    let lines = [
        row(2.0).children((0..BRUSHES.len()).map(|index| brush(index, index == editor.brush))),
        pair(
            small_button(Icon::Map, "What if", editor.shows_what_if)
                .grow()
                .on_press(change(|it| it.shows_what_if ^= true)),
            small_button(Icon::Route, "Route", editor.shows_route)
                .grow()
                .on_press(change(|it| it.shows_route ^= true)),
        ),
        pair(resizer(Direction::Up, "Top"), resizer(Direction::Down, "Bottom")),
        pair(resizer(Direction::Left, "Left"), resizer(Direction::Right, "Right")),
        pair(
            tool(Icon::RotateCw, "Turn")
                .on_press(change(|it| it.edit(|sketch| sketch.grid = sketch.grid.turned()))),
            tool(Icon::FlipHorizontal2, "Mirror")
                .on_press(change(|it| it.edit(|sketch| sketch.grid = sketch.grid.mirrored()))),
        ),
        pair(
            tool(Icon::WandSparkles, "Assists").on_press(assists::offer),
            tool(Icon::Tag, "Details").on_press(details::offer),
        ),
        pair(
            tool(Icon::Copy, "Copy").on_press(details::offer_copy),
            tool(Icon::ClipboardPaste, "Paste").on_press(sharing::paste),
        ),
        pair(
            tool(Icon::Play, "Test").on_press(test_run),
            tool(Icon::Save, "Save").on_press(files::save),
        ),
    ];
    panel()
        .padded(12.0, 12.0)
        .sized(px(296), auto())
        .style(|node| node.row_gap = px(6))
        .children(lines)
}

fn brush(index: usize, is_chosen: bool) -> Element {
    let (tile, name) = BRUSHES[index];
    let palette = Palette::of_chapter(1);
    let (colour, radius) = match tile {
        Tile::Wall => (palette.wall, 5.0),
        Tile::Floor => (palette.floor, 2.0),
        Tile::Hole => (Color::BLACK, 12.0),
        _ => (marble_colour(if tile == Tile::Red { Colour::Red } else { Colour::Blue }), 12.0),
    };
    let digit = bold((index + 1).to_string(), 12.0).coloured(if tile == Tile::Floor {
        ON_ACCENT
    } else {
        Color::WHITE
    });
    let swatch = row(0.0)
        .centred()
        .sized(px(24), px(24))
        .rounded(radius)
        .fill(colour)
        .edge(if tile == Tile::Hole { ACCENT } else { MUTED })
        .child(digit);
    let content = column(2.0).centred().grow().padded(0.0, space::TINY).children([
        swatch,
        bold(name, 12.0).unbroken().coloured(if is_chosen { ON_ACCENT } else { INK }),
    ]);
    pressable(content, name, if is_chosen { Kind::Primary } else { Kind::Plain })
        .on_press(move |world| world.resource_mut::<Editor>().brush = index)
}
