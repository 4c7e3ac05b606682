//! The sounds and sparks of a tilt, each at its moment of the animation.

use bevy::prelude::*;
use marble_core::{Outcome, Stop};
use marble_picture::timing::{FALL, Timing};

use super::flourish::Sparks;
use super::{Motions, Pace};
use crate::scene::audio::Sound;
use crate::scene::board::Stage;

/// What is still to come, with the seconds until each. A cue at a place throws sparks there.
#[derive(Default)]
pub(super) struct Cues(Vec<(f32, Sound, Option<Vec2>)>);

impl Cues {
    pub fn add(&mut self, outcome: &Outcome, stage: &Stage) {
        let timings = Timing::of(outcome);
        let last = timings.iter().map(|timing| timing.arrival()).fold(0.0, f32::max);
        self.0.push((0.0, Sound::Roll(last), None));
        self.0.extend(timings.iter().map(|timing| {
            let sound = match timing.roll.stop {
                Stop::Hole => Sound::Drop,
                Stop::Marble(_) => Sound::MarbleClack(timing.roll.distance()),
                _ => Sound::WallClick(timing.roll.distance()),
            };
            (timing.arrival(), sound, None)
        }));
        if outcome.position.is_won() {
            let hole = outcome
                .rolls
                .iter()
                .rfind(|roll| roll.stop == Stop::Hole)
                .map(|roll| stage.centre_of(roll.to));
            self.0.push((last + FALL, Sound::Win, hole));
        } else if outcome.position.is_lost() {
            self.0.push((last + FALL, Sound::Loss, None));
        }
    }

    pub fn are_over(&self) -> bool {
        self.0.is_empty()
    }
}

pub(super) fn give(
    mut motions: ResMut<Motions>,
    (pace, time): (Res<Pace>, Res<Time>),
    mut sounds: MessageWriter<Sound>,
    mut sparks: MessageWriter<Sparks>,
) {
    let passed = time.delta_secs() * motions.speed(&pace);
    motions.cues.0.retain_mut(|(wait, sound, place)| {
        *wait -= passed;
        if *wait <= 0.0 {
            sounds.write(*sound);
            sparks.write_batch(place.filter(|_| pace.speed.is_finite()).map(Sparks));
        }
        *wait > 0.0
    });
}
