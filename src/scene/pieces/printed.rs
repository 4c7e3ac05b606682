//! Flat shapes as meshes: whole pieces in the 2D view, and inlays in the 3D one.

use bevy::prelude::*;
use marble_core::Tile;
use marble_picture::pieces::Drawing;
use marble_picture::shapes::{Rgb, Shape};

use super::Model;

/// From one shape to the next above it.
const LAYER: f32 = 0.0008;
/// Over the floor, and under a ghost's trail.
const ON_THE_FLOOR: f32 = 0.004;
const OVER_THE_MARBLES: f32 = 0.9;

pub(super) fn paint([red, green, blue]: Rgb) -> Vec4 {
    Color::srgb_u8(red, green, blue).to_linear().to_vec4()
}

impl Model {
    pub(super) fn print(&mut self, drawing: Drawing) {
        let height =
            if Tile::MOUTHS.contains(&drawing.tile) { OVER_THE_MARBLES } else { ON_THE_FLOOR };
        self.inlay(drawing.shapes(), height);
    }

    /// From the bottom up, beginning just over `height`.
    pub(super) fn inlay(&mut self, shapes: impl IntoIterator<Item = Shape>, height: f32) {
        for (shape, layer) in shapes.into_iter().zip(1_u8..) {
            let mesh = if shape.opacity < 1.0 { &mut self.clear } else { &mut self.solid };
            let colour = paint(shape.colour).with_w(shape.opacity);
            mesh.fan(
                shape.corners.into_iter().map(Vec2::from),
                height + LAYER * f32::from(layer),
                colour,
            );
        }
    }
}
