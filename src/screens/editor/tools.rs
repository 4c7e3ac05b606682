//! The panel of brushes and tools beside the board.

use bevy::prelude::*;
use marble_core::Direction;

use super::{
    BRUSHES, Editor, ShownRoute, Sketch, Tool, assists, details, exchange, files, idea, test_run,
};
use crate::locale::{Words, say, way};
use crate::panels::thumbnails::Thumbnails;
use crate::ui::interface::{Element, Emphasis};
use crate::ui::question::{self, Choice};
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

/// The three main buttons. A compact layout shows them among the keys.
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
    let rest =
        if editor.shows_more { seldom_used() } else { often_used(editor, is_beside, thumbnails) };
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
    let [what_if, route, idea, shape, assists, details] = [
        switch((Icon::Map, say!("what-if")), editor.shows_what_if)
            .on_press(change(|it| it.shows_what_if ^= true)),
        switch((Icon::Route, say!("route")), matches!(editor.route, Some(ShownRoute::Shortest(_))))
            .on_press(change(|it| it.toggle_route(ShownRoute::Shortest(0)))),
        tool(Icon::Lightbulb, say!("idea")).on_press(idea::open),
        tool(face_of(editor.tool).0, say!("tool")).on_press(offer_tools),
        tool(Icon::WandSparkles, say!("assists")).on_press(assists::offer),
        tool(Icon::Tag, say!("details")).on_press(details::offer),
    ];
    let mut lines = vec![
        row(1.0).style(|node| node.flex_wrap = FlexWrap::Wrap).children(brushes),
        caption(editor.about_the_brush()).coloured(INK).shortened(),
    ];
    match is_beside {
        false => lines.push(toolbar([shape, what_if, route, idea, assists, details])),
        true => lines.extend([line([shape, what_if, route]), line([idea, assists, details])]),
    }
    lines
}

fn offer_tools(editor: Res<Editor>, mut commands: Commands) {
    let shapes = Tool::ALL.map(|shape| {
        let (symbol, name) = face_of(shape);
        Choice::new(symbol, name, move |mut editor: ResMut<Editor>| editor.tool = shape)
    });
    let ticked = |is_on: bool| if is_on { Icon::SquareCheck } else { Icon::Square };
    let mirrors = [
        Choice::new(
            ticked(editor.symmetry.left_and_right),
            say!("symmetry-across"),
            change(|it| it.symmetry.left_and_right ^= true),
        ),
        Choice::new(
            ticked(editor.symmetry.top_and_bottom),
            say!("symmetry-down"),
            change(|it| it.symmetry.top_and_bottom ^= true),
        ),
    ];
    question::ask(
        &mut commands,
        say!("tool"),
        say!("tool-about"),
        shapes.into_iter().chain(mirrors),
    );
}

fn seldom_used() -> Vec<Element> {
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
            tool(Icon::RotateCw, say!("turn")).on_press(change(|it| it.edit(Sketch::turn))),
            tool(Icon::FlipHorizontal2, say!("mirror"))
                .on_press(change(|it| it.edit(Sketch::mirror))),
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
    // On a touch screen, the line under the brushes names the chosen one.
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
