//! The sounds themselves. Struck wood is a few partials that die fast, the higher the faster.

use std::f32::consts::TAU;
use std::num::NonZero;

use rodio::buffer::SamplesBuffer;

const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();
pub const ROLL_SECONDS: f32 = 0.25;

/// Roll, wall click, marble clack, drop, win, loss, star and menu tick.
pub fn all() -> [SamplesBuffer; 8] {
    let tune = |notes: &'static [f32], gap: f32| {
        move |time: f32| {
            notes
                .iter()
                .enumerate()
                .map(|(place, &pitch)| bar(time - gap * place as f32, pitch))
                .sum::<f32>()
        }
    };
    let drop = |time: f32| {
        let bounce = |(at, strength): (f32, f32)| {
            strength * (ring(time - at, 190.0, 0.045) + 0.5 * ring(time - at, 430.0, 0.02))
        };
        0.4 * knock(time, 900.0)
            + [(0.1, 1.0), (0.21, 0.45), (0.28, 0.2)].map(bounce).iter().sum::<f32>()
    };
    [
        record(ROLL_SECONDS, rumble()),
        record(0.12, |time| knock(time, 520.0)),
        record(0.08, |time| {
            ring(time, 2350.0, 0.009) + 0.6 * ring(time, 3900.0, 0.005) + 0.3 * knock(time, 700.0)
        }),
        record(0.5, drop),
        record(1.1, tune(&[392.0, 493.9, 587.3, 784.0], 0.085)),
        record(0.9, tune(&[293.7, 220.0], 0.17)),
        record(0.6, tune(&[1174.7], 0.0)),
        record(0.05, |time| knock(time * 2.0, 620.0)),
    ]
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

/// Dull noise that swells as the marble gathers speed.
fn rumble() -> impl FnMut(f32) -> f32 {
    let (mut seed, mut low, mut lower) = (1_u32, 0.0, 0.0);
    move |time| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        low += 0.07 * (seed as i32 as f32 / i32::MAX as f32 - low);
        lower += 0.07 * (low - lower);
        lower * time / ROLL_SECONDS
    }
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
        for recording in super::all() {
            let samples: Vec<f32> = recording.collect();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.4..0.6).contains(&peak) && samples[samples.len() - 1].abs() < 0.01);
        }
    }
}
