//! Small pictures of boards, kept only while they are on the screen.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use marble_core::{Grid, Tile};

use crate::scene::board::{Look, Palette};
use crate::ui::interface::{Element, square_picture};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cache>().add_systems(Last, |mut cache: ResMut<Cache>| {
        cache.0.retain(|_, (_, used)| std::mem::take(used))
    });
}

#[derive(Resource, Default)]
struct Cache(HashMap<(Grid, u16, [u8; 3], Form), (Handle<Image>, bool)>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Form {
    Board,
    Swatch,
}

#[derive(SystemParam)]
pub struct Thumbnails<'w, 's> {
    cache: ResMut<'w, Cache>,
    images: ResMut<'w, Assets<Image>>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    scale: Res<'w, UiScale>,
    look: Res<'w, Look>,
}

impl Thumbnails<'_, '_> {
    /// The window's size in the interface's units.
    pub fn room(&self) -> Vec2 {
        self.window.size() / self.scale.0
    }

    /// The colour behind a page of thumbnails.
    pub fn backdrop(&self, palette: Palette) -> Color {
        if self.look.high_contrast { palette.contrasted() } else { palette }.backdrop()
    }

    pub fn of(&mut self, grid: &Grid, palette: Palette, side: f32) -> Element {
        self.picture(grid, palette, side, Form::Board)
    }

    /// One tile alone.
    pub fn swatch(&mut self, tile: Tile, side: f32) -> Element {
        self.tiles(&lone(tile), side)
    }

    /// With no frame.
    pub fn tiles(&mut self, grid: &Grid, side: f32) -> Element {
        self.picture(grid, Palette::WORKSHOP, side, Form::Swatch).rounded(side / 6.0)
    }

    /// One tile, cut round.
    pub fn token(&mut self, tile: Tile, side: f32) -> Element {
        self.picture(&lone(tile), Palette::WORKSHOP, side, Form::Swatch).rounded(side)
    }

    /// For what is described once, and not in every frame.
    pub fn image(&mut self, grid: &Grid, side: f32) -> Handle<Image> {
        self.drawn(grid, Palette::WORKSHOP, side, Form::Board)
    }

    fn picture(&mut self, grid: &Grid, palette: Palette, side: f32, form: Form) -> Element {
        let handle = self.drawn(grid, palette, side, form);
        Element::default()
            .sized(px(side), px(side))
            .with(handle.id().to_string(), ImageNode::new(handle))
    }

    /// At exactly the size that it is shown at, so that it is crisp.
    fn drawn(&mut self, grid: &Grid, palette: Palette, side: f32, form: Form) -> Handle<Image> {
        let pixels = ((side * self.scale.0 * self.window.scale_factor()).round() as u16).max(1);
        let ink = if self.look.high_contrast { Color::BLACK } else { ink_of(palette) }
            .to_srgba()
            .to_u8_array_no_alpha();
        let (handle, used) =
            self.cache.0.entry((grid.clone(), pixels, ink, form)).or_insert_with(|| {
                let bytes = match form {
                    Form::Board => marble_picture::thumbnail(grid, pixels, ink),
                    Form::Swatch => marble_picture::swatch(grid, pixels, ink),
                };
                (self.images.add(square_picture(pixels.into(), bytes)), true)
            });
        *used = true;
        handle.clone()
    }
}

fn lone(tile: Tile) -> Grid {
    Grid::from_fn(1, 1, |_| tile).expect("one cell is within the limits")
}

/// The wood of the walls, light enough to stand out from a card.
fn ink_of(palette: Palette) -> Color {
    let wood = Hsla::from(palette.wall);
    wood.with_lightness(wood.lightness.max(0.42)).with_saturation(wood.saturation.max(0.25)).into()
}
