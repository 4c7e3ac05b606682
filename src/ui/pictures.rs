//! The picture files of `assets/`, and pictures that are drawn in code. Each is held only for as long as every frame asks for it.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::{ImageLoaderSettings, ImageSampler};
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::render::render_resource::Extent3d;
use bevy::render::renderer::RenderDevice;
use fast_image_resize::images::{Image as Pixels, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};

use crate::engine::idle::Awake;
use crate::ui::interface::{Element, picture_of};

/// No picture has more detail than this, so a larger one is stretched as it is drawn.
const LONGEST_SIDE: f32 = 2560.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>().add_systems(Last, |mut held: ResMut<Held>| {
        held.0.retain(|_, (_, is_used)| std::mem::take(is_used))
    });
}

/// The cache of pictures, keyed by file or by the hash of what is drawn, and by size unless shown whole.
#[derive(Resource, Default)]
struct Held(HashMap<(String, Option<UVec2>), (Handle<Image>, bool)>);

#[derive(SystemParam)]
pub struct Pictures<'w, 's> {
    held: ResMut<'w, Held>,
    pub images: ResMut<'w, Assets<Image>>,
    server: Res<'w, AssetServer>,
    awake: ResMut<'w, Awake>,
    device: Option<Res<'w, RenderDevice>>,
    window: Single<'w, 's, &'static Window>,
    scale: Res<'w, UiScale>,
}

impl Pictures<'_, '_> {
    /// Converts a size in the interface's units to pixels.
    pub fn pixels(&self, size: Vec2) -> UVec2 {
        (size * self.scale.0 * self.window.scale_factor()).round().as_uvec2().max(UVec2::ONE)
    }

    /// The picture in `file` at its own size. None while it is being loaded.
    pub fn whole(&mut self, file: &str) -> Option<Handle<Image>> {
        self.loaded(file, RenderAssetUsages::default())
    }

    fn loaded(&mut self, file: &str, usage: RenderAssetUsages) -> Option<Handle<Image>> {
        // With no renderer there is nobody to show it to.
        if self.device.is_none() {
            return Some(default());
        }
        let load = || {
            self.server
                .load_builder()
                .with_settings(move |it: &mut ImageLoaderSettings| it.asset_usage = usage)
                .load(file.to_owned())
        };
        let (handle, is_used) =
            self.held.0.entry((file.to_owned(), None)).or_insert_with(|| (load(), true));
        *is_used = true;
        if self.server.load_state(&*handle).is_loading() {
            self.awake.redraw();
            return None;
        }
        Some(handle.clone())
    }

    /// Cropped and scaled to `size`, pixel for pixel. That is crisp, and without a GPU it is much
    /// quicker to draw.
    pub fn fitted(&mut self, file: &str, size: Vec2) -> Option<Handle<Image>> {
        self.middle_of(file, size, 1.0)
    }

    /// [Fitted](Self::fitted), but showing no more than `part` of the picture's height.
    pub fn middle_of(&mut self, file: &str, size: Vec2, part: f32) -> Option<Handle<Image>> {
        let source = self.loaded(file, RenderAssetUsages::MAIN_WORLD)?;
        let (pixels, images) = (self.pixels(size), &mut self.images);
        let Some(whole) = images.get(&source) else { return Some(source) };
        let crop = crop_to_middle(whole.size_f32(), pixels.as_vec2(), part);
        let key = (format!("{file} {}", crop.height()), Some(pixels));
        if let Some((handle, is_used)) = self.held.0.get_mut(&key) {
            *is_used = true;
            return Some(handle.clone());
        }
        let most = self.device.as_ref().map_or(LONGEST_SIDE, |it| {
            LONGEST_SIDE.min(it.limits().max_texture_dimension_2d as f32)
        });
        let Some(copy) = fit(whole, crop, pixels, most, file.ends_with(".png")) else {
            return Some(source);
        };
        let handle = images.add(copy);
        self.held.0.insert(key, (handle.clone(), true));
        Some(handle)
    }

    /// `draw` gives rows of RGBA bytes, at exactly the size that they are shown at. It is called
    /// again only when the `subject` or that size changes.
    pub fn drawing(
        &mut self,
        subject: impl Hash,
        size: Vec2,
        draw: impl FnOnce(UVec2) -> Vec<u8>,
    ) -> Handle<Image> {
        let (name, pixels) = (FixedHasher.hash_one(subject).to_string(), self.pixels(size));
        let add = || (self.images.add(picture_of(pixels, draw(pixels))), true);
        let (handle, is_used) = self.held.0.entry((name, Some(pixels))).or_insert_with(add);
        *is_used = true;
        handle.clone()
    }

    /// Such a [drawing](Self::drawing) as an element.
    pub fn drawn(
        &mut self,
        subject: impl Hash,
        size: Vec2,
        draw: impl FnOnce(UVec2) -> Vec<u8>,
    ) -> Element {
        let handle = self.drawing(subject, size, draw);
        Element::default()
            .sized(px(size.x), px(size.y))
            .with(handle.id().to_string(), ImageNode::new(handle))
    }

    pub fn element(&mut self, file: &str, size: Vec2) -> Element {
        let room = Element::default().sized(px(size.x), px(size.y));
        match self.fitted(file, size) {
            Some(handle) => room.with(handle.id().to_string(), ImageNode::new(handle)),
            None => room,
        }
    }
}

/// The largest middle of `whole` with the shape of `wanted`, and at most `part` of its height.
fn crop_to_middle(whole: Vec2, wanted: Vec2, part: f32) -> Rect {
    let scale = (whole * Vec2::new(1.0, part) / wanted).min_element();
    Rect::from_center_size(whole / 2.0, (wanted * scale).round().clamp(Vec2::ONE, whole))
}

fn fit(
    source: &Image,
    crop: Rect,
    wanted: UVec2,
    longest_side: f32,
    has_alpha: bool,
) -> Option<Image> {
    let shrunk = (longest_side / wanted.max_element() as f32).min(1.0);
    let UVec2 { x: width, y: height } = (wanted.as_vec2() * shrunk).as_uvec2().max(UVec2::ONE);
    let from =
        ImageRef::new(source.width(), source.height(), source.data.as_ref()?, PixelType::U8x4)
            .ok()?;
    let mut to = Pixels::new(width, height, PixelType::U8x4);
    let options = ResizeOptions::new()
        .resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom))
        .crop(crop.min.x.into(), crop.min.y.into(), crop.width().into(), crop.height().into())
        .use_alpha(has_alpha);
    Resizer::new().resize(&from, &mut to, &options).ok()?;
    let (size, like) =
        (Extent3d { width, height, depth_or_array_layers: 1 }, &source.texture_descriptor);
    let sampler = if shrunk < 1.0 { ImageSampler::linear() } else { ImageSampler::nearest() };
    Some(Image {
        sampler,
        ..Image::new(
            size,
            like.dimension,
            to.into_vec(),
            like.format,
            RenderAssetUsages::RENDER_WORLD,
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crop_keeps_the_wanted_shape_and_stays_in_the_middle() {
        let crop = |x, y, part| crop_to_middle(Vec2::new(400.0, 300.0), Vec2::new(x, y), part);
        assert_eq!(crop(800.0, 600.0, 1.0), Rect::new(0.0, 0.0, 400.0, 300.0));
        assert_eq!(crop(800.0, 600.0, 0.5), Rect::new(100.0, 75.0, 300.0, 225.0));
        assert_eq!(crop(800.0, 200.0, 0.5), Rect::new(0.0, 100.0, 400.0, 200.0));
    }
}
