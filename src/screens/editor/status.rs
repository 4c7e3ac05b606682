//! What the editor shows around the board: the verdict, and the keys.

use bevy::prelude::*;

use super::tools::{main_tools, tools};
use super::{Editor, ShownRoute, remarks};

use crate::input::Action;
use crate::locale::{clipped, say};
use crate::model::advice::{Advice, Outlook};
use crate::model::edited_pack::EditedPack;
use crate::model::game::Game;
use crate::panels::hud::{Hud, HudDisplay};
use crate::panels::move_strip::route_strip;
use crate::panels::prompts::Prompts;
use crate::panels::thumbnails::Thumbnails;
use crate::scene::board::Stage;
use crate::ui::interface::{Effect, Element, Emphasis};
use crate::ui::theme::*;

pub(super) fn show(
    editor: Res<Editor>,
    game: Option<Res<Game>>,
    advice: Res<Advice>,
    pack: Option<Res<EditedPack>>,
    stage: Res<Stage>,
    prompts: Prompts,
    mut display: HudDisplay,
    mut thumbnails: Thumbnails,
) {
    let (grid, note, verdict) = (&editor.sketch.grid, &editor.sketch.note, &editor.verdict);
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
    let strip = match outlook {
        Ok(Outlook::Route(route)) if editor.route.is_some() => {
            let route = editor.route_shown(route);
            let choose = Effect::with_input(|In(index), mut editor: ResMut<Editor>| {
                editor.route_step = index
            });
            let back = (!prompts.is_touch()).then(|| prompts.key(Action::StepBack));
            let keys = back
                .into_iter()
                .chain([prompts.chip(Action::StepOn, say!("route-step"), false)])
                .collect();
            Some(route_strip(route, editor.route_step.min(route.len() - 1), choose, keys))
        }
        _ => None,
    };
    let in_pack = pack.as_ref().and_then(|pack| super::in_pack::standing(&editor, pack));
    let home = match pack.zip(in_pack) {
        Some((pack, (number, count))) => vec![
            say!("title-with-name", name = clipped(&pack.title(), 40)),
            say!("place-in-chapter", number = number, count = count),
        ],
        None => vec![say!("editor")],
    };
    let is_wide = !is_compact();
    let news = column(space::TINY)
        .centred()
        .style(|node| node.width = if is_wide { auto() } else { percent(100) })
        .child(
            display.file_fault().unwrap_or_else(|| remarks::main_line(&editor, outlook, &advice)),
        )
        .children(remarks::further_lines(&editor))
        .children(
            (!note.is_empty())
                .then(|| caption(say!("details-note", value = clipped(note, 300))).shortened()),
        )
        .children(editor.shows_what_if.then(|| super::marks::legend(&editor)));
    let mut hud = Hud {
        title: editor.title(),
        subtitle: home
            .into_iter()
            .chain([
                say!("board-size", rows = grid.rows(), columns = grid.columns()),
                say!("cell-place", row = editor.cursor.row + 1, column = editor.cursor.column + 1),
            ])
            .chain(editor.sketch.is_unsaved().then(|| say!("not-saved-yet")))
            .map(String::from)
            .collect(),
        figures: vec![
            figure(or_unknown(par.map(|par| par.to_string())), say!("par"), INK),
            figure(
                or_unknown(verdict.findings.as_ref().and_then(|it| {
                    Some(
                        say!(
                            "difficulty-of-ten",
                            value = format!("{:.1}", it.rating?.difficulty())
                        )
                        .into(),
                    )
                })),
                say!("difficulty"),
                INK,
            ),
            figure(
                or_unknown(
                    verdict
                        .findings
                        .as_ref()
                        .and_then(|it| Some(it.shortest_solutions?.to_string())),
                ),
                say!("shortest-solutions"),
                INK,
            ),
        ],
        side: Some(
            tools(&editor, in_pack, is_wide, &mut thumbnails)
                .children(super::maze::picture(&editor, &stage)),
        ),
        below: strip,
        news: Some(news),
        board_control: Some(say!("board")),
        ..default()
    };
    if let Some(solutions) = hud.figures.pop() {
        hud.figures.push(steps_through_them(solutions, &editor));
    }
    if let Some(limit) = editor.sketch.move_limit {
        hud.figures.insert(1, figure(limit.to_string(), say!("limit"), INK));
    }
    if is_small() {
        hud.figures.pop();
        hud.subtitle = vec![hud.subtitle[1].clone()];
        hud.subtitle.extend(editor.sketch.is_unsaved().then(|| say!("not-saved-yet").into()));
    }
    // These work on the cursor, which a finger has no need of.
    if !prompts.is_touch() && is_wide {
        // Its words change with the cell, so it has the room of the longest.
        let verb =
            prompts.chip(Action::Confirm, editor.cursor_verb().known_as(&say!("paint")), false);
        hud.keys.extend([
            verb.sized(px(144), auto()),
            prompts.chip(Action::Delete, say!("erase"), false),
            prompts.chip(Action::NextBrush, say!("brush"), false),
        ]);
    } else if editor.selection().is_some() {
        hud.corner = Some(prompts.chip(Action::Delete, say!("erase"), true));
    }
    hud.keys.extend([
        prompts.chip(Action::Undo, say!("undo"), false),
        prompts.chip(Action::Redo, say!("redo"), false),
    ]);
    hud.keys.extend((!is_wide).then(|| main_tools(&editor)).into_iter().flatten());
    display.add_view_keys(&mut hud, &prompts);
    // The key first returns from the tools to the board, which a click has no need of.
    hud.keys.push(prompts.chip(Action::Back, say!("menu"), false).on_press(super::menu::open));
    display.show("editor", hud);
}

/// The number of shortest solutions is also the button that shows each in turn.
fn steps_through_them(figure: Element, editor: &Editor) -> Element {
    let count = editor.verdict.findings.as_ref().map_or(0, |it| it.shortest_routes.len());
    let (next, shown) = match editor.route {
        Some(ShownRoute::Shortest(index)) => ((index + 1) % count.max(1), Some(index)),
        Some(ShownRoute::RoundTheIdea) | None => (0, None),
    };
    let mark = column(0.0).centred().sized(px(26), auto()).child(
        icon(Icon::ChevronRight, 16.0).coloured(if count > 1 { ACCENT } else { Color::NONE }),
    );
    let mark = mark.children(
        shown
            .filter(|_| count > 1)
            .map(|it| bold((it + 1).to_string(), 12.0).coloured(ACCENT).unbroken()),
    );
    pressable(
        row(0.0).style(|node| node.padding.left = px(6)).children([figure, mark]),
        say!("next-solution"),
        Emphasis::Quiet,
    )
    .control(|it| it.disabled = count < 2)
    .on_press(move |mut editor: ResMut<Editor>| {
        (editor.route, editor.route_step) = (Some(ShownRoute::Shortest(next)), 0)
    })
}
