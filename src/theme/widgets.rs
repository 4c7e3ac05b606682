//! The pieces that screens are made of.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;

use super::*;
use crate::interface::{Element, Kind, ScrollbarOfSibling};

pub fn row(gap: f32) -> Element {
    Element::new(Node {
        column_gap: px(gap),
        row_gap: px(gap),
        align_items: AlignItems::Center,
        ..default()
    })
}

pub fn column(gap: f32) -> Element {
    Element::new(Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() })
}

/// Covers the window.
pub fn page() -> Element {
    column(0.0)
        .sized(percent(100), percent(100))
        .style(|node| node.position_type = PositionType::Absolute)
}

pub fn panel() -> Element {
    column(space::MEDIUM)
        .padded(space::LARGE, space::LARGE)
        .rounded(16.0)
        .fill(PANEL)
        .edge(INK.with_alpha(0.04))
}

/// `content` as a control, with room for the ring that shows the focus.
pub fn pressable(content: Element, id: impl Into<String>, kind: Kind) -> Element {
    content.rounded(10.0).style(|node| node.border = px(2).all()).control(|control| {
        (control.id, control.kind) = (id.into(), kind);
    })
}

pub fn button(symbol: Icon, text: &str, kind: Kind) -> Element {
    let colour = if kind == Kind::Primary { ON_ACCENT } else { INK };
    let content =
        row(space::SMALL).centred().padded(space::MEDIUM, space::SMALL).sized(auto(), px(44));
    pressable(content, text, kind)
        .control(|control| control.first = kind == Kind::Primary)
        .children([icon(symbol, 18.0).coloured(colour), label(text).unbroken().coloured(colour)])
}

/// A key or a pad button.
pub fn keycap(face: Element) -> Element {
    row(0.0)
        .centred()
        .padded(6.0, 0.0)
        .sized(auto(), px(24))
        .style(|node| {
            (node.min_width, node.border) = (px(24), UiRect::new(px(1), px(1), px(1), px(2)))
        })
        .rounded(6.0)
        .edge(INK.with_alpha(0.25))
        .child(face)
}

/// One line of news, with an icon.
pub fn remark(symbol: Icon, text: impl Into<String>, colour: Color) -> Element {
    row(space::SMALL).children([icon(symbol, 18.0).coloured(colour), body(text).coloured(colour)])
}

/// A number over its name.
pub fn figure(value: impl Into<String>, name: &str, colour: Color) -> Element {
    column(0.0)
        .centred()
        .style(|node| node.flex_shrink = 0.0)
        .children([heading(value).unbroken().coloured(colour), caption(name).unbroken()])
}

pub fn arrow(direction: marble_core::Direction) -> Icon {
    [Icon::ArrowDown, Icon::ArrowLeft, Icon::ArrowRight, Icon::ArrowUp][direction as usize]
}

/// An icon alone as a button. `id` says what it does.
pub fn icon_button(symbol: Icon, id: &str, kind: Kind, enabled: bool) -> Element {
    let colour = match kind {
        _ if !enabled => INK.with_alpha(0.15),
        Kind::Primary => ON_ACCENT,
        _ => INK,
    };
    pressable(
        row(0.0).centred().sized(px(40), px(36)).child(icon(symbol, 18.0).coloured(colour)),
        id,
        kind,
    )
    .control(|control| control.disabled = !enabled)
}

/// A named value that steps through `count` choices: left and right, or round and round by pressing.
pub fn stepper(
    name: &str,
    value: String,
    (place, count): (usize, usize),
    choose: impl Fn(&mut World, usize) + Copy + Send + Sync + 'static,
) -> Element {
    let step = move |world: &mut World, by: isize| {
        choose(world, place.saturating_add_signed(by).min(count - 1))
    };
    let nudge = |symbol: Icon, by: isize, enabled: bool| {
        icon_button(symbol, &format!("{name} {by:+}"), Kind::Quiet, enabled)
            .control(|control| control.skips_focus = true)
            .on_press(move |world| step(world, by))
    };
    let content =
        row(0.0).sized(auto(), px(40)).style(|node| node.padding.left = px(12)).children([
            body(name).grow(),
            nudge(Icon::ChevronLeft, -1, place > 0),
            row(0.0).centred().sized(px(96), auto()).child(label(value).unbroken()),
            nudge(Icon::ChevronRight, 1, place + 1 < count),
        ]);
    pressable(content, name, Kind::Quiet)
        .on_press(move |world| choose(world, (place + 1) % count))
        .control(|control| control.on_adjust = Some(Arc::new(step)))
}

/// A column that scrolls, with a bar, where it does not fit.
pub fn scroller(lines: impl IntoIterator<Item = Element>) -> Element {
    let lines = lines.into_iter().map(|line| line.style(|node| node.flex_shrink = 0.0));
    let area = column(2.0).with("scroller", (ScrollArea, Pickable::default())).children(lines);
    let area = area.style(|node| (node.overflow, node.min_height) = (Overflow::scroll_y(), px(0)));
    let bar = Element::default().with("scrollbar", ScrollbarOfSibling(LINE)).style(|node| {
        (node.position_type, node.right, node.width, node.height) =
            (PositionType::Absolute, px(-16), px(8), percent(100));
    });
    column(0.0).style(|node| node.min_height = px(0)).children([area, bar])
}

/// For a row of tools. `is_on` lights it, for a switch.
pub fn small_button(symbol: Icon, text: &str, is_on: bool) -> Element {
    let colour = if is_on { ON_ACCENT } else { INK };
    let content = row(6.0).centred().padded(space::SMALL, 0.0).sized(auto(), px(36));
    let content = content.children([
        icon(symbol, 16.0).coloured(colour),
        bold(text, 14.0).unbroken().coloured(colour),
    ]);
    pressable(content, text, if is_on { Kind::Primary } else { Kind::Plain })
}
