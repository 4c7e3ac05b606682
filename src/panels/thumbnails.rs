//! Small pictures of boards.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use marble_core::{Cell, Grid, Tile};

use crate::model::places::Place;
use crate::scene::board::{Look, colour_of};
use crate::ui::interface::Element;
use crate::ui::pictures::Pictures;
use crate::ui::theme::{ACCENT, ON_ACCENT};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Framing {
    Board,
    Swatch,
}

#[derive(SystemParam)]
pub struct Thumbnails<'w, 's> {
    pub pictures: Pictures<'w, 's>,
    look: Res<'w, Look>,
}

impl Thumbnails<'_, '_> {
    pub fn of(&mut self, grid: &Grid, place: &Place, side: f32) -> Element {
        self.picture(grid, place, side, Framing::Board)
    }

    /// A board's thumbnail, with the shadow that it casts on the table.
    pub fn lying(&mut self, grid: &Grid, place: &Place, side: f32) -> Element {
        let handle = self.drawn(grid, place, side, Framing::Board);
        let square = || Element::default().sized(px(side), px(side));
        let shadow = |drop: f32| {
            let shadow = ImageNode::new(handle.clone()).with_color(Color::BLACK.with_alpha(0.3));
            square().with(handle.id().to_string(), shadow).pinned(Vec2::new(0.6, 1.0) * drop)
        };
        square()
            .children([shadow(side / 15.0), shadow(side / 30.0)])
            .child(self.of(grid, place, side).pinned(Vec2::ZERO))
    }

    /// A board's thumbnail, with a ring round each of `cells`.
    pub fn ringed(
        &mut self,
        grid: &Grid,
        place: &Place,
        side: f32,
        cells: impl Iterator<Item = Cell>,
    ) -> Element {
        let pixels = self.pictures.pixels(Vec2::splat(side)).x as u16;
        let ring = |cell: Cell| {
            let [left, top, width] = marble_picture::cell_on_thumbnail(grid, pixels, cell)
                .map(|it| it * side / f32::from(pixels));
            let ring = |grown: f32, colour: Color| {
                Element::default()
                    .sized(px(width + 2.0 * grown), px(width + 2.0 * grown))
                    .rounded(4.0)
                    .style(|node| node.border = px(2).all())
                    .edge(colour)
                    .pinned(Vec2::new(left, top) - grown)
            };
            [ring(3.5, ON_ACCENT), ring(2.0, ACCENT)]
        };
        self.of(grid, place, side).children(cells.filter(|&it| grid.contains(it)).flat_map(ring))
    }

    /// One tile alone.
    pub fn swatch(&mut self, tile: Tile, side: f32) -> Element {
        self.picture(&lone(tile), Place::usual(), side, Framing::Swatch).rounded(side / 6.0)
    }

    /// A thumbnail as an image, for callers that ask once and not in every frame.
    pub fn image(&mut self, grid: &Grid, side: f32) -> Handle<Image> {
        self.drawn(grid, Place::usual(), side, Framing::Board)
    }

    fn picture(&mut self, grid: &Grid, place: &Place, side: f32, framing: Framing) -> Element {
        let handle = self.drawn(grid, place, side, framing);
        Element::default()
            .sized(px(side), px(side))
            .with(handle.id().to_string(), ImageNode::new(handle))
    }

    fn drawn(&mut self, grid: &Grid, place: &Place, side: f32, framing: Framing) -> Handle<Image> {
        let ink = if self.look.high_contrast { Color::BLACK } else { ink_of(place) }
            .to_srgba()
            .to_u8_array_no_alpha();
        self.pictures.drawing((grid, ink, framing), Vec2::splat(side), |pixels| match framing {
            Framing::Board => marble_picture::thumbnail(grid, pixels.x as u16, ink),
            Framing::Swatch => marble_picture::swatch(grid, pixels.x as u16, ink),
        })
    }
}

fn lone(tile: Tile) -> Grid {
    Grid::from_fn(1, 1, |_| tile).expect("one cell is within the limits")
}

/// Light enough to stand out from a card.
fn ink_of(place: &Place) -> Color {
    let ink = Hsla::from(colour_of(place.ink));
    ink.with_lightness(ink.lightness.max(0.38)).into()
}
