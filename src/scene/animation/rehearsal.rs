//! A ghost rolling its moves a few times, then resting where they end.

use bevy::prelude::*;
use bevy_tweening::{Lens, TweenAnim};
use marble_picture::timing::{cells_rolled, time_to_roll};

use super::lenses::smooth;
use super::{Pace, tween};
use crate::scene::board::Pose;

const CYCLES: u32 = 3;
/// Ghosts are slower than marbles, to be followed by eye.
const SLOWNESS: f32 = 2.2;
const PAUSE_BETWEEN_MOVES: f32 = 0.18;
const PAUSE_AT_THE_END: f32 = 0.7;
/// A ghost stays in sight in the hole that it falls into.
const SUNK_AT_REST: f32 = 0.3;

/// One marble's part in one move.
#[derive(Clone, Copy)]
pub struct Leg {
    pub from: Vec2,
    pub to: Vec2,
    pub falls: bool,
    /// The longest roll of any marble in this move, which all ghosts wait for.
    pub longest: f32,
}

#[derive(Component, Clone)]
#[require(Pose)]
pub struct Rehearsal {
    legs: Vec<Leg>,
    is_race: bool,
}

impl Leg {
    fn seconds(&self) -> f32 {
        time_to_roll(self.longest) * SLOWNESS + PAUSE_BETWEEN_MOVES
    }
}

impl Rehearsal {
    pub fn hint(legs: Vec<Leg>) -> Self {
        Self { legs, is_race: false }
    }

    /// One move, once, as fast as the real marbles.
    pub fn race(leg: Leg) -> Self {
        Self { legs: vec![leg], is_race: true }
    }

    fn seconds(&self) -> f32 {
        self.legs.iter().map(Leg::seconds).sum::<f32>() + PAUSE_AT_THE_END
    }

    fn pose_at(&self, mut seconds: f32) -> Pose {
        let mut pose = Pose {
            faded: if self.is_race { 0.0 } else { 1.0 - smooth(seconds / 0.2) },
            ..default()
        };
        for leg in &self.legs {
            pose.at = leg.from.move_towards(leg.to, cells_rolled(seconds / SLOWNESS));
            pose.sunk = if leg.falls {
                SUNK_AT_REST * smooth(1.0 - pose.at.distance(leg.to) / 0.4)
            } else {
                0.0
            };
            seconds -= leg.seconds();
            if seconds <= 0.0 {
                break;
            }
        }
        pose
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
