//! The pieces that screens are made of.

use bevy::prelude::*;

use super::*;
use crate::interface::{Element, Kind};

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
