//! The curves. Each ends exactly on its resting value.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_tweening::Lens;
use marble_core::Stop;
use marble_picture::timing::Timing;

use crate::scene::board::{Lean, MARBLE_RADIUS, Pose, Stage};

/// How far past its cell's centre a marble touches a wall.
const SLACK: f32 = 0.5 - MARBLE_RADIUS;

pub fn smooth(part: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(part)
}

pub struct RollLens {
    origin: Vec2,
    /// Where it lies before and after the roll.
    ends: [Pose; 2],
    timing: Timing,
    /// How far it runs on to touch what stops it, before settling back.
    overrun: f32,
    /// The moments of the tilt that the tween goes from and to.
    span: [f32; 2],
}

impl RollLens {
    /// `others` are the timings of the whole tilt.
    pub fn new(stage: &Stage, timing: &Timing, others: &[Timing], reduced_motion: bool) -> Self {
        let is_still = |leader: usize| {
            others.iter().all(|it| it.roll.marble != leader || it.arrival() <= timing.arrival())
        };
        let overrun = match timing.roll.stop {
            stop if reduced_motion || stop.is_fall() || stop == Stop::Felt => 0.0,
            Stop::Marble(leader) if is_still(leader) => 1.9 * SLACK,
            Stop::Marble(_) => 0.0,
            _ => SLACK,
        };
        let ends = [(timing.roll.from, false), (timing.roll.to, timing.roll.stop.is_fall())];
        let ends = ends.map(|(cell, fallen)| Pose::resting(stage, cell, fallen));
        Self {
            origin: stage.origin(),
            ends,
            timing: timing.clone(),
            overrun,
            span: [0.0, timing.end()],
        }
    }

    /// The roll played backwards from `seconds` into the tilt, so that no two marbles meet.
    pub fn undoing(stage: &Stage, timing: &Timing, seconds: f32) -> Self {
        Self { span: [seconds, 0.0], ..Self::new(stage, timing, &[], true) }
    }

    fn pose_at(&self, seconds: f32) -> Pose {
        let Timing { roll, course, .. } = &self.timing;
        let (rolled, arrival) = (self.timing.cells_at(seconds), self.timing.arrival());
        let settled = ((seconds - arrival) / (self.timing.end() - arrival)).clamp(0.0, 1.0);
        let pose =
            Pose::along(course, self.origin, rolled + self.overrun * (PI * settled.sqrt()).sin());
        let over_the_rim = 0.15 * smooth(1.0 - (f32::from(roll.length) - rolled) / 0.45);
        let fallen = over_the_rim + 0.85 * EaseFunction::QuadraticOut.sample_clamped(settled);
        Pose { sunk: self.ends[1].sunk * fallen, seated: self.ends[1].seated * fallen, ..pose }
    }
}

impl Lens<Pose> for RollLens {
    fn lerp(&mut self, mut pose: Mut<Pose>, ratio: f32) {
        let [from, to] = self.span;
        *pose = if ratio < 1.0 {
            self.pose_at(from.lerp(to, ratio))
        } else {
            self.ends[usize::from(to > from)]
        };
    }
}

/// A marble is lifted away where it is, and set down where it belongs. Flying between, some would meet.
pub struct HopLens {
    pub from: Pose,
    pub to: Pose,
}

impl Lens<Pose> for HopLens {
    fn lerp(&mut self, mut pose: Mut<Pose>, ratio: f32) {
        let (place, away) = (
            if ratio < 0.5 { self.from } else { self.to },
            smooth(1.0 - (2.0 * ratio - 1.0).abs()),
        );
        *pose = Pose { faded: away, lifted: 0.5 * away * (1.0 - place.sunk), ..place };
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
