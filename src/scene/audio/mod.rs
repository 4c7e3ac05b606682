//! Plays the game's sounds.

mod speaker;
mod synthesis;

use std::collections::VecDeque;

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::{Player, Source};

use crate::engine::phase::Phase;
use crate::model::saving::Preferences;
use crate::ui::interface::Worked;
pub use speaker::Speaker;

/// With no audio device a sound never ends, so the oldest makes way.
pub const MOST_VOICES: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .insert_resource(Recordings(synthesis::all()))
        .init_resource::<Voices>()
        .add_observer(|_: On<Worked>, mut sounds: MessageWriter<Sound>| {
            _ = sounds.write(Sound::Tick)
        })
        .add_systems(Update, play.in_set(Phase::Presentation));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// Lasts so many seconds.
    Roll(f32),
    /// After a roll of so many cells.
    WallClick(u8),
    MarbleClack(u8),
    Drop,
    Win,
    Loss,
    /// The first, second or third.
    Star(u8),
    Tick,
}

/// In the order of [`synthesis::all`].
#[derive(Resource)]
struct Recordings([SamplesBuffer; 8]);

#[derive(Resource, Default)]
pub struct Voices {
    /// Dropping one ends its sound.
    pub playing: VecDeque<Player>,
    count: u32,
}

fn play(
    mut sounds: MessageReader<Sound>,
    (recordings, settings): (Res<Recordings>, Res<Preferences>),
    (mut voices, speaker): (ResMut<Voices>, Option<Res<Speaker>>),
) {
    voices.playing.retain(|player| !player.empty());
    let force = |cells: u8| (0.3 + 0.25 * f32::from(cells).sqrt()).min(1.0);
    let master = (settings.volume.min(100) as f32 / 100.0).powi(2);
    let mut heard = Vec::new();
    for &sound in sounds.read().filter(|_| master > 0.0) {
        voices.count = voices.count.wrapping_add(1);
        // Steps of the golden ratio never fall into a pattern.
        let varied = 0.94 + 0.12 * ((voices.count % 1000) as f32 * 0.618_034).fract();
        let (recording, loudness, speed) = match sound {
            Sound::Roll(seconds) => {
                (0, 0.5, (synthesis::ROLL_SECONDS / seconds).clamp(0.4, 2.5) * varied)
            }
            Sound::WallClick(cells) => (1, force(cells), varied),
            Sound::MarbleClack(cells) => (2, force(cells), varied),
            Sound::Drop => (3, 0.9, varied),
            Sound::Win => (4, 0.6, 1.0),
            Sound::Loss => (5, 0.6, 1.0),
            Sound::Star(place) => (6, 0.4, [1.0, 1.26, 1.5][usize::from(place) % 3]),
            Sound::Tick => (7, 0.3, varied),
        };
        // A dozen marbles that stop together are one click, not one twelve times as loud.
        if heard.contains(&recording) {
            continue;
        }
        heard.push(recording);
        let (player, output) = Player::new();
        player.append(recordings.0[recording].clone().amplify(master * loudness).speed(speed));
        if let Some(speaker) = &speaker {
            _ = speaker.0.send(output);
        }
        if voices.playing.len() == MOST_VOICES {
            voices.playing.pop_front();
        }
        voices.playing.push_back(player);
    }
}
