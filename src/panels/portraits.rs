//! The red marble as a picture, in each of its designs.

use bevy::prelude::*;
use marble_core::Colour;

use crate::model::designs::{DESIGNS, Design};
use crate::scene::board::{colour_of, marble_colour};
use crate::ui::interface::Element;
use crate::ui::pictures::Pictures;

/// A picture of the marble, rolled to the right by `steps` steps of half a radian.
pub fn portrait(design: usize, side: f32, steps: u32, pictures: &mut Pictures) -> Element {
    let draw = |size: UVec2| pixels_of(&DESIGNS[design], size.x, 0.5 * steps as f32);
    pictures.drawn(("marble", design, steps), Vec2::splat(side), draw)
}

/// With the stripes of `pattern` in surface.wgsl.
fn pixels_of(design: &Design, side: u32, rolled: f32) -> Vec<u8> {
    let turn = Quat::from_euler(EulerRot::XZY, 0.4, 0.6, 0.0) * Quat::from_rotation_y(-rolled);
    let (stripes, sun) = (Vec4::from(design.stripes), Vec3::new(-0.4, 0.55, 0.73));
    let [body, marks] =
        [marble_colour(Colour::Red), colour_of(design.colour)].map(|it| it.to_linear().to_vec3());
    let pixel = |index: u32| {
        let flat = ((UVec2::new(index % side, index / side).as_vec2() + 0.5) / side as f32 * 2.0
            - 1.0)
            * Vec2::new(1.0, -1.0);
        let normal = flat.extend((1.0 - flat.length_squared()).max(0.0).sqrt());
        let at = turn * normal;
        let wave =
            stripes.xyz().dot(Vec3::new(at.y, (3.0 * at.x + 2.0 * at.z).sin(), at.z.atan2(at.x)));
        let marked = (0.5 + (wave.sin() - stripes.w) * side as f32 / 14.0).clamp(0.0, 1.0);
        let lit = normal.dot(sun).max(0.0);
        let colour = body.lerp(marks, marked) * (0.2 + 0.85 * lit) + 0.8 * lit.powi(60);
        let alpha = ((1.0 - flat.length()) * side as f32 / 2.0).clamp(0.0, 1.0);
        Srgba::from(LinearRgba::from_vec4(colour.min(Vec3::ONE).extend(alpha))).to_u8_array()
    };
    (0..side * side).flat_map(pixel).collect()
}
