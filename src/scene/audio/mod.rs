//! Plays the game's sounds.

mod music;
mod score;

mod synthesis;

use std::collections::{HashMap, VecDeque};

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::{Player, Source};

use crate::engine::phase::Phase;
use crate::model::places::Place;
use crate::model::saving::Preferences;
use crate::platform::speaker::Speaker;
use crate::scene::board::Stage;
use crate::ui::interface::ControlPressed;
pub use music::Music;

use synthesis::Recording;

/// The most sounds at once. With no audio device a sound never ends, so the oldest is dropped.
pub const MOST_VOICES: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(music::plugin)
        .add_message::<Sound>()
        .init_resource::<Recordings>()
        .init_resource::<Voices>()
        .add_observer(|_: On<ControlPressed>, mut sounds: MessageWriter<Sound>| {
            _ = sounds.write(Sound::Tick)
        })
        .add_systems(Update, play.in_set(Phase::Presentation));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// Lasts so many seconds.
    Roll(f32),
    HeavyRoll(f32),
    /// After a roll of so many cells.
    WallClick(u8),
    MarbleClack(u8),
    SteelClick(u8),
    /// Into felt.
    Thud(u8),
    /// Against an arrow or glass.
    Clink(u8),
    Drop,
    /// Into a cup.
    Seat,
    Ratchet,
    Shatter,
    Mend,
    /// A plate going down, or up.
    Plate(bool),
    /// A door opening, or shutting.
    Door(bool),
    /// Through a tunnel.
    Whoosh,
    /// Of the music: so many steps up its scale.
    Note(u8),
    Win,
    /// For the end of a chapter.
    Fanfare,
    Loss,
    /// The first, second or third.
    Star(u8),
    Tick,
}

/// A cache of sounds, each made on first use. Some sounds have a version for each place.
#[derive(Resource, Default)]
struct Recordings(HashMap<(Recording, &'static str), SamplesBuffer>);

#[derive(Resource, Default)]
pub struct Voices {
    /// Dropping one ends its sound.
    pub playing: VecDeque<Player>,
    count: u32,
}

fn play(
    mut sounds: MessageReader<Sound>,
    mut recordings: ResMut<Recordings>,
    settings: Res<Preferences>,
    music: Res<Music>,
    mut voices: ResMut<Voices>,
    speaker: Option<Res<Speaker>>,
    stage: Option<Res<Stage>>,
) {
    voices.playing.retain(|player| !player.empty());
    let force = |cells: u8| (0.3 + 0.25 * f32::from(cells).sqrt()).min(1.0);
    let master = (settings.volume.min(100) as f32 / 100.0).powi(2);
    let in_key = music.tune.transposition();
    let mut heard = Vec::new();
    for &sound in sounds.read().filter(|_| master > 0.0) {
        voices.count = voices.count.wrapping_add(1);
        // Steps of the golden ratio never fall into a pattern.
        let varied = 0.94 + 0.12 * ((voices.count % 1000) as f32 * 0.618_034).fract();
        let rolling = |seconds: f32| (synthesis::ROLL_SECONDS / seconds).clamp(0.4, 2.5) * varied;
        let (recording, loudness, speed) = match sound {
            Sound::Roll(seconds) => (Recording::Roll, 0.5, rolling(seconds)),
            Sound::HeavyRoll(seconds) => (Recording::HeavyRoll, 0.75, rolling(seconds)),
            Sound::WallClick(cells) => (Recording::WallClick, force(cells), varied),
            Sound::MarbleClack(cells) => (Recording::MarbleClack, force(cells), varied),
            Sound::SteelClick(cells) => (Recording::SteelClick, force(cells), varied),
            Sound::Thud(cells) => (Recording::Thud, 0.8 * force(cells), varied),
            Sound::Clink(cells) => (Recording::Clink, 0.6 * force(cells), varied),
            Sound::Drop => (Recording::Drop, 0.9, varied),
            Sound::Seat => (Recording::Seat, 0.7, varied),
            Sound::Ratchet => (Recording::Clink, 0.2, 0.6 * varied),
            Sound::Shatter => (Recording::Shatter, 0.55, varied),
            Sound::Mend => (Recording::Mend, 0.3, varied),
            Sound::Plate(sinks) => (Recording::Plate, 0.5, if sinks { 1.0 } else { 1.3 }),
            Sound::Door(opens) => (Recording::Door, 0.6, if opens { 1.0 } else { 0.8 }),
            Sound::Whoosh => (Recording::Whoosh, 0.45, varied),
            Sound::Note(_) => continue,
            Sound::Win => (Recording::Win, 0.6, in_key),
            Sound::Fanfare => (Recording::Fanfare, 0.6, in_key),
            Sound::Loss => (Recording::Loss, 0.6, in_key),
            Sound::Star(place) => {
                (Recording::Star, 0.4, in_key * [1.0, 1.122, 1.335][usize::from(place) % 3])
            }
            Sound::Tick => (Recording::Tick, 0.3, varied),
        };
        // A dozen marbles that stop together are one click, not one twelve times as loud.
        if heard.contains(&recording) {
            continue;
        }
        heard.push(recording);
        let (player, output) = Player::new();
        let place = stage
            .as_ref()
            .filter(|_| recording.depends_on_timbre())
            .map_or_else(Place::usual, |it| it.place);
        let samples = recordings
            .0
            .entry((recording, &place.id))
            .or_insert_with(|| recording.samples(place.sound));
        player.append(samples.clone().amplify(master * loudness).speed(speed));
        if let Some(speaker) = &speaker {
            speaker.play(Box::new(output));
        }
        if voices.playing.len() == MOST_VOICES {
            voices.playing.pop_front();
        }
        voices.playing.push_back(player);
    }
}
