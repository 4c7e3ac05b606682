//! The curves. Each ends exactly on its resting value.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_tweening::Lens;
use marble_core::Stop;
use marble_picture::course::Course;
use marble_picture::timing::Timing;

use crate::scene::board::{Lean, MARBLE_RADIUS, Pose, Stage};

/// How far past its cell's centre a marble touches a wall.
const SLACK: f32 = 0.5 - MARBLE_RADIUS;

pub fn smooth(part: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(part)
}

pub struct RollLens {
    origin: Vec2,
    last: Pose,
    timing: Timing,
    /// How far it runs on to touch what stops it, before settling back.
    overrun: f32,
}

impl RollLens {
    pub fn new(stage: &Stage, timing: Timing, reduced_motion: bool) -> Self {
        let overrun = match timing.roll.stop {
            stop if reduced_motion || stop.is_fall() || stop == Stop::Felt => 0.0,
            Stop::Marble(_) => 2.0 * SLACK,
            _ => SLACK,
        };
        let last = Pose::resting(stage, timing.roll.to, timing.roll.stop.is_fall());
        Self { origin: stage.origin(), last, timing, overrun }
    }

    fn pose_at(&self, seconds: f32) -> Pose {
        let Timing { roll, course, .. } = &self.timing;
        let (rolled, arrival) = (self.timing.cells_at(seconds), self.timing.arrival());
        let settled = ((seconds - arrival) / (self.timing.end() - arrival)).clamp(0.0, 1.0);
        let pose =
            Pose::along(course, self.origin, rolled + self.overrun * (PI * settled.sqrt()).sin());
        let over_the_rim = 0.15 * smooth(1.0 - (f32::from(roll.length) - rolled) / 0.45);
        let fallen = over_the_rim + 0.85 * EaseFunction::QuadraticOut.sample_clamped(settled);
        Pose { sunk: self.last.sunk * fallen, seated: self.last.seated * fallen, ..pose }
    }
}

impl Lens<Pose> for RollLens {
    fn lerp(&mut self, mut pose: Mut<Pose>, ratio: f32) {
        *pose = if ratio < 1.0 { self.pose_at(ratio * self.timing.end()) } else { self.last };
    }
}

/// From one pose to another: first out of a hole or a cup, or last into one.
pub struct GlideLens {
    pub from: Pose,
    pub to: Pose,
    pub way: Way,
}

pub enum Way {
    /// Through the air.
    Hop,
    /// Backwards along a course, on a board whose first cell is here.
    Back(Course, Vec2),
}

impl Lens<Pose> for GlideLens {
    fn lerp(&mut self, mut pose: Mut<Pose>, ratio: f32) {
        const IN_A_HOLE: f32 = 0.4;
        let Self { from, to, way } = self;
        let leaves = IN_A_HOLE * (from.sunk + from.seated);
        let arrives = 1.0 - IN_A_HOLE * (to.sunk + to.seated);
        let travelled = smooth((ratio - leaves) / (arrives - leaves));
        let (rising, sinking) =
            (1.0 - smooth(ratio / IN_A_HOLE), smooth((ratio - arrives) / IN_A_HOLE));
        let place = match way {
            Way::Hop => Pose {
                at: from.at.lerp(to.at, travelled),
                lifted: 3.2 * travelled * (1.0 - travelled),
                ..default()
            },
            Way::Back(course, origin) => {
                Pose::along(course, *origin, course.length() * (1.0 - travelled))
            }
        };
        let on_the_way = Pose {
            sunk: from.sunk * rising + to.sunk * sinking,
            seated: from.seated * rising + to.seated * sinking,
            ..place
        };
        *pose = if ratio < 1.0 { on_the_way } else { *to };
    }
}

/// Quickly down, and slowly level again.
pub struct LeanLens {
    pub from: Vec2,
    pub peak: Vec2,
}

impl Lens<Lean> for LeanLens {
    fn lerp(&mut self, mut lean: Mut<Lean>, ratio: f32) {
        let down =
            self.from.lerp(self.peak, EaseFunction::QuadraticOut.sample_clamped(ratio / 0.25));
        lean.0 = down * (1.0 - smooth((ratio - 0.45) / 0.55));
    }
}
