//! A pack's difficulty from its first level to its last, as a small chart.

use bevy::prelude::*;

use crate::locale::say;
use crate::model::scores::{Scores, Weight};
use crate::ui::interface::{Element, Role};
use crate::ui::theme::*;

const HEIGHT: f32 = 34.0;
const WIDTH: f32 = 180.0;
/// A longer pack is shown by as many levels, evenly spaced.
const MOST_BARS: usize = 60;

/// The bar of the level at `lit` stands out.
pub(super) fn curve(
    levels: &[marble_core::Level],
    lit: Option<usize>,
    scores: &mut Scores,
) -> Element {
    let step = levels.len().div_ceil(MOST_BARS).max(1);
    let weights: Vec<Option<Weight>> =
        levels.iter().step_by(step).map(|level| scores.weight(level)).collect();
    let difficulty = |weight: &Option<Weight>| weight.and_then(|it| it.difficulty);
    let highest = weights.iter().filter_map(difficulty).fold(1.0, f32::max);
    let width = (WIDTH / weights.len().max(1) as f32).floor().min(16.0);
    let bar = |(index, weight): (usize, &Option<Weight>)| {
        let colour = match weight {
            Some(weight) if weight.is_hopeless => TROUBLE,
            _ if lit.is_some_and(|lit| lit / step == index) => ACCENT,
            _ => MUTED.with_alpha(0.45),
        };
        let height = 3.0 + (HEIGHT - 3.0) * difficulty(weight).unwrap_or(0.0) / highest;
        Element::default()
            .sized(px(width - (width / 6.0).ceil()), px(height.round()))
            .rounded(2.0)
            .fill(colour)
    };
    let bars = row((width / 6.0).ceil())
        .sized(auto(), px(HEIGHT))
        .style(|node| node.align_items = AlignItems::End)
        .children(weights.iter().enumerate().map(bar));
    let figures =
        weights.iter().map(|it| difficulty(it).map_or("?".to_owned(), |it| format!("{it:.1}")));
    let told = say!("pack-curve", figures = Vec::from_iter(figures).join(", "));
    column(0.0)
        .centred()
        .named(Role::Image, told)
        .children([bars, caption(say!("difficulty")).unbroken().unspoken()])
}
