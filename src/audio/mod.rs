//! Plays the game's sounds.

mod synthesis;

use std::collections::VecDeque;

use bevy::audio::Volume;
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::phase::Phase;
use crate::saving::Preferences;

/// With no audio device a sound never ends, so the oldest makes way.
pub const MOST_VOICES: usize = 12;

pub fn plugin(app: &mut App) {
    if !app.world().contains_resource::<Assets<AudioSource>>() {
        app.init_asset::<AudioSource>();
    }
    let recordings =
        synthesis::all().map(|wav| app.world_mut().add_asset(AudioSource { bytes: wav.into() }));
    app.add_message::<Sound>()
        .insert_resource(Recordings(recordings))
        .add_observer(|_: On<Activate>, mut sounds: MessageWriter<Sound>| {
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
struct Recordings([Handle<AudioSource>; 8]);

#[derive(Default)]
struct Voices {
    playing: VecDeque<Entity>,
    count: u32,
}

fn play(
    mut sounds: MessageReader<Sound>,
    (recordings, settings): (Res<Recordings>, Res<Preferences>),
    mut voices: Local<Voices>,
    mut commands: Commands,
) {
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
        let playback = PlaybackSettings::DESPAWN
            .with_volume(Volume::Linear(master * loudness))
            .with_speed(speed);
        voices.playing.push_back(
            commands.spawn((AudioPlayer(recordings.0[recording].clone()), playback)).id(),
        );
        if voices.playing.len() > MOST_VOICES
            && let Some(oldest) = voices.playing.pop_front()
        {
            commands.entity(oldest).try_despawn();
        }
    }
}
