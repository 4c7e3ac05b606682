//! A chapter's emblem: a tiny board of its wood, on a round of its cloth.

use bevy::prelude::*;
use marble_core::Grid;

use super::thumbnails::Thumbnails;
use crate::model::campaign::Chapter;
use crate::scene::board::Palette;
use crate::ui::interface::Element;
use crate::ui::theme::*;

enum Sign {
    Tiles(&'static [&'static str]),
    Symbol(Icon),
}

fn sign_of(chapter: &Chapter) -> Sign {
    match chapter.id() {
        Some("first-rolls") => Sign::Tiles(&["O"]),
        Some("good-company") => Sign::Tiles(&["RB", "BR"]),
        Some("felt") => Sign::Tiles(&["~"]),
        Some("arrows") => Sign::Tiles(&[">"]),
        Some("glass") => Sign::Tiles(&["%"]),
        Some("steel") => Sign::Tiles(&["S"]),
        Some("cups") => Sign::Tiles(&["C"]),
        Some("doors") => Sign::Tiles(&["D"]),
        Some("tunnels") => Sign::Tiles(&["1"]),
        Some("all-together") => Sign::Tiles(&["~%", "2_"]),
        Some("in-the-way") => Sign::Symbol(Icon::TrafficCone),
        Some("blue-brakes") => Sign::Symbol(Icon::Anchor),
        Some("ten-moves") => Sign::Symbol(Icon::Hourglass),
        Some("crowds") => Sign::Symbol(Icon::Grape),
        Some("long-journeys") => Sign::Symbol(Icon::Compass),
        Some("records") => Sign::Symbol(Icon::Trophy),
        _ => Sign::Symbol(Icon::Package),
    }
}

pub fn emblem(chapter: &Chapter, side: f32, thumbnails: &mut Thumbnails) -> Element {
    let (palette, inner) = (Palette::of(chapter), (side * 0.52).round());
    let face = match sign_of(chapter) {
        Sign::Tiles(rows) => {
            Grid::from_rows(rows).map_or_else(|_| row(0.0), |grid| thumbnails.tiles(&grid, inner))
        }
        Sign::Symbol(symbol) => {
            let floor = row(0.0)
                .centred()
                .sized(px(inner), px(inner))
                .rounded(inner / 6.0)
                .fill(palette.floor);
            floor.child(icon(symbol, (inner * 0.72).round()).coloured(palette.frame))
        }
    };
    let rim = (side * 0.065).round();
    let wood = row(0.0)
        .padded(rim, rim)
        .rounded(inner / 4.0)
        .fill(palette.wall)
        .edge(palette.frame)
        .child(face);
    let cloth = row(0.0)
        .centred()
        .sized(px(side), px(side))
        .rounded(side)
        .fill(palette.table.lighter(0.05));
    cloth.edge(palette.table.lighter(0.12)).child(wood)
}
