//! Where the parts of a [`Hud`] go, in each shape of window.

use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;

use super::hud::Hud;
use crate::locale::clipped;
use crate::scene::board::board_space;
use crate::ui::interface::{Element, Emphasis, Role};
use crate::ui::theme::*;

/// What the header and the keys of a compact layout take, with their margins.
const BARS: f32 = 124.0;

/// The most that the news, and what is below it, may be wide.
pub fn news_width() -> f32 {
    panel_width() - 2.0 * snug(space::LARGE) - 2.0
}

fn panel_width() -> f32 {
    let Vec2 { x: width, y: height } = room();
    match shape() {
        Shape::Wide => width - 2.0 * space::SMALL,
        Shape::Upright => (width - 2.0 * space::SMALL).min(560.0),
        Shape::Low => (width - height - 64.0).clamp(332.0, 400.0),
    }
}

pub(super) fn lay_out(mut hud: Hud) -> Element {
    let mut board = board_space();
    if let Some(name) = hud.board_control.clone() {
        board = board
            .spoken(Role::Canvas, name)
            .control(|it| (it.emphasis, it.is_canvas, it.first) = (Emphasis::Unseen, true, true));
    }
    let margin = wide_or(space::LARGE, space::TINY);
    let corner = hud.corner.take().map(|key| {
        row(0.0).rounded(10.0).fill(PANEL).pinned(Vec2::new(margin, space::SMALL)).child(key)
    });

    if shape() == Shape::Wide && hud.room_for_side > 0.0 {
        let right = hud.room_for_side + space::LARGE;
        // It is in the middle of the window, unless that would make a square board smaller.
        let left = (room().x - 2.0 * margin - right - (room().y - 150.0)).clamp(0.0, right);
        let unused = right * f32::from(hud.side.is_none());
        board = board.style(|node| node.padding = UiRect::new(px(left), px(unused), px(0), px(0)));
    }
    let middle = row(space::LARGE).grow().padded(margin, 0.0).child(board);
    match shape() {
        Shape::Wide => {
            let beside = hud.side.take();
            wide(hud, middle.children(beside).children(corner))
        }
        shape => compact(hud, middle.children(corner), shape),
    }
}

fn name(hud: &Hud) -> Element {
    let facts = &hud.subtitle[..hud.subtitle.len().min(if is_small() { 2 } else { usize::MAX })];
    column(0.0)
        .style(|node| node.min_width = px(0))
        .child(heading(clipped(&hud.title, MAX_NAME_CHARS)).shortened())
        .children((!facts.is_empty()).then(|| caption(facts.join("  ·  ")).shortened()))
}

fn wide(hud: Hud, middle: Element) -> Element {
    let tall = || plaque().padded(space::MEDIUM, 0.0).style(|node| node.height = px(60));
    let name = row(0.0).grow().child(tall().child(name(&hud)));
    let figures = tall()
        .style(|node| (node.flex_shrink, node.column_gap) = (0.0, px(space::LARGE)))
        .children(hud.figures);
    let header = row(space::MEDIUM)
        .sized(auto(), px(72))
        .padded(space::SMALL, 0.0)
        .children([name, figures]);
    let news = row(space::MEDIUM)
        .announced()
        .centred()
        .style(|node| (node.width, node.min_height) = (percent(100), px(36)))
        .children(hud.news.map(|it| plaque().padded(12.0, 2.0).child(it)));
    let footer = column(space::TINY)
        .padded(space::SMALL, space::SMALL)
        .centred()
        .style(|node| node.flex_shrink = 0.0)
        .child(news)
        .children(hud.below.map(|it| plaque().padded(space::SMALL, 3.0).child(it)))
        .child(plaque().padded(space::TINY, 0.0).child(toolbar(hud.keys)));
    page().children([header, middle, footer])
}

fn compact(hud: Hud, middle: Element, shape: Shape) -> Element {
    let (width, is_editor) = (px(panel_width()), hud.board_control.is_some());
    let bar = || plaque().sized(width, auto());
    let header = bar()
        .padded(10.0, 2.0)
        .style(|node| (node.column_gap, node.min_height) = (px(10), px(54)))
        .child(name(&hud).grow())
        .children(hud.figures);
    let keys = bar().padded(2.0, 2.0).child(toolbar(hud.keys).grow());
    let line = |it: Element| bar().centred().padded(space::SMALL, 3.0).child(it);
    let lines = column(space::TINY)
        .sized(width, auto())
        .children(hud.side.map(|it| it.sized(width, auto())))
        .child(column(0.0).announced().children(hud.news.map(line)))
        .children(hud.below.map(line));
    // The editor's tools and board must stay put while its verdict changes.
    let justify = if is_editor { JustifyContent::Start } else { JustifyContent::End };
    let panels = column(0.0).style(|node| node.justify_content = justify).child(scroller([lines]));
    if shape == Shape::Low {
        let side =
            column(space::TINY).sized(width, percent(100)).children([header, panels.grow(), keys]);
        let middle = middle.style(|node| node.height = percent(100));
        let spread = row(space::TINY).grow().children([middle, side]);
        return page().padded(space::SMALL, space::TINY).child(spread);
    }
    let Vec2 { x: side_of_board, y: height } = room();
    let spare = height - BARS - side_of_board;
    let for_news = if hud.room_for_side > 0.0 { 236.0 } else { 150.0 };
    let least = if is_editor { spare.clamp(228.0, 330.0) } else { spare.clamp(0.0, for_news) };
    let most = if is_editor { least } else { (height - BARS - 200.0).max(least) };
    let panels = panels.style(|node| {
        (node.min_height, node.max_height, node.flex_shrink) = (px(least), px(most), 0.0)
    });
    page()
        .padded(0.0, space::TINY)
        .style(|node| (node.align_items, node.row_gap) = (AlignItems::Center, px(space::TINY)))
        .children([header, middle.style(|node| node.width = percent(100)), panels, keys])
}
