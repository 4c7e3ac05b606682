//! The sounds and sparks of a tilt, each at its moment of the animation.

use bevy::prelude::*;
use marble_core::{Colour, Event, Outcome, Stop};
use marble_picture::beats::{Act, Beat};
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
        let last = Timing::last_arrival(&timings);
        let is_steel = |timing: &Timing| {
            outcome.position.marbles()[timing.roll.marble].colour == Colour::Steel
        };
        let roll = if timings.iter().any(is_steel) { Sound::HeavyRoll } else { Sound::Roll };
        self.0.push((0.0, roll(last), None));
        self.0.push((last, Sound::Note(step_of(outcome)), None));
        self.0.extend(timings.iter().map(|timing| {
            let cells = timing.roll.distance();
            let sound = match timing.roll.stop {
                Stop::Hole => Sound::Drop,
                Stop::Cup => Sound::Seat,
                Stop::Felt => Sound::Thud(cells),
                Stop::Arrow | Stop::Glass => Sound::Clink(cells),
                Stop::Wall | Stop::Door | Stop::Marble(_) if is_steel(timing) => {
                    Sound::SteelClick(cells)
                }
                Stop::Marble(_) => Sound::MarbleClack(cells),
                Stop::Wall | Stop::Door => Sound::WallClick(cells),
            };
            (timing.arrival(), sound, None)
        }));
        for beat in stage.board.iter().flat_map(|board| Beat::of(board, outcome)) {
            let (delay, sound) = match beat.act {
                Act::Shatters => (0.1, Sound::Shatter),
                Act::Sinks | Act::Rises => (0.0, Sound::Plate(beat.act == Act::Sinks)),
                Act::Opens | Act::Shuts => (0.0, Sound::Door(beat.act == Act::Opens)),
                Act::Dips => (0.0, Sound::Ratchet),
                Act::Glows => (0.0, Sound::Whoosh),
                // The marble's own stop is heard.
                Act::Fills | Act::Jars => continue,
            };
            self.0.push((beat.start + delay, sound, None));
        }
        if outcome.position.is_won() {
            let hole = outcome
                .rolls
                .iter()
                .rfind(|roll| roll.stop.is_fall())
                .map(|roll| stage.centre_of(roll.to));
            self.0.push((last + FALL, Sound::Win, hole));
        } else if outcome.position.is_lost() {
            self.0.push((last + FALL, Sound::Loss, None));
        }
    }

    pub fn add_undoing(&mut self, outcome: &Outcome) {
        let mends = outcome.events.iter().any(|event| matches!(event, Event::Shattered { .. }));
        self.0.extend(mends.then_some((0.0, Sound::Mend, None)));
    }

    pub fn are_over(&self) -> bool {
        self.0.is_empty()
    }
}

pub(super) fn give(
    mut motions: ResMut<Motions>,
    pace: Res<Pace>,
    time: Res<Time>,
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

/// Each way has its place in the scale, and a long roll rings a step or two higher.
fn step_of(outcome: &Outcome) -> u8 {
    let longest = outcome.rolls.iter().map(|roll| roll.distance()).max().unwrap_or(0);
    [0, 2, 3, 4][outcome.direction as usize] + (longest / 3).min(2)
}
