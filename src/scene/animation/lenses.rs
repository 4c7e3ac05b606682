//! The curves. Each ends exactly on its resting value.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_tweening::Lens;
use marble_core::{Outcome, Roll, Stop};
use marble_picture::timing::{BOUNCE, Timing};

use crate::scene::board::{Lean, MARBLE_RADIUS, Pose, Stage, heading};

/// How far past its cell's centre a marble touches a wall.
const SLACK: f32 = 0.5 - MARBLE_RADIUS;

/// How long a marble goes on circling in a cup.
const WOBBLE: f32 = 0.26;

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
    wobbles: bool,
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
        let wobbles = timing.roll.stop == Stop::Cup && !reduced_motion;
        let span = [0.0, timing.end() + WOBBLE * f32::from(wobbles)];
        Self { origin: stage.origin(), ends, timing: timing.clone(), overrun, wobbles, span }
    }

    pub fn seconds(&self) -> f32 {
        (self.span[1] - self.span[0]).abs()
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
        let circled = f32::from(self.wobbles)
            * ((seconds - arrival) / (self.span[1] - arrival)).clamp(0.0, 1.0);
        let at =
            pose.at + Vec2::from_angle(14.0 * circled) * 0.6 * circled * (1.0 - circled).powi(2);
        Pose { at, sunk: self.ends[1].sunk * fallen, seated: self.ends[1].seated * fallen, ..pose }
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

/// A marble at rest is struck, and passes the knock on.
pub struct KnockLens {
    rest: Pose,
    way: Vec2,
    struck_at: f32,
}

impl KnockLens {
    /// None unless the marble lies at rest in the row that a rolling marble runs into.
    pub fn new(
        stage: &Stage,
        outcome: &Outcome,
        timings: &[Timing],
        marble: usize,
    ) -> Option<Self> {
        const DELAY: f32 = 0.022;
        let behind =
            |front: &&Roll| outcome.rolls.iter().find(|it| it.stop == Stop::Marble(front.marble));
        let own = outcome.rolls.iter().find(|roll| roll.marble == marble && roll.length == 0)?;
        let row = std::iter::successors(Some(own), behind).take(6).zip(0_u8..);
        let mut strikers = row
            .filter_map(|(roll, away)| Some((timings.iter().find(|it| it.roll == *roll)?, away)));
        let struck_at =
            strikers.next().map(|(timing, away)| timing.arrival() + DELAY * f32::from(away))?;
        Some(Self {
            rest: Pose::resting(stage, own.from, false),
            way: heading(outcome.direction),
            struck_at,
        })
    }

    pub fn seconds(&self) -> f32 {
        self.struck_at + BOUNCE
    }
}

impl Lens<Pose> for KnockLens {
    fn lerp(&mut self, mut pose: Mut<Pose>, ratio: f32) {
        let part = ((ratio * self.seconds() - self.struck_at) / BOUNCE).max(0.0);
        let pushed = if ratio < 1.0 { SLACK * (PI * part.sqrt()).sin() } else { 0.0 };
        *pose = Pose { at: self.rest.at + self.way * pushed, ..self.rest };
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
