//! The player's packs, in a row under the map.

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
const WIDTH: f32 = 180.0;

/// Those that do not fit are a press away, in My levels.
pub(super) fn shelf(
    packs: &[Arc<Chapter>],
    scores: &mut Scores,
    pictures: &mut Pictures,
) -> Element {
    let places = ((pictures.room().x - 2.0 * space::LARGE) / WIDTH).max(1.0) as usize;
    let shown = if packs.len() > places { places - 1 } else { packs.len() };
    let button = |(pack, number): (&Arc<Chapter>, usize)| {
        let title = say!("title-with-name", name = clipped(&pack.title(), 60));
        let words = column(0.0)
            .grow()
            .children([bold(title.clone(), 14.0).shortened(), super::tally(pack, scores)]);
        let content = row(space::SMALL).padded(space::TINY, 0.0).sized(px(WIDTH), px(HEIGHT - 4.0));
        pressable(
            content.children([emblem(pack.place, 40.0, pictures), words]),
            title,
            Emphasis::Quiet,
        )
        .id(format!("pack {number}"))
        .on_press(goes_to(Destination::Levels(Arc::clone(pack), None)))
    };
    let more = (shown < packs.len()).then(|| {
        small_button(Icon::Package, say!("more-packs", count = packs.len() - shown), false)
            .on_press(goes_to(Destination::Library))
    });
    row(0.0)
        .centred()
        .sized(auto(), px(HEIGHT))
        .children(packs[..shown].iter().zip(1..).map(button))
        .children(more)
}
