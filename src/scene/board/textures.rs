//! Wood grain, and the light that reaches the floor between the walls.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use marble_core::{Cell, Tile};

use super::Stage;

/// Where a wall's shadow falls, given the shader's light.
pub const SHADOW_OFFSET: Vec2 = Vec2::new(0.15, 0.12);

fn grey_image(size: UVec2, repeats: bool, value_at: impl Fn(Vec2) -> f32) -> Image {
    let texel =
        |index: u32| (UVec2::new(index % size.x, index / size.x).as_vec2() + 0.5) / size.as_vec2();
    let bytes =
        (0..size.element_product()).map(|index| (value_at(texel(index)) * 255.0) as u8).collect();
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let mut image = Image::new(
        extent,
        TextureDimension::D2,
        bytes,
        TextureFormat::R8Unorm,
        RenderAssetUsages::RENDER_WORLD,
    );
    let mut sampler = ImageSamplerDescriptor::linear();
    if repeats {
        sampler.set_address_mode(ImageAddressMode::Repeat);
    }
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}

/// Smooth noise from 0 to 1 that repeats across the unit square, with so many bumps each way.
fn noise(at: Vec2, across: u32, down: u32) -> f32 {
    let period = UVec2::new(across, down);
    let at = at.fract_gl() * period.as_vec2();
    let (corner, part) = (at.as_uvec2(), at.fract());
    let height = |right: u32, below: u32| {
        let knot = (corner + UVec2::new(right, below)) % period;
        let mixed = (knot.x.wrapping_mul(0x9E37_79B1) ^ (knot.y + down).wrapping_mul(0x85EB_CA77))
            .wrapping_mul(0xC2B2_AE3D);
        ((mixed ^ mixed >> 15).wrapping_mul(0x27D4_EB2F) >> 16) as f32 / 65535.0
    };
    let eased = part * part * (3.0 - 2.0 * part);
    height(0, 0).lerp(height(1, 0), eased.x).lerp(height(0, 1).lerp(height(1, 1), eased.x), eased.y)
}

/// Growth rings that wander, with fibres and pores along them.
pub fn grain() -> Image {
    grey_image(UVec2::new(256, 512), true, |at| {
        let bent = Vec2::new(at.x, at.y + 0.075 * noise(at, 2, 4) + 0.012 * noise(at, 6, 9));
        let ring = (bent.y * 27.0 + 2.0 * noise(bent, 1, 11)).fract();
        let late_wood = (ring / 0.8).min((1.0 - ring) / 0.2).powi(2);
        0.34 * (1.0 - late_wood)
            + 0.24 * noise(bent, 2, 13)
            + 0.24 * noise(bent, 7, 170)
            + 0.18 * noise(bent, 44, 250)
            - 0.05
    })
}

/// 1 in the open, and less at the foot of a wall and in its shadow.
pub fn daylight(stage: &Stage) -> Image {
    let distance_to_wall = |at: Vec2| {
        let home = at.floor();
        let towards = (at - home - 0.5).signum();
        let distance = |step: Vec2| {
            let corner = home + step * towards;
            let cell = Cell::new(corner.y as i32 as u8, corner.x as i32 as u8);
            let rounded = ((at - corner - 0.5).abs() - 0.4).max(Vec2::ZERO).length() - 0.1;
            if stage.grid.tile(cell) == Tile::Wall { rounded.max(0.0) } else { 0.5 }
        };
        [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(distance).into_iter().fold(0.5, f32::min)
    };
    let ease = |part: f32| 1.0 - (1.0 - part.min(1.0)).powi(2);
    let texels_per_cell = (256.0 / stage.size().max_element()).clamp(6.0, 16.0).floor();
    grey_image((stage.size() * texels_per_cell).as_uvec2(), false, |at| {
        let at = at * stage.size();
        (0.55 + 0.45 * ease(distance_to_wall(at) / 0.36))
            * (0.55 + 0.45 * ease(distance_to_wall(at - SHADOW_OFFSET) / 0.2))
    })
}
