//! The pieces that screens are made of.

use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;

use super::*;
use crate::locale::{Words, say};
use crate::ui::interface::{Effect, Element, Emphasis, Role, ScrollbarOfSibling};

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
    column(space::MEDIUM).padded(space::LARGE, space::LARGE).rounded(16.0).fill(PANEL).edge(LINE)
}

/// What words lie on, where a table is behind them.
pub fn plaque() -> Element {
    row(space::MEDIUM)
        .padded(12.0, 1.0)
        .rounded(12.0)
        .fill(PANEL)
        .edge(LINE)
        .style(|node| (node.min_width, node.max_width) = (px(0), percent(100)))
}

/// `content` as a button, with room for the ring that shows the focus.
pub fn pressable(content: Element, name: Words, emphasis: Emphasis) -> Element {
    let ringed = content.rounded(10.0).style(|node| node.border = px(2).all());
    ringed.named(Role::Button, name).control(|control| control.emphasis = emphasis)
}

pub fn button(symbol: Icon, words: Words, emphasis: Emphasis) -> Element {
    let colour = if emphasis == Emphasis::Primary { ON_ACCENT } else { INK };
    let (content, text) = (row(space::SMALL).centred(), label(words.clone()).coloured(colour));
    let (content, text) = match is_compact() {
        true => (content.padded(space::SMALL, 0.0), text.centred()),
        false => {
            (content.padded(space::MEDIUM, space::SMALL).sized(auto(), px(44)), text.shortened())
        }
    };
    pressable(content, words, emphasis)
        .control(|control| control.first = emphasis == Emphasis::Primary)
        .children([icon(symbol, 18.0).coloured(colour), text])
}

