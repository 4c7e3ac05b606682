//! A filled star, which the icon font, being all outlines, does not have.

use std::f32::consts::PI;

use bevy::asset::uuid_handle;
use bevy::prelude::*;

use super::{ACCENT, INK, row};
use crate::locale::say;
use crate::ui::interface::{Element, Role, square_picture};

/// Two sizes, since one shrunk far without mipmaps would be ragged.
const PICTURES: [(u32, Handle<Image>); 2] = [
    (32, uuid_handle!("9a40d7c3-6e1f-4b7a-a2c8-5d13f0e6b701")),
    (112, uuid_handle!("9a40d7c3-6e1f-4b7a-a2c8-5d13f0e6b702")),
];

pub(super) fn plugin(app: &mut App) {
    for (side, handle) in PICTURES {
        let pixel = |index: u32| {
            let at = (UVec2::new(index % side, index / side).as_vec2() + 0.5) / side as f32 * 2.0
                - Vec2::new(1.0, 1.08);
            [
                255,
                255,
                255,
                ((0.5 - distance_outside(at) * side as f32 / 3.0).clamp(0.0, 1.0) * 255.0) as u8,
            ]
        };
        let image = square_picture(side, (0..side * side).flat_map(pixel).collect());
        app.world_mut()
            .resource_mut::<Assets<Image>>()
            .insert(&handle, image)
            .expect("a UUID handle is always valid");
    }
}

/// Folds the point into one tenth of the star, where the outline is a single edge.
fn distance_outside(at: Vec2) -> f32 {
    let angle = ((at.x.atan2(-at.y) + PI / 5.0).rem_euclid(2.0 * PI / 5.0) - PI / 5.0).abs();
    let folded = Vec2::from_angle(angle) * at.length();
    let (tip, notch) = (Vec2::new(0.88, 0.0), Vec2::from_angle(PI / 5.0) * 0.42);
    let edge = notch - tip;
    let nearest = tip + edge * ((folded - tip).dot(edge) / edge.length_squared()).clamp(0.0, 1.0);
    folded.distance(nearest) * -edge.perp_dot(folded - tip).signum() - 0.1
}

pub fn star_image(size: f32, earned: bool) -> ImageNode {
    ImageNode::new(PICTURES[usize::from(size > 24.0)].1.clone()).with_color(if earned {
        ACCENT
    } else {
        INK.with_alpha(0.16)
    })
}

pub fn star(size: f32, earned: bool) -> Element {
    Element::default()
        .sized(px(size), px(size))
        .with(format!("star {earned}"), star_image(size, earned))
}

/// Three stars, so many of them earned.
pub fn star_row(stars: u8, size: f32) -> Element {
    row(2.0)
        .spoken(Role::Image, say!("stars-earned", count = stars))
        .children((0..3).map(|place| star(size, place < stars)))
}
