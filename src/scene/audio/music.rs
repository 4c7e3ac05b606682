//! Keeps the chapter's chords playing, and answers each move with a note.

use std::time::Duration;

use bevy::prelude::*;
use rodio::Source;

use super::score::{Chords, Fader, Tune};
use super::{Sound, Speaker};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::model::game::{Game, Origin};
use crate::model::saving::Preferences;
use crate::model::screens::{BoardUse, Screen};
use crate::platform::state::WindowState;

/// Between two tries to start the chords, where there is no device for them.
const RETRY: Duration = Duration::from_secs(3);

/// The idle timeout after which the music stops, so that the machine can sleep.
const LONGEST_ALONE: Duration = Duration::from_secs(300);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Music>().add_systems(Update, conduct.in_set(Phase::Presentation));
}

#[derive(Resource, Default)]
pub struct Music {
    pub tune: Tune,
    /// The chords that are playing, and the time at which they began.
    chords: Option<(Fader, Duration)>,
    last_company: Duration,
}

impl Music {
    #[cfg(test)]
    pub fn is_playing(&self) -> bool {
        self.chords.is_some()
    }
}

fn conduct(
    mut music: ResMut<Music>,
    mut sounds: MessageReader<Sound>,
    game: Option<Res<Game>>,
    screen: Res<Screen>,
    settings: Res<Preferences>,
    window: Res<WindowState>,
    speaker: Option<Res<Speaker>>,
    time: Res<Time<Real>>,
    awake: Res<Awake>,
) {
    if !awake.is_settling() {
        music.last_company = time.elapsed();
    }
    let loudness = (settings.music_volume.min(100) as f32 / 100.0).powi(2);
    let tune = match game.as_ref().map(|game| &game.origin) {
        Some(Origin::Chapter(chapter, _)) => {
            Tune(chapter.built_in.as_ref().map_or(0, |it| it.index))
        }
        _ => Tune::default(),
    };
    let is_wanted =
        loudness > 0.0 && !window.is_hidden && time.elapsed() < music.last_company + LONGEST_ALONE;
    let has_changed = std::mem::replace(&mut music.tune, tune) != tune;
    music.chords.take_if(|(fader, began)| {
        !is_wanted || has_changed || fader.is_cut_off() && time.elapsed() > *began + RETRY
    });
    let play =
        |source: Box<dyn Source + Send>| speaker.iter().next().map(|speaker| speaker.play(source));
    if is_wanted && music.chords.is_none() {
        let (fader, chords) = Chords::new(tune);
        play(Box::new(chords));
        music.chords = Some((fader, time.elapsed()));
    }
    music.chords.iter().for_each(|(fader, _)| fader.set(loudness));
    // One at a time, however fast the moves come.
    let note = sounds
        .read()
        .filter_map(|sound| if let Sound::Note(step) = sound { Some(*step) } else { None })
        .last();
    if let Some(step) = note.filter(|_| is_wanted && screen.board_use() != BoardUse::Showpiece) {
        play(Box::new(tune.note(step).amplify(loudness)));
    }
}
