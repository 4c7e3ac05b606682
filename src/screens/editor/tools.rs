//! The panel of brushes and tools beside the board.

use bevy::prelude::*;
use marble_core::Direction;

use super::{BRUSHES, Editor, assists, details, exchange, files, test_run};
use crate::locale::{Words, say, way};
use crate::panels::sharing;
use crate::panels::thumbnails::Thumbnails;
use crate::ui::interface::{Element, Emphasis};
use crate::ui::theme::*;

pub(super) fn tools(editor: &Editor, thumbnails: &mut Thumbnails) -> Element {
    let change = |change: fn(&mut Editor)| move |mut editor: ResMut<Editor>| change(&mut editor);
    let tool = |symbol: Icon, text: Words| small_button(symbol, text, false).grow();
    let pair = |one: Element, other: Element| row(space::TINY).children([one, other]);
    let resizer = |side: Direction| {
        let step = |symbol: Icon, name: Words, grows: bool| {
            let id = format!("{} {}", name.id, side.letter());
            icon_button(symbol, name, Emphasis::Plain, true).id(id).sized(px(34), px(32)).on_press(
                move |mut editor: ResMut<Editor>| editor.edit(|it| it.resize(side, grows)),
            )
        };
        row(2.0).grow().style(|node| node.padding.left = px(space::TINY)).children([
            caption(say!("side", way = way(side))).grow(),
            step(Icon::Minus, say!("shrink-side", way = way(side)), false),
            step(Icon::Plus, say!("grow-side", way = way(side)), true),
        ])
    };
    let lines = [
        row(1.0)
            .style(|node| node.flex_wrap = FlexWrap::Wrap)
            .children((0..BRUSHES.len()).map(|index| brush(editor, index, thumbnails))),
        caption(editor.about_the_brush()).coloured(INK).shortened(),
        pair(
            small_button(Icon::Map, say!("what-if"), editor.shows_what_if)
                .grow()
                .on_press(change(|it| it.shows_what_if ^= true)),
            small_button(Icon::Route, say!("route"), editor.shows_route)
                .grow()
                .on_press(change(|it| it.shows_route ^= true)),
        ),
        pair(resizer(Direction::Up), resizer(Direction::Down)),
        pair(resizer(Direction::Left), resizer(Direction::Right)),
        pair(
            tool(Icon::RotateCw, say!("turn"))
                .on_press(change(|it| it.edit(|sketch| sketch.grid = sketch.grid.turned()))),
            tool(Icon::FlipHorizontal2, say!("mirror"))
                .on_press(change(|it| it.edit(|sketch| sketch.grid = sketch.grid.mirrored()))),
        ),
        pair(
            tool(Icon::WandSparkles, say!("assists")).on_press(assists::offer),
            tool(Icon::Tag, say!("details")).on_press(details::offer),
        ),
        pair(
            tool(Icon::Copy, say!("copy")).on_press(exchange::offer_copy),
            tool(Icon::ClipboardPaste, say!("paste")).on_press(sharing::paste),
        ),
        pair(
            tool(Icon::Play, say!("test")).on_press(test_run),
            tool(Icon::Save, say!("save")).on_press(files::save),
        ),
    ];
    panel()
        .padded(12.0, 12.0)
        .sized(px(296), auto())
        .style(|node| node.row_gap = px(6))
        .children(lines)
}

fn brush(editor: &Editor, index: usize, thumbnails: &mut Thumbnails) -> Element {
    let brush = &BRUSHES[index];
    let swatch = thumbnails.swatch(editor.tile_of(index).unwrap_or(brush.tile), 29.0);
    let is_chosen = index == editor.brush;
    let key = row(0.0)
        .centred()
        .sized(px(12), px(13))
        .rounded(4.0)
        .fill(if is_chosen { ACCENT } else { PANEL })
        .pinned(Vec2::new(21.0, 21.0));
    let key = key.child(
        bold(brush.key.to_string(), 10.0)
            .coloured(if is_chosen { ON_ACCENT } else { INK })
            .unspoken(),
    );
    let content = row(0.0).centred().sized(px(37), px(38)).children([swatch, key]);
    pressable(content, (brush.name)(), if is_chosen { Emphasis::On } else { Emphasis::Quiet })
        .on_press(move |mut editor: ResMut<Editor>| editor.choose_brush(index))
}
