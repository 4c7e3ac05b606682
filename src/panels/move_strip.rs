//! Moves as a row of arrows, one of which is current.

use std::ops::Range;

use bevy::prelude::*;
use marble_core::Direction;

use crate::ui::interface::Element;
use crate::ui::theme::*;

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

/// With an ellipsis at each end where there are more.
pub fn strip(count: usize, shown: Range<usize>, cell: impl FnMut(usize) -> Element) -> Element {
    let more = |has_more: bool| {
        (count > shown.len())
            .then(|| caption(if has_more { "…" } else { "" }).unspoken().sized(px(14), auto()))
    };
    let [before, after] = [shown.start > 0, shown.end < count].map(more);
    row(0.0).centred().children(before).children(shown.map(cell)).children(after)
}