/// For words that may need a second line.
pub fn tall_button(symbol: Icon, words: Words) -> Element {
    let content = row(space::SMALL)
        .centred()
        .padded(space::MEDIUM, space::SMALL)
        .style(|node| node.min_height = px(44));
    pressable(content, words.clone(), Emphasis::Primary)
        .control(|control| control.first = true)
        .children([
            icon(symbol, 18.0).coloured(ON_ACCENT),
            label(words).coloured(ON_ACCENT).centred(),
        ])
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

/// The track and knob of a switch.
pub fn toggle(is_on: bool) -> Element {
    let knob = Element::default().sized(px(12), px(12)).rounded(6.0).fill(if is_on {
        ON_ACCENT
    } else {
        MUTED
    });
    let track = Element::default().sized(px(32), px(16)).rounded(8.0).fill(if is_on {
        ACCENT
    } else {
        PANEL
    });
    track.child(knob.pinned(Vec2::new(if is_on { 18.0 } else { 2.0 }, 2.0)))
}

/// One line of news, with an icon.
pub fn remark(symbol: Icon, text: impl Into<String>, colour: Color) -> Element {
    row(space::SMALL)
        .style(|node| node.max_width = percent(100))
        .children([icon(symbol, 18.0).coloured(colour), body(text).coloured(colour)])
}

/// A number over its name.
pub fn figure(value: impl Into<String>, name: Words, colour: Color) -> Element {
    let value: String = value.into();
    column(0.0)
        .centred()
        .spoken(Role::Label, say!("figure", name = name.clone(), value = &value))
        .style(|node| node.flex_shrink = 0.0)
        .children([
            bold(value, text_size(26.0)).unbroken().coloured(colour),
            caption(name).unbroken(),
        ])
}

pub fn arrow(direction: marble_core::Direction) -> Icon {
    [Icon::ArrowDown, Icon::ArrowLeft, Icon::ArrowRight, Icon::ArrowUp][direction as usize]
}

/// An icon alone as a button. `name` says what it does.
pub fn icon_button(symbol: Icon, name: Words, emphasis: Emphasis, enabled: bool) -> Element {
    let colour = match emphasis {
        _ if !enabled => INK.with_alpha(0.15),
        Emphasis::Primary => ON_ACCENT,
        _ => INK,
    };
    pressable(
        row(0.0).centred().sized(px(40), px(36)).child(icon(symbol, 18.0).coloured(colour)),
        name,
        emphasis,
    )
    .control(|control| control.disabled = !enabled)
}

/// A named value that steps through `count` choices: left and right, or round and round by pressing.
pub fn stepper(
    name: Words,
    value: Words,
    (place, count): (usize, usize),
    choose: Effect<usize>,
) -> Element {
    let to = |place: usize| {
        let choose = choose.clone();
        move |mut commands: Commands| choose.run(&mut commands, place)
    };
    let stepped = move |by: isize| place.saturating_add_signed(by).min(count - 1);
    let arrow = |symbol: Icon, words: Words, by: isize| {
        icon_button(symbol, words.clone(), Emphasis::Quiet, stepped(by) != place)
            .sized(px(40), px(32))
            .id(format!("{} {by:+}", name.id))
            .spoken(Role::Button, say!("figure", name = name.clone(), value = words))
            .control(|control| control.skips_focus = true)
            .on_press(to(stepped(by)))
    };
    let content = row(0.0)
        .sized(auto(), line_height(36.0))
        .style(|node| node.padding.left = px(snug(12.0)))
        .children([
            body(name.clone()).grow(),
            arrow(Icon::ChevronLeft, say!("previous-value"), -1),
            row(0.0).centred().sized(px(88.0 + snug(8.0)), auto()).child(label(value).unbroken()),
            arrow(Icon::ChevronRight, say!("next-value"), 1),
        ]);
    let line = pressable(content, name.clone(), Emphasis::Quiet).on_press(to((place + 1) % count));
    let adjust =
        move |In(by): In<isize>, mut commands: Commands| choose.run(&mut commands, stepped(by));
    line.spoken(Role::SpinButton, name)
        .control(|control| control.on_adjust = Some(Effect::with_input(adjust)))
}

/// A column that scrolls, with a bar, where it does not fit.
pub fn scroller(lines: impl IntoIterator<Item = Element>) -> Element {
    let lines = lines.into_iter().map(|line| line.style(|node| node.flex_shrink = 0.0));
    let area = column(2.0).with("scroller", (ScrollArea, Pickable::default())).children(lines);
    let area = area.style(|node| (node.overflow, node.min_height) = (Overflow::scroll_y(), px(0)));
    let bar = Element::default().with("scrollbar", ScrollbarOfSibling(LINE)).style(|node| {
        (node.position_type, node.right, node.width, node.height) =
            (PositionType::Absolute, px(-snug(16.0)), px(ornament(8.0)), percent(100));
    });
    column(0.0).style(|node| node.min_height = px(0)).children([area, bar])
}

/// A row of buttons. Where room is short each has its picture over its words, and the row wraps.
pub fn toolbar(buttons: impl IntoIterator<Item = Element>) -> Element {
    let stacked = |button: Element| match button.is_control() && is_compact() {
        true => button.centred().padded(2.0, 0.0).style(|node| {
            (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(0));
            (node.width, node.height) = (auto(), px(48));
            (node.flex_grow, node.flex_basis) = (1.0, auto());
        }),
        false => button,
    };
    row(snug(space::TINY).max(2.0))
        .wrapped()
        .style(|node| node.row_gap = px(if is_for_fingers() { 2 } else { 0 }))
        .children(buttons.into_iter().map(stacked))
}

/// For a row of tools. `is_on` lights it, for a switch.
pub fn small_button(symbol: Icon, words: Words, is_on: bool) -> Element {
    let colour = if is_on { ACCENT } else { INK };
    let content = row(6.0).centred().padded(space::SMALL, 0.0).sized(auto(), px(36));
    let content = content.children([
        icon(symbol, 16.0).coloured(colour),
        bold(words.clone(), 14.0).unbroken().coloured(colour),
    ]);
    pressable(content, words, if is_on { Emphasis::On } else { Emphasis::Plain })
}

/// A search that is under way, with the positions that it has looked at.
pub fn at_work(words: Words, positions: Option<u64>) -> Element {
    let count =
        positions.map(|count| caption(crate::locale::searched(count)).unbroken().unspoken());
    row(space::SMALL).child(remark(Icon::Hourglass, words, MUTED)).children(count)
}
