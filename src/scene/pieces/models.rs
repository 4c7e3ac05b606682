//! The pieces as parts of a wooden toy, each within one cell whose middle is the origin.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use marble_core::Tile;
use marble_picture::pieces::{CRACKED, DARK, DISH, Drawing, FELT, GLASS, INLAY, LACQUER};
use marble_picture::shapes::{Rgb, Shape, blend};

use super::Model;
use super::printed::paint;
use crate::scene::board::{
    Edge, HOLE_RADIUS, Section, above, arc, circle, rounded_rectangle, section,
};

const BRASS: Rgb = [0xDB, 0xA8, 0x42];
const ROUND: usize = 32;
const GLASS_HEIGHT: f32 = 0.36;
const GATE_HEIGHT: f32 = 0.4;
const HOOD_HEIGHT: f32 = 0.42;

impl Model {
    pub(super) fn carve(&mut self, drawing: Drawing) {
        match drawing.tile {
            Tile::Felt => felt(self, drawing),
            Tile::ArrowUp | Tile::ArrowRight | Tile::ArrowDown | Tile::ArrowLeft => {
                arrow(self, drawing)
            }
            Tile::Glass => glass(self, drawing),
            Tile::Cup => cup(self, drawing),
            Tile::Plate => plate(self, drawing),
            Tile::Door => door(self, drawing),
            Tile::Mouth1 | Tile::Mouth2 | Tile::Mouth3 | Tile::Mouth4 => hood(self, drawing),
            Tile::Floor | Tile::Wall | Tile::Hole | Tile::Red | Tile::Blue | Tile::Steel => {}
        }
    }

    fn sweep(&mut self, outline: &[Edge], sections: &[Section], colour: Rgb) {
        self.solid.sweep(outline, sections, |shade| (paint(colour) * shade).with_w(1.0));
    }

    /// With a bevelled top.
    fn block(&mut self, outline: &[Edge], [bottom, top]: [f32; 2], bevel: f32, colour: Rgb) {
        let side = [
            section(0.0, bottom, 0.0, 0.6),
            section(0.0, (top - bevel).max(bottom), 10.0, 0.9),
            section(bevel * 0.3, (top - bevel * 0.3).max(bottom), 45.0, 1.15),
            section(bevel, top, 90.0, 1.0),
        ];
        self.sweep(outline, &side, colour);
        self.solid.fan(outline.iter().map(|&(at, out)| at - out * bevel), top, paint(colour));
    }

    /// What a piece stands on: a dark line round it, and a soft shadow if it is tall.
    fn footing(&mut self, outline: &[Edge], colour: Rgb, shadow: f32) {
        self.solid.fan(outline.iter().map(|&(at, _)| at), 0.003, paint(colour));
        let cast = placed(outline, Vec2::new(0.05, 0.04), 0.0);
        let fading = [section(0.1, 0.002, 90.0, shadow), section(-0.1, 0.002, 90.0, 0.0)];
        if shadow > 0.0 {
            self.clear.sweep(&cast, &fading, |alpha| paint(DARK).with_w(alpha));
        }
    }
}

fn square(half: f32, radius: f32) -> Vec<Edge> {
    rounded_rectangle(Vec2::splat(half), radius)
}

fn disc(radius: f32) -> Vec<Edge> {
    circle(Vec2::ZERO, radius, ROUND)
}

/// Moved, and then turned clockwise about the origin.
fn placed(outline: &[Edge], by: Vec2, turns: f32) -> Vec<Edge> {
    let turn = Vec2::from_angle(turns * TAU);
    outline.iter().map(|&(at, out)| (turn.rotate(at + by), turn.rotate(out))).collect()
}

fn felt(model: &mut Model, drawing: Drawing) {
    model.footing(&disc(0.475), drawing.outline(blend(FELT, DARK, 0.4)), 0.0);
    // Darker towards the rim, as cloth that is pressed into a recess.
    let pad = [
        section(0.0, 0.004, 90.0, 0.5),
        section(0.04, 0.012, 90.0, 0.85),
        section(0.2, 0.012, 90.0, 1.0),
        section(0.455, 0.012, 90.0, 1.05),
    ];
    model.sweep(&disc(0.455), &pad, FELT);
    model.inlay(drawing.stitches(), 0.012);
}

