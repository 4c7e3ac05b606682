//! The curves. Each ends exactly on its resting value.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_tweening::Lens;
use marble_core::Stop;
use marble_picture::timing::{BOUNCE, FALL, Timing};

use crate::scene::board::{Lean, MARBLE_RADIUS, Pose, Stage};

/// How far past its cell's centre a marble touches a wall.
const SLACK: f32 = 0.5 - MARBLE_RADIUS;

pub fn smooth(part: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(part)
}

pub struct RollLens {
    from: Vec2,
    to: Vec2,
    timing: Timing,
    /// How far it runs on to touch what stops it, before settling back.
    overrun: f32,
}

impl RollLens {
    pub fn new(stage: &Stage, timing: Timing, reduced_motion: bool) -> Self {
        let overrun = match timing.roll.stop {
            Stop::Wall if !reduced_motion => SLACK,
            Stop::Marble(_) if !reduced_motion => 2.0 * SLACK,
            _ => 0.0,
        };
        Self {
            from: stage.centre_of(timing.roll.from),
            to: stage.centre_of(timing.roll.to),
            timing,
            overrun,
        }
    }

    fn pose_at(&self, seconds: f32) -> Pose {
        let distance = self.from.distance(self.to);
        let since_arrival = seconds - self.timing.arrival();
        let rolled = self.timing.cells_at(seconds);
        let along = |cells: f32| self.from.lerp(self.to, cells / distance);
        if self.timing.roll.stop == Stop::Hole {
            let over_the_rim = 0.15 * smooth(1.0 - (distance - rolled) / 0.45);
            let drop = EaseFunction::QuadraticOut.sample_clamped(since_arrival / FALL);
            return Pose { at: along(rolled), sunk: over_the_rim + 0.85 * drop, ..default() };
        }
        let bounce = (PI * (since_arrival / BOUNCE).clamp(0.0, 1.0).sqrt()).sin();
        Pose { at: along(rolled + self.overrun * bounce), ..default() }
    }
}

impl Lens<Pose> for RollLens {
    fn lerp(&mut self, mut pose: Mut<Pose>, ratio: f32) {
        *pose = match ratio < 1.0 {
            true => self.pose_at(ratio * self.timing.end()),
            false => Pose::resting(self.to, self.timing.roll.stop == Stop::Hole),
        };
    }
}

/// Straight from one pose to another: first out of a hole, or last into one.
pub struct GlideLens {
    pub from: Pose,
    pub to: Pose,
    pub height: f32,
}

impl Lens<Pose> for GlideLens {
    fn lerp(&mut self, mut pose: Mut<Pose>, ratio: f32) {
        const IN_A_HOLE: f32 = 0.4;
        let (leaves, arrives) = (IN_A_HOLE * self.from.sunk, 1.0 - IN_A_HOLE * self.to.sunk);
        let travelled = smooth((ratio - leaves) / (arrives - leaves));
        let rising = self.from.sunk * (1.0 - smooth(ratio / IN_A_HOLE));
        let sinking = self.to.sunk * smooth((ratio - arrives) / IN_A_HOLE);
        let lifted = self.height * 4.0 * travelled * (1.0 - travelled);
        let on_the_way = Pose {
            at: self.from.at.lerp(self.to.at, travelled),
            sunk: rising + sinking,
            lifted,
            faded: 0.0,
        };
        *pose = if ratio < 1.0 { on_the_way } else { self.to };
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
