//! The panel of brushes and tools beside the board.

use bevy::prelude::*;
use marble_core::{Colour, Direction, Tile};

use super::{BRUSHES, Editor, assists, details, files, test_run};
use crate::board::{Palette, marble_colour};
use crate::interface::{Element, Kind};
use crate::sharing;
use crate::theme::*;

pub(super) fn tools(editor: &Editor) -> Element {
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
    let palette = Palette::WORKSHOP;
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
