//! The player's packs in a row under the map, and chapters too where the map is small.

use std::sync::Arc;

use bevy::prelude::*;

use crate::locale::{clipped, say};
use crate::model::campaign::Chapter;
use crate::model::navigation::{Destination, goes_to};
use crate::model::scores::Scores;
use crate::panels::emblem::emblem;
use crate::ui::interface::{Element, Emphasis};
use crate::ui::pictures::Pictures;
use crate::ui::theme::*;

pub(super) const HEIGHT: f32 = 52.0;
const WIDTH: f32 = 172.0;

/// Those that do not fit are a press away, in My levels.
pub(super) fn shelf(
    packs: &[Arc<Chapter>],
    scores: &mut Scores,
    pictures: &mut Pictures,
) -> Element {
    let places = ((room().x - 2.0 * space::LARGE) / WIDTH).max(1.0) as usize;
    let shown = if packs.len() > places { places - 1 } else { packs.len() };
    let more = (shown < packs.len()).then(|| {
        small_button(Icon::Package, say!("more-packs", count = packs.len() - shown), false)
            .on_press(goes_to(Destination::Library))
    });
    row(0.0)
        .centred()
        .sized(auto(), px(HEIGHT))
        .children(entries(&packs[..shown], scores, pictures))
        .children(more)
}

pub(super) fn entries(
    packs: &[Arc<Chapter>],
    scores: &mut Scores,
    pictures: &mut Pictures,
) -> Vec<Element> {
    let numbered = |(pack, number): (&Arc<Chapter>, usize)| {
        entry(pack, scores, pictures).id(format!("pack {number}"))
    };
    packs.iter().zip(1..).map(numbered).collect()
}

pub(super) fn entry(
    chapter: &Arc<Chapter>,
    scores: &mut Scores,
    pictures: &mut Pictures,
) -> Element {
    let title = say!("title-with-name", name = clipped(&chapter.title(), 60));
    let words = column(0.0)
        .grow()
        .children([bold(title.clone(), 14.0).shortened(), super::stops::tally(chapter, scores)]);
    let content = row(6.0).padded(space::TINY, 0.0).sized(px(WIDTH), px(HEIGHT - 2.0));
    pressable(
        content.children([emblem(chapter.place, 40.0, pictures), words]),
        title,
        Emphasis::Quiet,
    )
    .on_press(goes_to(Destination::Levels(Arc::clone(chapter), None)))
}
