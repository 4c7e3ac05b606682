//! Pictures that are drawn in code.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

/// A square image from rows of RGBA bytes.
pub fn square_picture(side: u32, bytes: Vec<u8>) -> Image {
    picture_of(UVec2::splat(side), bytes)
}

/// An image of any size from rows of RGBA bytes.
pub fn picture_of(size: UVec2, bytes: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
