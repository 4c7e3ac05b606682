//! What the editor shows around the board: the verdict, and the keys.

use bevy::prelude::*;
use marble_core::{BlueRole, PieceRole, Remark};

use super::Editor;
use super::tools::{main_tools, tools};
use super::verdict::Verdict;
use crate::input::Action;
use crate::locale::{Words, clipped, piece_list, say};
use crate::model::advice::{Advice, Outlook};
use crate::model::edited_pack::EditedPack;
use crate::model::game::Game;
use crate::panels::hud::{Hud, HudDisplay};
use crate::panels::move_strip::route_strip;
use crate::panels::prompts::Prompts;
use crate::panels::thumbnails::Thumbnails;
use crate::scene::board::Stage;
use crate::ui::interface::{Effect, Element};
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
        Ok(Outlook::Route(route)) if editor.shows_route => {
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
            display.file_fault().unwrap_or_else(|| remark_on(&editor, outlook, verdict, &advice)),
        )
        .children(about_the_pieces(&editor, verdict))
        .children(
            (!note.is_empty())
                .then(|| caption(say!("details-note", value = clipped(note, 300))).shortened()),
        )
        .children(editor.shows_what_if.then(|| super::marks::legend(&editor.what_if)));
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

fn remark_on(
    editor: &Editor,
    outlook: Result<Outlook, Words>,
    verdict: &Verdict,
    advice: &Advice,
) -> Element {
    let fault = |text: Words| remark(Icon::CircleSlash, text, TROUBLE);
    let par = match outlook {
        Err(missing) => return fault(super::not_playable(missing)),
        Ok(Outlook::Route(route)) => route.len() as u32,
        Ok(Outlook::Thinking) => return at_work(say!("solving"), advice.positions()),
        Ok(Outlook::GaveUp) => {
            return remark(Icon::Info, say!("verdict-gave-up"), MUTED);
        }
        Ok(_) => return fault(say!("verdict-unwinnable")),
    };
    if let Some(limit) = editor.sketch.move_limit.filter(|&limit| par > limit) {
        return fault(say!("verdict-over-limit", par = par, limit = limit));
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

fn about_the_pieces(editor: &Editor, verdict: &Verdict) -> Option<Element> {
    let roles = verdict.findings.as_ref().map_or(&[][..], |findings| &findings.piece_roles);
    let with = |role: PieceRole| piece_list(roles.iter().filter(|it| it.1 == role).map(|it| it.0));
    let level = editor.sketch.level().ok()?;
    let remarks = level.board().remarks().map(|remark| match remark {
        Remark::DoorWithoutPlate => say!("verdict-door-alone"),
        Remark::PlateWithoutDoor => say!("verdict-plate-alone"),
    });
    let sentences = [
        with(PieceRole::Needed).map(|pieces| say!("verdict-needs", pieces = pieces)),
        with(PieceRole::Replaceable).map(|pieces| say!("verdict-replaceable", pieces = pieces)),
        with(PieceRole::ChangesPar).map(|pieces| say!("verdict-changes-par", pieces = pieces)),
        with(PieceRole::Spare).map(|pieces| say!("verdict-spare", pieces = pieces)),
    ];
    let sentences: Vec<String> =
        sentences.into_iter().flatten().chain(remarks).map(String::from).collect();
    (!sentences.is_empty()).then(|| caption(sentences.join(" ")).centred())
}
