//! The buttons that lie over the chapters' stops, where the map is large enough for names.

use std::sync::Arc;

use bevy::prelude::*;

use super::picture::Stop;
use crate::locale::say;
use crate::model::campaign::Chapter;
use crate::model::navigation::{Destination, goes_to};
use crate::model::scores::Scores;
use crate::panels::rating::stars_of;
use crate::ui::interface::{Element, Emphasis};
use crate::ui::theme::*;

/// Over the stop on a map of `size`. The words are under a main one, and beside a small one.
pub(super) fn stop_button(chapter: &Arc<Chapter>, tally: Element, size: Vec2) -> Element {
    let (middle, title) =
        (Stop::of(chapter).middle() * size, say!("title-with-name", name = chapter.title()));
    let name = titled(title.clone(), if size.x > 900.0 { 16.0 } else { 14.0 }).shortened();
    let words = plaque()
        .padded(6.0, 0.0)
        .rounded(8.0)
        .centred()
        .style(|node| (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(0)))
        .children([name, tally]);
    let (corner, extent, content) = match chapter.is_on_the_main_path() {
        true => (
            size * Vec2::new(0.088, 0.12),
            size * Vec2::new(0.176, 0.22) + Vec2::Y * 38.0,
            column(0.0).centred(),
        ),
        false => (
            Vec2::new(size.x * 0.04, size.y * 0.02 + 16.0),
            Vec2::new(size.x * 0.075 + 124.0, size.y * 0.02 + 36.0),
            row(0.0),
        ),
    };
    let content = content
        .sized(px(extent.x), px(extent.y))
        .pinned((middle - corner).round())
        .style(|node| match chapter.is_on_the_main_path() {
            true => node.justify_content = JustifyContent::End,
            false => node.padding.left = px(size.x * 0.072),
        });
    pressable(content.child(words), title, Emphasis::Quiet)
        .on_press(goes_to(Destination::Levels(Arc::clone(chapter), None)))
}

pub(super) fn tally(chapter: &Chapter, scores: &mut Scores) -> Element {
    let stars = scores.tally(&chapter.levels);
    row(space::TINY).children([
        star(12.0, stars.earned > Some(0)),
        bold(stars_of(stars), 12.0).coloured(MUTED).unbroken(),
    ])
}
