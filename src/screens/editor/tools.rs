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

fn change(change: fn(&mut Editor)) -> impl Fn(ResMut<Editor>) + Clone {
    move |mut editor| change(&mut editor)
}

fn tool(symbol: Icon, name: Words) -> Element {
    small_button(symbol, name, false)
        .grow()
        .padded(0.0, 0.0)
        .style(|node| node.height = px(LINE_HEIGHT))
}

fn switch((symbol, name): (Icon, Words), is_on: bool) -> Element {
    small_button(symbol, name, is_on)
        .grow()
        .padded(0.0, 0.0)
        .style(|node| node.height = px(LINE_HEIGHT))
        .switch(is_on)
}

fn line<const N: usize>(buttons: [Element; N]) -> Element {
    row(space::TINY).children(buttons)
}

/// A compact layout has them among the keys.
pub(super) fn main_tools(editor: &Editor) -> [Element; 3] {
    [
        tool(Icon::Play, say!("test")).on_press(test_run),
        tool(Icon::Save, say!("save")).on_press(saving::save::<Editor>),
        switch((Icon::Ellipsis, say!("more")), editor.shows_more)
            .on_press(change(|it| it.shows_more ^= true)),
    ]
}

/// `in_pack` is the level's number and the pack's length. The panel is beside the board, or under it.
pub(super) fn tools(
    editor: &Editor,
    in_pack: Option<(usize, usize)>,
    is_beside: bool,
    thumbnails: &mut Thumbnails,
) -> Element {
    let rest = if editor.shows_more {
        seldom_used(editor)
    } else {
        often_used(editor, is_beside, thumbnails)
    };
    let (mut in_pack, padding) = (in_pack.map(super::in_pack::buttons), snug(10.0));
    panel()
        .padded(padding, padding)
        .sized(px(296), auto())
        .style(|node| {
            (node.row_gap, node.align_self) = (px(snug(space::TINY).max(2.0)), AlignSelf::Start)
        })
        .children(is_beside.then(|| line(main_tools(editor))))
        .children(in_pack.take_if(|_| is_beside))
        .children(rest)
        .children(in_pack)
}

fn often_used(editor: &Editor, is_beside: bool, thumbnails: &mut Thumbnails) -> Vec<Element> {
    let brushes = (0..BRUSHES.len()).map(|index| brush(editor, index, thumbnails));
    let [what_if, route, assists, details] = [
        switch((Icon::Map, say!("what-if")), editor.shows_what_if)
            .on_press(change(|it| it.shows_what_if ^= true)),
        switch((Icon::Route, say!("route")), editor.shows_route)
            .on_press(change(|it| it.shows_route ^= true)),
        tool(Icon::WandSparkles, say!("assists")).on_press(assists::offer),
        tool(Icon::Tag, say!("details")).on_press(details::offer),
    ];
    let mut lines = vec![
        row(1.0).style(|node| node.flex_wrap = FlexWrap::Wrap).children(brushes),
        caption(editor.about_the_brush()).coloured(INK).shortened(),
    ];
    match is_beside {
        false => lines.push(toolbar([what_if, route, assists, details])),
        true => lines.extend([line([what_if, route]), line([assists, details])]),
    }
    lines
}

fn seldom_used(editor: &Editor) -> Vec<Element> {
    let [pencil, straight, rectangle, fill, select] = Tool::ALL.map(|shape| {
        switch(face_of(shape), editor.tool == shape)
            .on_press(move |mut editor: ResMut<Editor>| editor.tool = shape)
    });
    let resizer = |side: Direction| {
        let step = |symbol: Icon, name: Words, grows: bool| {
            let id = format!("{} {}", name.id, side.letter());
            icon_button(symbol, name, Emphasis::Plain, true)
                .id(id)
                .sized(px(34), px(LINE_HEIGHT))
                .on_press(move |mut editor: ResMut<Editor>| {
                    editor.edit(|it| it.resize(side, grows))
                })
        };
        row(2.0).grow().style(|node| node.padding.left = px(space::TINY)).children([
            caption(say!("side", way = way(side))).grow(),
            step(Icon::Minus, say!("shrink-side", way = way(side)), false),
            step(Icon::Plus, say!("grow-side", way = way(side)), true),
        ])
    };
    vec![
        line([
            tool(Icon::File, say!("file-menu")).on_press(files::offer),
            tool(Icon::Copy, say!("copy")).on_press(exchange::offer_copy),
            tool(Icon::ClipboardPaste, say!("paste")).on_press(opening::paste),
        ]),
        line([resizer(Direction::Up), resizer(Direction::Down)]),
        line([resizer(Direction::Left), resizer(Direction::Right)]),
        line([
            tool(Icon::Scaling, say!("size")).on_press(details::ask_for_size),
            tool(Icon::RotateCw, say!("turn"))
                .on_press(change(|it| it.edit(|sketch| sketch.grid = sketch.grid.turned()))),
            tool(Icon::FlipHorizontal2, say!("mirror"))
                .on_press(change(|it| it.edit(|sketch| sketch.grid = sketch.grid.mirrored()))),
        ]),
        line([pencil, straight, fill]),
        line([rectangle, select]),
        line([
            switch((Icon::Columns2, say!("symmetry-across")), editor.symmetry.left_and_right)
                .on_press(change(|it| it.symmetry.left_and_right ^= true)),
            switch((Icon::Rows2, say!("symmetry-down")), editor.symmetry.top_and_bottom)
                .on_press(change(|it| it.symmetry.top_and_bottom ^= true)),
        ]),
    ]
}

fn brush(editor: &Editor, index: usize, thumbnails: &mut Thumbnails) -> Element {
    let (brush, is_chosen) = (&BRUSHES[index], index == editor.brush);
    let swatch = thumbnails.swatch(
        editor.tile_of(index).unwrap_or(brush.tile),
        if is_for_fingers() { 34.0 } else { 28.0 },
    );
    let name = bold((brush.name)(), 12.0).coloured(if is_chosen { ACCENT } else { INK }).unbroken();
    let key = (index < 9 && !is_for_fingers()).then(|| {
        bold((index + 1).to_string(), 10.0).coloured(MUTED).unspoken().pinned(Vec2::new(2.0, 0.0))
    });
    // There the line under the brushes names the chosen one.
    let (size, name) = if is_for_fingers() {
        (Vec2::splat(FINGER), None)
    } else {
        (Vec2::new(54.0, 52.0), Some(name))
    };
    let content = column(0.0)
        .centred()
        .sized(px(size.x), px(size.y))
        .child(swatch)
        .children(name)
        .children(key);
    pressable(content, (brush.name)(), if is_chosen { Emphasis::On } else { Emphasis::Quiet })
        .switch(is_chosen)
        .on_press(move |mut editor: ResMut<Editor>| editor.choose_brush(index))
}