/// A flap that is hinged at the back, so that it is a ramp from there and a step from the front.
fn arrow(model: &mut Model, drawing: Drawing) {
    let turns = drawing.turns();
    model.footing(&square(0.46, 0.08), drawing.outline(blend(BRASS, DARK, 0.5)), 0.0);
    let mut flap = Model::default();
    flap.block(&square(0.425, 0.06), [-0.2, 0.0], 0.035, BRASS);
    flap.block(
        &placed(&rounded_rectangle(Vec2::new(0.045, 0.425), 0.03), Vec2::X * 0.41, 0.0),
        [-0.2, 0.04],
        0.025,
        blend(BRASS, DARK, 0.75),
    );
    flap.inlay(drawing.chevrons(), 0.0);
    let hinge = Transform::from_xyz(-0.42, 0.03, 0.0)
        .with_rotation(Quat::from_rotation_z(0.15 * (1.0 - drawing.posture)));
    let place = Transform::from_rotation(Quat::from_rotation_y(-turns * TAU))
        * hinge
        * Transform::from_xyz(0.42, 0.0, 0.0);
    model.solid.append(flap.solid, place);
}

fn glass(model: &mut Model, drawing: Drawing) {
    if drawing.posture > CRACKED {
        let flown = (drawing.posture - CRACKED) / (1.0 - CRACKED);
        return model
            .inlay(drawing.shards(), GLASS_HEIGHT * (1.0 + 2.0 * flown - 2.9 * flown * flown));
    }
    let (outline, tint) = (square(0.45, 0.06), paint(blend(GLASS, [0x30, 0xA8, 0xE0], 0.5)));
    let mut band = |sections: [(f32, f32, f32, f32); 2], colour: Vec4| {
        let sections =
            sections.map(|(inset, height, degrees, alpha)| section(inset, height, degrees, alpha));
        model.clear.sweep(&outline, &sections, |alpha| colour.with_w(alpha));
    };
    // From the bottom up, since blending has no depth.
    band([(-0.025, 0.004, 90.0, 0.9), (0.02, 0.004, 90.0, 0.9)], paint(drawing.outline(GLASS)));
    band([(0.0, 0.0, 0.0, 0.8), (0.0, GLASS_HEIGHT - 0.04, 0.0, 0.55)], tint);
    band([(0.04, GLASS_HEIGHT, 90.0, 0.72), (0.06, GLASS_HEIGHT, 90.0, 0.55)], tint);
    band([(0.0, GLASS_HEIGHT - 0.04, 45.0, 0.75), (0.04, GLASS_HEIGHT, 45.0, 1.0)], Vec4::ONE);
    model.clear.fan(
        outline.iter().map(|&(at, out)| at - out * 0.06),
        GLASS_HEIGHT,
        tint.with_w(0.5),
    );
    let glints = [([-0.32, -0.12], [-0.12, -0.32], 0.06), ([0.2, 0.32], [0.32, 0.2], 0.035)]
        .map(|(from, to, width)| Shape::line(from, to, width, [0xFF; 3]));
    model.inlay(
        glints.into_iter().chain(drawing.cracks()).map(|shape| shape.faint(0.85)),
        GLASS_HEIGHT,
    );
}

/// A full one has lost its raised rim, and a clear lid lies flush over it.
fn cup(model: &mut Model, drawing: Drawing) {
    let raised = 1.0 - drawing.posture;
    let rim = [
        section(-0.08, 0.0, 20.0, 0.55),
        section(-0.062, 0.003 + 0.028 * raised, 90.0 - 30.0 * raised, 1.1),
        section(-0.025, 0.003 + 0.034 * raised, 90.0 + 15.0 * raised, 1.2),
        section(0.005, 0.003, 90.0 + 60.0 * raised, 0.8),
    ];
    let metal = if drawing.high_contrast { DARK } else { BRASS };
    model.sweep(&disc(HOLE_RADIUS), &rim, blend(metal, [0xC8, 0xB0, 0x88], drawing.posture));
    let bowl = [
        section(0.0, 0.003, 150.0, 0.75),
        section(0.05, -0.08, 140.0, 0.9),
        section(0.14, -0.15, 118.0, 1.0),
        section(0.25, -0.18, 100.0, 1.0),
        section(HOLE_RADIUS, -0.19, 90.0, 1.0),
    ];
    model.sweep(&disc(HOLE_RADIUS), &bowl, blend(DISH, [0xD8, 0xC0, 0x96], drawing.posture));
}

