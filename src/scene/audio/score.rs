//! The music itself: slow chords, and single notes from the same five-note scale.

use std::f32::consts::PI;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use rodio::source::{Function, SignalGenerator};
use rodio::{ChannelCount, SampleRate, Source};

/// Nothing here is higher than a few kilohertz, and it plays all the time.
pub const RATE: SampleRate = NonZero::new(22_050).unwrap();
/// G below middle C, the key that the game's jingles are recorded in.
const HOME: f32 = 196.0;
const CHORD_SECONDS: f32 = 8.0;
const REST_SECONDS: f32 = 2.5;
const FADE_SECONDS: f32 = 1.2;
/// The scale, in semitones above the keynote. No two of its notes clash, so any may sound over any chord.
const SCALE: [i8; 5] = [0, 2, 4, 7, 9];
/// Four chords each, all drawn from the scale.
const PROGRESSIONS: [[[i8; 3]; 4]; 4] = [
    [[0, 7, 16], [-3, 4, 12], [2, 9, 14], [-5, 7, 14]],
    [[-3, 4, 12], [0, 7, 16], [-5, 2, 9], [0, 9, 16]],
    [[0, 4, 7], [-5, 2, 7], [-3, 4, 9], [2, 7, 14]],
    [[-5, 4, 12], [2, 9, 16], [0, 7, 14], [-3, 7, 12]],
];

/// A key and a progression. Each chapter has its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tune(pub usize);

impl Tune {
    /// How much higher than the jingles' key it is, as a ratio.
    pub fn transposition(self) -> f32 {
        const KEYS: [f32; 7] = [0.0, -2.0, 2.0, -4.0, 1.0, -3.0, 3.0];
        (KEYS[self.0 % KEYS.len()] / 12.0).exp2()
    }

    fn voice(self, semitones: i8) -> SignalGenerator {
        let pitch = HOME * self.transposition() * (f32::from(semitones) / 12.0).exp2();
        SignalGenerator::new(RATE, pitch, Function::Sine)
    }

    /// So many steps up the scale, from an octave above the chords.
    pub fn note(self, step: u8) -> impl Source + use<> {
        let (octave, degree) = (step / 5, usize::from(step % 5));
        let struck = |semitones: i8, seconds: f32| {
            let length = Duration::from_secs_f32(seconds);
            // Two fades multiply to a curve that dies away as a struck bar does.
            self.voice(semitones)
                .fade_in(Duration::from_millis(15))
                .fade_out(length)
                .fade_out(length)
                .take_duration(length)
        };
        let semitones = 12 + 12 * octave as i8 + SCALE[degree];
        struck(semitones, 1.5).mix(struck(semitones + 12, 0.4).amplify(0.2)).amplify(0.16)
    }
}

/// What a [`Fader`] tells its [`Chords`].
#[derive(Default)]
struct FaderState {
    /// The bits of an `f32`.
    loudness: AtomicU32,
    is_dropped: AtomicBool,
}

/// Works the chords from the game's thread. They fade out and end when it is dropped.
pub struct Fader(Arc<FaderState>);

impl Fader {
    pub fn set(&self, loudness: f32) {
        self.0.loudness.store(loudness.to_bits(), Relaxed);
    }

    /// Whether the device that played them is gone.
    pub fn is_cut_off(&self) -> bool {
        Arc::strong_count(&self.0) == 1
    }
}

impl Drop for Fader {
    fn drop(&mut self) {
        self.set(0.0);
        self.0.is_dropped.store(true, Relaxed);
    }
}

/// A tune's chords, without end. They fade by themselves, since the game may be asleep.
pub struct Chords {
    tune: Tune,
    voices: [SignalGenerator; 3],
    chords_played: usize,
    samples_played: u32,
    loudness: f32,
    fader: Arc<FaderState>,
}

impl Chords {
    pub fn new(tune: Tune) -> (Fader, Self) {
        let (fader, voices) = (Arc::default(), Self::voices(tune, 0));
        (
            Fader(Arc::clone(&fader)),
            Self { tune, voices, chords_played: 0, samples_played: 0, loudness: 0.0, fader },
        )
    }

    fn voices(tune: Tune, chord: usize) -> [SignalGenerator; 3] {
        PROGRESSIONS[tune.0 % PROGRESSIONS.len()][chord % 4].map(|semitones| tune.voice(semitones))
    }
}

impl Iterator for Chords {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let (wanted, rate) = (f32::from_bits(self.fader.loudness.load(Relaxed)), RATE.get() as f32);
        // Partly in proportion, so that a quiet fade takes about as long as a loud one.
        let most = (2.0 * self.loudness + 0.08) / (FADE_SECONDS * rate) * 1.6;
        self.loudness += (wanted - self.loudness).clamp(-most, most);
        if self.loudness == 0.0 && self.fader.is_dropped.load(Relaxed) {
            return None;
        }
        self.samples_played += 1;
        let seconds = self.samples_played as f32 / rate;
        if seconds > CHORD_SECONDS + REST_SECONDS {
            (self.chords_played, self.samples_played) = (self.chords_played + 1, 0);
            self.voices = Self::voices(self.tune, self.chords_played);
        }
        if seconds > CHORD_SECONDS {
            return Some(0.0);
        }
        let swell = (PI * (seconds / CHORD_SECONDS).powf(0.7)).sin().powi(2);
        let [low, middle, high] = self.voices.each_mut().map(|voice| voice.next().unwrap_or(0.0));
        Some(self.loudness * swell * (0.085 * low + 0.06 * middle + 0.04 * high))
    }
}

impl Source for Chords {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: usize = RATE.get() as usize;

    /// The peak, and the sharpest bend. A click is a bend far sharper than a note's pitch explains.
    fn measure(samples: &[f32]) -> (f32, f32) {
        let padded = [&[0.0; 2], samples, &[0.0; 2]].concat();
        let bends = padded.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).abs());
        (samples.iter().fold(0.0, |peak, it| it.abs().max(peak)), bends.fold(0.0, f32::max))
    }

    #[test]
    fn every_tune_is_quiet_has_no_click_and_fades_out_to_an_end() {
        for tune in (0..16).map(Tune) {
            let (fader, mut chords) = Chords::new(tune);
            fader.set(1.0);
            let mut samples: Vec<f32> = chords.by_ref().take(45 * SECOND).collect();
            drop(fader);
            samples.extend(chords.take(10 * SECOND));
            let (peak, bend) = measure(&samples);
            assert!((0.1..0.2).contains(&peak) && bend < 0.003, "{tune:?}: {peak}, {bend}");
            assert!((45 * SECOND + SECOND / 2..47 * SECOND).contains(&samples.len()), "{tune:?}");
        }
    }

    #[test]
    fn every_note_is_quiet_and_has_no_click() {
        for (tune, step) in (0..7).map(Tune).flat_map(|tune| (0..7).map(move |step| (tune, step))) {
            let (peak, bend) = measure(&tune.note(step).collect::<Vec<_>>());
            assert!((0.1..0.2).contains(&peak) && bend < 0.03, "{tune:?}, {step}: {peak}, {bend}");
        }
    }

    #[test]
    fn every_chord_keeps_to_the_scale() {
        assert!(
            PROGRESSIONS
                .as_flattened()
                .as_flattened()
                .iter()
                .all(|note| SCALE.contains(&note.rem_euclid(12)))
        );
    }
}
