//! The sounds themselves. Struck wood is a few partials that die fast, the higher the faster.

use std::f32::consts::TAU;
use std::num::NonZero;

use marble_picture::places::Timbre;
use rodio::buffer::SamplesBuffer;

const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();
pub const ROLL_SECONDS: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Recording {
    Roll,
    HeavyRoll,
    WallClick,
    MarbleClack,
    SteelClick,
    Thud,
    Clink,
    Drop,
    Seat,
    Shatter,
    Mend,
    Plate,
    Door,
    Whoosh,
    Win,
    Fanfare,
    Loss,
    Star,
    Tick,
}

impl Recording {
    /// Whether it depends on what the board is made of.
    pub fn depends_on_timbre(self) -> bool {
        matches!(self, Self::Roll | Self::HeavyRoll | Self::WallClick)
    }

    pub fn samples(self, board: Timbre) -> SamplesBuffer {
        match self {
            Self::Roll => record(ROLL_SECONDS, rumble(board.brightness)),
            Self::HeavyRoll => record(ROLL_SECONDS, rumble(0.43 * board.brightness)),
            Self::WallClick => record(0.06 + 0.06 * board.ring, |time| {
                knock(time / board.ring, board.pitch * board.ring)
            }),
            Self::MarbleClack => record(0.08, |time| {
                ring(time, 2350.0, 0.009)
                    + 0.6 * ring(time, 3900.0, 0.005)
                    + 0.3 * knock(time, 700.0)
            }),
            Self::SteelClick => {
                record(0.18, |time| knock(time * 0.7, 420.0) + 0.3 * ring(time, 3100.0, 0.03))
            }
            Self::Thud => record(0.2, |time| {
                (time / 0.012).min(1.0) * (ring(time, 105.0, 0.045) + 0.4 * ring(time, 170.0, 0.03))
            }),
            Self::Clink => record(0.25, |time| metal(time, 1900.0, 0.05)),
            Self::Drop => record(0.5, |time| {
                let bounce = |time: f32| ring(time, 190.0, 0.045) + 0.5 * ring(time, 430.0, 0.02);
                0.4 * knock(time, 900.0)
                    + repeated(time, &[(0.1, 1.0), (0.21, 0.45), (0.28, 0.2)], bounce)
            }),
            Self::Seat => record(0.3, |time| {
                repeated(time, &[(0.0, 1.0), (0.06, 0.5), (0.1, 0.3), (0.125, 0.15)], |time| {
                    metal(time, 880.0, 0.02)
                })
            }),
            Self::Shatter => record(0.55, tinkle),
            Self::Mend => record(0.26, |time| tinkle(0.25 - time)),
            Self::Plate => {
                record(0.1, |time| knock(time * 1.5, 800.0) + knock(time * 1.5 - 0.05, 480.0))
            }
            Self::Door => record(0.3, |time| {
                let teeth = [(0.0, 0.3), (0.035, 0.3), (0.07, 0.35), (0.105, 0.35)];
                repeated(time, &teeth, |time| knock(time * 2.0, 380.0)) + knock(time - 0.15, 240.0)
            }),
            Self::Whoosh => {
                let mut air = noise(0.25);
                record(0.24, move |time| {
                    let swell = (time / 0.24 * TAU / 2.0).sin().powi(2);
                    swell * (air() + 0.12 * (TAU * time * (260.0 + 900.0 * time)).sin())
                })
            }
            Self::Win => record(1.1, tune(&[392.0, 493.9, 587.3, 784.0], 0.085)),
            Self::Fanfare => record(
                2.0,
                tune(&[392.0, 587.3, 493.9, 659.3, 587.3, 784.0, 659.3, 987.8, 784.0], 0.14),
            ),
            Self::Loss => record(0.9, tune(&[293.7, 220.0], 0.17)),
            Self::Star => record(0.6, tune(&[1174.7], 0.0)),
            Self::Tick => record(0.05, |time| knock(time * 2.0, 620.0)),
        }
    }
}

fn tune(notes: &'static [f32], gap: f32) -> impl Fn(f32) -> f32 {
    move |time| {
        notes.iter().enumerate().map(|(place, &pitch)| bar(time - gap * place as f32, pitch)).sum()
    }
}

/// `sound` at each of some times, with a strength for each.
fn repeated(time: f32, strikes: &[(f32, f32)], sound: impl Fn(f32) -> f32) -> f32 {
    strikes.iter().map(|&(at, strength)| strength * sound(time - at)).sum()
}

/// Partials that are not in tune with each other.
fn metal(time: f32, pitch: f32, decay: f32) -> f32 {
    ring(time, pitch, decay) + 0.6 * ring(time, pitch * 2.76, decay * 0.6)
}

/// Shards that land further and further apart.
fn tinkle(time: f32) -> f32 {
    let shard = |number: u8| {
        let (order, scatter) = (f32::from(number), (f32::from(number) * 0.618_034).fract());
        0.86_f32.powf(order) * metal(time - 0.0016 * order * order, 2400.0 + 3000.0 * scatter, 0.03)
    };
    (0..15).map(shard).sum()
}

/// One partial, struck at time 0.
fn ring(time: f32, pitch: f32, decay: f32) -> f32 {
    if time < 0.0 { 0.0 } else { (TAU * pitch * time).sin() * (-time / decay).exp() }
}

fn knock(time: f32, pitch: f32) -> f32 {
    [(1.0, 1.0, 0.018), (1.72, 0.7, 0.011), (2.9, 0.45, 0.006), (4.6, 0.25, 0.003)]
        .map(|(ratio, strength, decay)| strength * ring(time, pitch * ratio, decay))
        .iter()
        .sum()
}

/// A marimba's bar.
fn bar(time: f32, pitch: f32) -> f32 {
    ring(time, pitch, 0.16) + 0.22 * ring(time, 4.0 * pitch, 0.035)
}

/// A noise generator. A lower `brightness` sounds duller.
fn noise(brightness: f32) -> impl FnMut() -> f32 {
    let (mut seed, mut low, mut lower) = (1_u32, 0.0, 0.0);
    move || {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        low += brightness * (seed as i32 as f32 / i32::MAX as f32 - low);
        lower += brightness * (low - lower);
        lower
    }
}

/// It swells as the marble gathers speed.
fn rumble(brightness: f32) -> impl FnMut(f32) -> f32 {
    let mut noise = noise(brightness);
    move |time| noise() * time / ROLL_SECONDS
}

/// Mono, scaled to half of full loudness and faded at the end so that it does not click.
fn record(seconds: f32, mut signal: impl FnMut(f32) -> f32) -> SamplesBuffer {
    let times =
        (0..(seconds * RATE.get() as f32) as u32).map(|index| index as f32 / RATE.get() as f32);
    let samples: Vec<f32> =
        times.map(|time| signal(time) * ((seconds - time) / 0.015).min(1.0)).collect();
    let peak = samples.iter().fold(f32::EPSILON, |peak, sample| sample.abs().max(peak));
    let scaled: Vec<f32> = samples.iter().map(|sample| 0.49 * sample / peak).collect();
    SamplesBuffer::new(NonZero::<u16>::MIN, RATE, scaled)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_sound_is_audible_and_ends_in_silence() {
        for recording in <super::Recording as strum::VariantArray>::VARIANTS {
            let samples: Vec<f32> =
                recording.samples(marble_picture::places::Place::usual().sound).collect();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!(
                (0.4..0.6).contains(&peak) && samples[samples.len() - 1].abs() < 0.01,
                "{recording:?}"
            );
        }
    }
}
