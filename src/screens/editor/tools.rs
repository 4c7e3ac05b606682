//! The panel of brushes and tools beside the board.

use bevy::prelude::*;
use marble_core::{Direction, Tile};

use super::{BRUSHES, Editor, assists, details, exchange, files, test_run};
use crate::locale::{Words, say, way};
use crate::panels::sharing;
use crate::ui::interface::{Element, Emphasis};
use crate::ui::theme::*;

pub(super) fn tools(editor: &Editor) -> Element {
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
        row(2.0).children((0..BRUSHES.len()).map(|index| brush(index, index == editor.brush))),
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

fn brush(index: usize, is_chosen: bool) -> Element {
    let brush = &BRUSHES[index];
    let (tile, name, (colour, radius)) = (brush.tile, (brush.name)(), (brush.swatch)());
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
        bold(name.clone(), 12.0).unbroken().coloured(if is_chosen { ON_ACCENT } else { INK }),
    ]);
    pressable(content, name, if is_chosen { Emphasis::Primary } else { Emphasis::Plain })
        .on_press(move |mut editor: ResMut<Editor>| editor.brush = index)
}
