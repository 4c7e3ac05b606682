//! The map's picture, which is painted in as chapters are won, and where things are on it.

use std::sync::LazyLock;

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use serde::Deserialize;

use crate::model::campaign::Chapter;
use crate::panels::run::Track;
use crate::ui::interface::{Element, square_picture};
use crate::ui::pictures::Pictures;

/// The picture's width over its height.
pub(super) const ASPECT_RATIO: f32 = 1.8;
const SHADER: Handle<Shader> = uuid_handle!("0b8f3c1e-52a7-4c0d-8d55-3e9a61c7f211");
const LIFE_SIDE: u32 = 48;

/// Made with the picture, by `art/journey.py`.
static STOPS: LazyLock<Vec<Stop>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/map/stops.ron")).expect("it is built in")
});

pub(super) fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../../assets/shaders/map.wgsl"), "map.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a UUID handle is always valid");
    app.add_plugins(UiMaterialPlugin::<PaintedMap>::default());
}

/// Its points are parts of the picture's width and height.
#[derive(Deserialize)]
pub(super) struct Stop {
    chapter: String,
    middle: [f32; 2],
    /// From the last stop of the main path to where the marble rests.
    road: Vec<[f32; 2]>,
}

impl Stop {
    pub fn of(chapter: &Chapter) -> &'static Self {
        STOPS
            .iter()
            .find(|stop| Some(&*stop.chapter) == chapter.id())
            .expect("a test finds every chapter")
    }

    pub fn middle(&self) -> Vec2 {
        self.middle.into()
    }

    /// On a map of `size`.
    pub fn road(&self, size: Vec2) -> Track {
        Track::through(self.road.iter().map(|&it| Vec2::from(it) * size))
    }
}

#[derive(Asset, AsBindGroup, Clone, TypePath)]
pub(super) struct PaintedMap {
    #[texture(0)]
    #[sampler(1)]
    picture: Handle<Image>,
    #[texture(2)]
    #[sampler(3)]
    life: Handle<Image>,
}

impl UiMaterial for PaintedMap {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

/// The map on the screen, with what it was painted from.
#[derive(Default)]
pub(super) struct Painting {
    lives: Vec<(Vec2, f32)>,
    picture: Handle<Image>,
    material: Handle<PaintedMap>,
}

impl Painting {
    /// `lives` has the middle of each stop, and how far it is painted.
    pub fn element(
        &mut self,
        size: Vec2,
        lives: Vec<(Vec2, f32)>,
        pictures: &mut Pictures,
        materials: &mut Assets<PaintedMap>,
    ) -> Element {
        let room = Element::default().sized(px(size.x), px(size.y)).pinned(Vec2::ZERO);
        let Some(picture) = pictures.fitted("map/map.jpg", size) else { return room };
        if self.lives.is_empty() {
            self.material = materials.reserve_handle();
        }
        if (&self.lives, &self.picture) != (&lives, &picture) {
            _ = materials.insert(
                &self.material,
                PaintedMap { picture: picture.clone(), life: pictures.images.add(spread(&lives)) },
            );
            (self.lives, self.picture) = (lives, picture);
        }
        let shadow = BoxShadow::new(Color::BLACK.with_alpha(0.8), px(0), px(6), px(2), px(10));
        room.with(self.material.id().to_string(), (MaterialNode(self.material.clone()), shadow))
    }
}

/// Each point takes after the stops that are nearest to it.
fn spread(lives: &[(Vec2, f32)]) -> Image {
    let texel = |index: u32| {
        let at =
            (UVec2::new(index % LIFE_SIDE, index / LIFE_SIDE).as_vec2() + 0.5) / LIFE_SIDE as f32;
        let weighed = |&(middle, life): &(Vec2, f32)| {
            Vec2::new(life, 1.0)
                / (((at - middle) * Vec2::new(ASPECT_RATIO, 1.0)).length_squared() + 0.002).powi(4)
        };
        let sum: Vec2 = lives.iter().map(weighed).sum();
        [(255.0 * sum.x / sum.y) as u8; 4]
    };
    square_picture(LIFE_SIDE, (0..LIFE_SIDE * LIFE_SIDE).flat_map(texel).collect())
}
