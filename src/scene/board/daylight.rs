//! The light that reaches the floor between the walls, worked out once for each board.

use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use marble_core::{Cell, Tile};

use super::Stage;
use super::walls::WALL_HEIGHT;

/// 1 in the open, and less at the foot of a wall and in its shadow. `shadow` is a place's.
pub fn daylight(stage: &Stage, shadow: Vec2) -> Image {
    let distance_to_wall = |at: Vec2| {
        let home = at.floor();
        let towards = (at - home - 0.5).signum();
        let distance = |step: Vec2| {
            let corner = home + step * towards;
            let cell = Cell::new(corner.y as i32 as u8, corner.x as i32 as u8);
            if stage.grid.tile(cell) != Tile::Wall {
                return 0.5;
            }
            (((at - corner - 0.5).abs() - 0.4).max(Vec2::ZERO).length() - 0.1).max(0.0)
        };
        [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(distance).into_iter().fold(0.5, f32::min)
    };
    let light = |at: Vec2| {
        let nearest = distance_to_wall(at);
        // A shadow's edge is softer the higher the point that casts it.
        let past = |part: f32| {
            EaseFunction::SmoothStep
                .sample_clamped(distance_to_wall(at - shadow * WALL_HEIGHT * part) / (0.11 * part))
        };
        let sun = if nearest > 0.0 { past(0.95).min(past(0.5)) } else { 0.0 };
        let sky = 1.0 - 0.6 * (1.0 - nearest / 0.42).max(0.0).powi(2);
        sky * (0.3 + 0.7 * sun)
    };
    let texels_per_cell = (240.0 / stage.size().max_element()).clamp(5.0, 24.0).floor();
    let UVec2 { x: width, y: height } = (stage.size() * texels_per_cell).as_uvec2();
    let texel =
        |index: u32| (UVec2::new(index % width, index / width).as_vec2() + 0.5) / texels_per_cell;
    let bytes = (0..width * height).map(|index| (light(texel(index)) * 255.0) as u8).collect();
    Image::new(
        Extent3d { width, height, depth_or_array_layers: 1 },
        TextureDimension::D2,
        bytes,
        TextureFormat::R8Unorm,
        default(),
    )
}
