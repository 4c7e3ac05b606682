//! A ghost rolling one move a few times, then resting where it ends.

use bevy::prelude::*;
use bevy_tweening::{Lens, TweenAnim};
use marble_core::Outcome;
use marble_picture::course::Course;
use marble_picture::timing::{cells_rolled, time_to_roll};

use super::lenses::smooth;
use super::{Pace, tween};
use crate::scene::board::{Pose, Stage};

const CYCLES: u32 = 3;
/// Ghosts are slower than marbles, to be followed by eye.
const SLOWNESS: f32 = 2.2;
const PAUSE_AT_THE_END: f32 = 0.9;
/// A hint's ghost stays in sight in the hole that it falls into.
const SUNK_AT_REST: f32 = 0.3;

/// One marble's part in one move.
#[derive(Clone)]
pub struct Leg {
    pub course: Course,
    pub falls: bool,
    /// The longest roll of any marble in this move, which all ghosts wait for.
    pub longest: f32,
}

#[derive(Component, Clone)]
#[require(Pose)]
pub struct Rehearsal {
    leg: Leg,
    /// The centre of the board's first cell.
    origin: Vec2,
    is_race: bool,
}

impl Leg {
    /// None for a marble that had already fallen.
    pub fn of(outcome: &Outcome, marble: usize) -> Option<Self> {
        let roll = outcome.rolls.iter().find(|roll| roll.marble == marble)?;
        let longest = outcome.rolls.iter().map(|roll| roll.length).max()?.into();
        Some(Self { course: Course::of(outcome, roll), falls: roll.stop.is_fall(), longest })
    }
}

impl Rehearsal {
    pub fn hint(stage: &Stage, leg: Leg) -> Self {
        Self { leg, origin: stage.origin(), is_race: false }
    }

    /// Once, as fast as the real marbles, and gone if it falls.
    pub fn race(stage: &Stage, leg: Leg) -> Self {
        Self { leg, origin: stage.origin(), is_race: true }
    }

    fn seconds(&self) -> f32 {
        time_to_roll(self.leg.longest) * SLOWNESS + PAUSE_AT_THE_END
    }

    fn pose_at(&self, seconds: f32) -> Pose {
        let (length, falls) = (self.leg.course.length(), f32::from(self.leg.falls));
        let pose = Pose::along(
            &self.leg.course,
            self.origin,
            cells_rolled(seconds / SLOWNESS).min(length),
        );
        let fallen = falls * smooth((seconds - time_to_roll(length) * SLOWNESS) / 0.4 + 0.1);
        match self.is_race {
            true => Pose { sunk: if length > 0.0 { fallen } else { falls }, ..pose },
            false => {
                Pose { sunk: SUNK_AT_REST * fallen, faded: 1.0 - smooth(seconds / 0.2), ..pose }
            }
        }
    }
}

impl Lens<Pose> for Rehearsal {
    fn lerp(&mut self, mut pose: Mut<Pose>, ratio: f32) {
        *pose = self.pose_at(ratio * self.seconds());
    }
}

pub(super) fn begin(
    mut ghosts: Query<(Entity, &Rehearsal, &mut Pose), Added<Rehearsal>>,
    pace: Res<Pace>,
    mut commands: Commands,
) {
    for (entity, rehearsal, mut pose) in &mut ghosts {
        if pace.reduced_motion || pace.speed.is_infinite() {
            *pose = rehearsal.pose_at(rehearsal.seconds());
        } else if rehearsal.is_race {
            let roll = TweenAnim::new(tween(rehearsal.seconds(), rehearsal.clone()));
            commands
                .entity(entity)
                .insert(roll.with_speed((SLOWNESS * pace.speed * pace.playback).into()));
        } else {
            let cycles = tween(rehearsal.seconds(), rehearsal.clone()).with_repeat_count(CYCLES);
            commands.entity(entity).insert(TweenAnim::new(cycles));
        }
    }
}