fn plate(model: &mut Model, drawing: Drawing) {
    model.footing(&disc(0.48), drawing.outline(LACQUER), 0.0);
    let collar = blend(blend(LACQUER, INLAY, 0.6), blend(LACQUER, INLAY, 0.1), drawing.posture);
    let ring = [
        section(0.0, 0.003, 30.0, 0.8),
        section(0.03, 0.025, 90.0, 1.0),
        section(0.08, 0.025, 90.0, 1.0),
        section(0.09, 0.003, 160.0, 0.5),
    ];
    model.sweep(&disc(0.465), &ring, collar);
    let top = 0.13 - 0.115 * drawing.posture;
    model.block(&disc(0.35), [0.0, top], 0.05, LACQUER);
    model.inlay(drawing.key(LACQUER), top);
}

/// A cage between four posts, which sinks until its lid is a pale tile of the floor.
fn door(model: &mut Model, drawing: Drawing) {
    let lowered = EaseFunction::SmoothStep.sample_clamped(drawing.posture);
    let faded = |colour: Rgb| blend(colour, [0xDC, 0xC6, 0xBC], lowered.powi(3));
    let (top, edge) = (GATE_HEIGHT.lerp(0.006, lowered), drawing.outline(LACQUER));
    model.footing(&square(0.45, 0.03), faded(blend(edge, DARK, 0.5)), 0.5 * (1.0 - lowered));
    let post = circle(Vec2::ZERO, 0.07, 10);
    let bar = circle(Vec2::ZERO, 0.035, 6);
    for turns in (0..4).map(|side| side as f32 / 4.0) {
        model.block(
            &placed(&post, Vec2::splat(0.42), turns),
            [0.0, (GATE_HEIGHT + 0.06).lerp(0.12, lowered)],
            0.04,
            edge,
        );
        for along in [-0.24, -0.08, 0.08, 0.24].into_iter().filter(|_| top > 0.07) {
            let upright = [section(0.0, 0.0, 0.0, 0.8), section(0.0, top - 0.06, 0.0, 1.2)];
            model.sweep(
                &placed(&bar, Vec2::new(0.39, along), turns),
                &upright,
                blend(LACQUER, INLAY, 0.5),
            );
        }
    }
    model.block(&square(0.43, 0.03), [(top - 0.07).max(0.0), top], 0.03, faded(LACQUER));
    let slots = [-0.27, -0.09, 0.09, 0.27].into_iter().flat_map(|across| {
        [-1.0, 1.0].map(|side| {
            Shape::line(
                [across, 0.2 * side],
                [across, 0.35 * side],
                0.1,
                faded(blend(edge, DARK, 0.5)),
            )
        })
    });
    model.inlay(slots.chain(drawing.key(faded(LACQUER))), top);
}

/// Its sides slope, so that all four openings show from above.
fn hood(model: &mut Model, drawing: Drawing) {
    const HALF: f32 = 0.46;
    const INSET: f32 = 0.23;
    let (colour, emblem) = drawing.livery();
    let inside = paint(blend([0x12, 0x0B, 0x04], [0xFF, 0xE8, 0x90], drawing.posture));
    model.footing(&square(HALF + 0.015, 0.12), drawing.outline(colour), 0.45);
    let slope =
        [section(0.0, 0.0, 30.0, 0.8), section(INSET - 0.02, HOOD_HEIGHT - 0.03, 35.0, 1.1)];
    model.sweep(&rounded_rectangle(Vec2::splat(HALF), INSET), &slope, colour);
    model.block(
        &square(HALF - INSET + 0.035, 0.06),
        [HOOD_HEIGHT - 0.05, HOOD_HEIGHT],
        0.025,
        colour,
    );
    model.inlay([emblem], HOOD_HEIGHT);
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let on_the_slope = |arch: Vec2| {
            let height = arch.y * 0.33;
            let out = HALF + 0.008 - (INSET - 0.02) * height / (HOOD_HEIGHT - 0.03);
            above(way * out + way.perp() * arch.x * 0.22, height + 0.004)
        };
        let corners: Vec<u32> = arc(0.0, PI, 12)
            .map(|arch| model.solid.vertex(on_the_slope(arch), above(way, 1.0).normalize(), inside))
            .collect();
        corners
            .windows(2)
            .skip(1)
            .for_each(|pair| model.solid.triangle([corners[0], pair[0], pair[1]]));
        let sill =
            Rect::from_corners(way * 0.44 + way.perp() * 0.22, way * 0.5 - way.perp() * 0.22);
        model.solid.rectangle(sill, 0.006, inside);
    }
}
