//! The panel of brushes and tools beside the board.

use bevy::prelude::*;
use marble_core::Direction;

use super::{BRUSHES, Editor, Tool, assists, details, exchange, files, test_run};
use crate::locale::{Words, say, way};
use crate::panels::thumbnails::Thumbnails;
use crate::ui::interface::{Element, Emphasis};
use crate::ui::theme::*;
use crate::workflows::{opening, saving};

const LINE_HEIGHT: f32 = 32.0;

pub(super) fn face_of(tool: Tool) -> (Icon, Words) {
    match tool {
        Tool::Pencil => (Icon::Pencil, say!("tool-pencil")),
        Tool::Line => (Icon::Slash, say!("tool-line")),
        Tool::Rectangle => (Icon::Square, say!("tool-rectangle")),
        Tool::Fill => (Icon::PaintBucket, say!("tool-fill")),
        Tool::Select => (Icon::SquareDashed, say!("tool-select")),
    }
}

pub(super) fn tools(editor: &Editor, thumbnails: &mut Thumbnails) -> Element {
    let change = |change: fn(&mut Editor)| move |mut editor: ResMut<Editor>| change(&mut editor);
    let switch = |symbol: Icon, text: Words, is_on: bool| {
        let button = small_button(symbol, text, is_on).grow().padded(0.0, 0.0);
        button.style(|node| node.height = px(LINE_HEIGHT))
    };
    let tool = |symbol: Icon, text: Words| switch(symbol, text, false);
    let mode = |(symbol, name): (Icon, Words), is_on: bool| {
        icon_button(symbol, name, if is_on { Emphasis::On } else { Emphasis::Quiet }, true)
            .switch(is_on)
            .sized(px(36), px(LINE_HEIGHT))
    };
    let shapes = Tool::ALL.map(|shape| {
        mode(face_of(shape), editor.tool == shape)
            .on_press(move |mut editor: ResMut<Editor>| editor.tool = shape)
    });
    let symmetries = [
        mode((Icon::Columns2, say!("symmetry-across")), editor.symmetry.left_and_right)
            .on_press(change(|it| it.symmetry.left_and_right ^= true)),
        mode((Icon::Rows2, say!("symmetry-down")), editor.symmetry.top_and_bottom)
            .on_press(change(|it| it.symmetry.top_and_bottom ^= true)),
    ];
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
        row(0.0).children(shapes).child(row(0.0).grow()).children(symmetries),
        caption(editor.about_the_brush()).coloured(INK).shortened(),
        pair(
            switch(Icon::Map, say!("what-if"), editor.shows_what_if)
                .switch(editor.shows_what_if)
                .on_press(change(|it| it.shows_what_if ^= true)),
            switch(Icon::Route, say!("route"), editor.shows_route)
                .switch(editor.shows_route)
                .on_press(change(|it| it.shows_route ^= true)),
        ),
        pair(resizer(Direction::Up), resizer(Direction::Down)),
        pair(resizer(Direction::Left), resizer(Direction::Right)),
        pair(
            tool(Icon::RotateCw, say!("turn"))
                .on_press(change(|it| it.edit(|sketch| sketch.grid = sketch.grid.turned()))),
            tool(Icon::FlipHorizontal2, say!("mirror"))
                .on_press(change(|it| it.edit(|sketch| sketch.grid = sketch.grid.mirrored()))),
        )
        .child(tool(Icon::Scaling, say!("size")).on_press(details::ask_for_size)),
        pair(
            tool(Icon::WandSparkles, say!("assists")).on_press(assists::offer),
            tool(Icon::Tag, say!("details")).on_press(details::offer),
        ),
        pair(
            tool(Icon::Copy, say!("copy")).on_press(exchange::offer_copy),
            tool(Icon::ClipboardPaste, say!("paste")).on_press(opening::paste),
        ),
        pair(
            tool(Icon::Play, say!("test")).on_press(test_run),
            tool(Icon::Save, say!("save")).on_press(saving::save::<Editor>),
        )
        .child(tool(Icon::File, say!("file-menu")).on_press(files::offer)),
    ];
    panel()
        .padded(12.0, 12.0)
        .sized(px(296), auto())
        .style(|node| (node.row_gap, node.align_self) = (px(space::TINY), AlignSelf::Start))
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
        .switch(is_chosen)
        .on_press(move |mut editor: ResMut<Editor>| editor.choose_brush(index))
}
