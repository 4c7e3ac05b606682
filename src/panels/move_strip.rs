//! Moves as a row of arrows, one of which is current.

use std::ops::Range;

use bevy::prelude::*;
use marble_core::Direction;

use crate::locale::{say, way};
use crate::ui::interface::{Effect, Element, Emphasis, Role};
use crate::ui::theme::*;

const MOST_ARROWS: usize = 17;
pub const ARROW_WIDTH: f32 = 26.0;

/// The part of `count` moves that is shown where there is room for `most`: those around `current`.
pub fn window(count: usize, current: usize, most: usize) -> Range<usize> {
    let first = current.saturating_sub(most / 2).min(count.saturating_sub(most));
    first..count.min(first + most)
}

pub fn arrow_cell(direction: Direction, colour: Color, is_current: bool) -> Element {
    let face = icon(arrow(direction), 16.0).coloured(if is_current { ON_ACCENT } else { colour });
    let cell = row(0.0).centred().sized(px(22), px(22)).rounded(6.0).child(face);
    let cell = if is_current { cell.with("current", Pickable::IGNORE).fill(colour) } else { cell };
    row(0.0).centred().sized(px(ARROW_WIDTH), px(ARROW_WIDTH)).child(cell)
}

/// The row of moves in `shown`, with an ellipsis at each end where there are more.
pub fn strip(count: usize, shown: Range<usize>, cell: impl FnMut(usize) -> Element) -> Element {
    let more = |has_more: bool| {
        (count > shown.len())
            .then(|| caption(if has_more { "…" } else { "" }).unspoken().sized(px(14), auto()))
    };
    let [before, after] = [shown.start > 0, shown.end < count].map(more);
    row(0.0).centred().children(before).children(shown.map(cell)).children(after)
}

/// A route that can be stepped through. `choose` is told which move was clicked.
pub fn route_strip(
    route: &[Direction],
    step: usize,
    choose: Effect<usize>,
    keys: Vec<Element>,
) -> Element {
    let cell = |index: usize| {
        let choose = choose.clone();
        let name = say!("route-move", number = index + 1, way = way(route[index]));
        pressable(
            arrow_cell(route[index], if index == step { ACCENT } else { INK }, index == step),
            name,
            Emphasis::Quiet,
        )
        .id(format!("step {}", index + 1))
        .control(|control| control.skips_focus = true)
        .on_press(move |mut commands: Commands| choose.run(&mut commands, index))
    };
    let told = say!("route-move", number = step + 1, way = way(route[step.min(route.len() - 1)]));
    let progress = match step {
        0 => say!("route-length", count = route.len()),
        _ => say!("route-place", number = step + 1, count = route.len()),
    };
    let width = super::hud_layout::news_width().min(740.0);
    let is_one_line = width > 600.0;
    let for_arrows = width - if is_one_line { 290.0 } else { 28.0 };
    let most = ((for_arrows / target(ARROW_WIDTH)) as usize).clamp(1, MOST_ARROWS);
    // A page at a time, so that an arrow stays where it is when it is clicked.
    let first = step - step % most;
    let arrows = strip(route.len(), first..route.len().min(first + most), cell);
    let progress = row(0.0)
        .sized(px(124), auto())
        .child(body(progress).coloured(ACCENT).unbroken().spoken(Role::Label, told));
    let keys = row(0.0).children(keys);
    let line = match is_one_line {
        true => row(space::SMALL).children([progress, row(0.0).grow().child(arrows), keys]),
        false => column(0.0)
            .children([row(0.0).children([progress.grow(), keys]), row(0.0).child(arrows)]),
    };
    // As wide for any route, so that an arrow stays where it is when the route changes.
    line.style(|node| node.width = px(width))
}
