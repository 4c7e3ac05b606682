//! The red marble's designs, as pictures and as a row to choose from.

use std::collections::HashMap;

use bevy::prelude::*;
use marble_core::Colour;

use crate::locale::say;
use crate::model::designs::{DESIGNS, Design};
use crate::model::saving::Preferences;
use crate::scene::board::{colour_of, marble_colour};
use crate::ui::interface::{Element, Emphasis, square_picture};
use crate::ui::notices::Notices;
use crate::ui::pictures::Pictures;
use crate::ui::theme::*;

/// By design, size, and how many steps it has rolled.
#[derive(Default)]
pub(super) struct Portraits(HashMap<(usize, u32, u8), Handle<Image>>);

impl Portraits {
    pub fn of(&mut self, design: usize, side: f32, steps: u8, pictures: &mut Pictures) -> Element {
        let pixels = pictures.pixels(Vec2::splat(side)).x;
        let draw =
            || pictures.images.add(portrait(&DESIGNS[design], pixels, 0.5 * f32::from(steps)));
        let handle = self.0.entry((design, pixels, steps)).or_insert_with(draw);
        Element::default()
            .sized(px(side), px(side))
            .with(handle.id().to_string(), ImageNode::new(handle.clone()))
    }

    pub fn choices(&mut self, chosen: usize, stars: u32, pictures: &mut Pictures) -> Element {
        let choice = |(index, design): (usize, &'static Design)| {
            let is_earned = stars >= design.stars || index == chosen;
            let content = column(0.0).centred().sized(px(44), px(48));
            let (content, name) = match is_earned {
                true => (
                    content.child(self.of(index, 32.0, 0, pictures)),
                    say!("design-of-marble", name = (design.name)()),
                ),
                false => (
                    content.children([
                        self.of(index, 18.0, 0, pictures),
                        row(1.0).children([
                            star(10.0, true),
                            bold(design.stars.to_string(), 12.0).coloured(MUTED).unbroken(),
                        ]),
                    ]),
                    say!("design-to-earn", name = (design.name)(), stars = design.stars),
                ),
            };
            let told = name.clone();
            let choose = move |mut settings: ResMut<Preferences>, mut notices: ResMut<Notices>| {
                match is_earned {
                    true => settings.marble = design.id.to_owned(),
                    false => notices.tell(told.clone()),
                }
            };
            pressable(content, name, if index == chosen { Emphasis::On } else { Emphasis::Quiet })
                .id(format!("design {}", design.id))
                .switch(index == chosen)
                .on_press(choose)
        };
        row(0.0).children(DESIGNS.iter().enumerate().map(choice))
    }
}

/// With the stripes of `pattern` in surface.wgsl.
fn portrait(design: &Design, side: u32, rolled: f32) -> Image {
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
    square_picture(side, (0..side * side).flat_map(pixel).collect())
}
