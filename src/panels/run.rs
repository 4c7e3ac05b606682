//! The parts of the marble run: its rails, the player's marble, each place's wheel, and the hole at its end.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::portraits::portrait;
use crate::engine::idle::Awake;
use crate::model::places::{Place, file_of};
use crate::scene::animation::Pace;
use crate::ui::interface::Element;
use crate::ui::pictures::Pictures;
use crate::ui::theme::*;

const STEPS: usize = 40;

/// A line of evenly spaced points.
#[derive(Clone)]
pub struct Track(Vec<Vec2>);

impl Track {
    /// There must be at least one.
    pub fn through(points: impl IntoIterator<Item = Vec2>) -> Self {
        let points = Vec::from_iter(points);
        let reached = points.iter().scan((0.0, points[0]), |(length, last), &point| {
            *length += std::mem::replace(last, point).distance(point);
            Some(*length)
        });
        let reached = Vec::from_iter(reached);
        let at = |step: usize| {
            let wanted = reached[points.len() - 1] * step as f32 / STEPS as f32;
            let to = reached.partition_point(|&it| it < wanted).min(points.len() - 1);
            let from = to.saturating_sub(1);
            let part = (wanted - reached[from]) / (reached[to] - reached[from]).max(f32::EPSILON);
            points[from].lerp(points[to], part.min(1.0))
        };
        Self((0..=STEPS).map(at).collect())
    }

    /// Bézier's, from the first to the last.
    pub fn curve(corners: [Vec2; 4]) -> Self {
        let curve = CubicSegment::new_bezier(corners);
        Self::through(curve.iter_positions(STEPS))
    }

    /// There must be at least one.
    pub fn joined<'a>(tracks: impl IntoIterator<Item = &'a Self>) -> Self {
        Self::through(tracks.into_iter().flat_map(|it| it.0.iter().copied()))
    }

    /// From 0 at its start to 1 at its end.
    pub fn at(&self, part: f32) -> Vec2 {
        let steps = part.clamp(0.0, 1.0) * STEPS as f32;
        self.0[steps as usize].lerp(self.0[steps.ceil() as usize], steps.fract())
    }

    pub fn length(&self) -> f32 {
        self.0[0].distance(self.0[1]) * STEPS as f32
    }

    /// The last part of it that is outside a square of `side` round its end.
    pub fn outside(&self, side: f32) -> f32 {
        let is_outside = |point: &Vec2| (*point - self.0[STEPS]).abs().max_element() > side / 2.0;
        self.0.iter().rposition(is_outside).unwrap_or(0) as f32 / STEPS as f32
    }

    /// Laid from its start as far as the part `laid`, and dotted from there.
    pub fn rail(&self, gauge: f32, laid: f32, pictures: &mut Pictures) -> Element {
        let bounds = self.0.iter().fold(Rect::EMPTY, |all, &it| all.union_point(it));
        let bounds = bounds.inflate(1.5 * gauge);
        let (corner, size) = (bounds.min.floor(), bounds.size().ceil());
        let laid = (laid.clamp(0.0, 1.0) * (STEPS + 1) as f32) as usize;
        let shape = Vec::from_iter(self.0.iter().map(|&it| ((it - corner) * 2.0).as_ivec2()));
        let draw = |pixels: UVec2| {
            let scale = pixels.as_vec2() / size;
            let points = Vec::from_iter(self.0.iter().map(|&it| ((it - corner) * scale).into()));
            marble_picture::rail(&points, pixels.into(), gauge * scale.x, laid)
        };
        pictures.drawn((shape, laid, gauge.to_bits()), size, draw).pinned(corner)
    }

    /// The player's marble, at `part` of the way.
    pub fn marble(&self, part: f32, design: usize, side: f32, pictures: &mut Pictures) -> Element {
        let steps = (part * self.length() / side * 4.0) as u32;
        let corner = self.at(part) - side * Vec2::new(0.5, 0.72);
        portrait(design, side, steps, pictures).pinned(corner.round())
    }
}

/// What spins beside the run in `place`. It is upright again after each whole turn.
pub fn wheel(
    place: &Place,
    middle: Vec2,
    side: f32,
    turns: f32,
    pictures: &mut Pictures,
) -> Element {
    let room = Element::default().sized(px(side), px(side)).pinned((middle - side / 2.0).round());
    let Some(picture) = pictures.fitted(&file_of(place, "wheel.png"), Vec2::splat(side)) else {
        return room;
    };
    let angle = turns.fract() * TAU;
    let turned = UiTransform::from_rotation(Rot2::radians(angle));
    room.with(format!("{} {angle}", picture.id()), (ImageNode::new(picture), turned))
}

/// Where the run ends.
pub fn hole(side: f32) -> Element {
    let hole = Element::default().sized(px(side), px(side)).rounded(side).fill(Color::BLACK);
    hole.style(|node| node.border = px((side / 9.0).round()).all()).edge(ACCENT)
}

/// Times what moves along the run.
#[derive(SystemParam)]
pub struct Clock<'w> {
    time: Res<'w, Time>,
    pace: Res<'w, Pace>,
    awake: ResMut<'w, Awake>,
}

impl Clock<'_> {
    /// How long something of `seconds` takes at the player's pace: no time, where motion is reduced.
    pub fn lasting(&self, seconds: f32) -> f32 {
        if self.pace.reduced_motion { 0.0 } else { seconds / self.pace.speed }
    }

    /// Takes `part` on towards 1, which it reaches in `seconds`. Says whether it has just done so.
    pub fn advance(&mut self, part: &mut f32, seconds: f32) -> bool {
        if *part >= 1.0 {
            return false;
        }
        self.awake.redraw();
        // A slow frame, as a picture is loaded, must not swallow what follows it.
        *part = (*part + self.time.delta_secs().clamp(0.001, 0.1) / self.lasting(seconds)).min(1.0);
        *part >= 1.0
    }
}
