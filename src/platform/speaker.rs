//! The output device, on a thread of its own.
//!
//! Bevy's audio opens the device once, at launch, and cannot be made to open another.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

/// Asking the system for its device takes milliseconds, so it is not done for every click.
const CHECK_EVERY: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// Where sounds go. Without it, as in tests, they go nowhere.
#[derive(Resource)]
pub struct Speaker(Sender<Box<dyn Source + Send>>);

struct Output {
    sink: MixerDeviceSink,
    device: Option<DeviceId>,
    is_lost: Arc<AtomicBool>,
}

fn default_device() -> Option<DeviceId> {
    cpal::default_host().default_output_device()?.id().ok()
}

/// ALSA prints errors of its own for each try that fails, so those come further and further apart.
fn next_wait(wait: Duration, has_device: bool) -> Duration {
    if has_device { CHECK_EVERY } else { (wait * 2).min(LONGEST_WAIT) }
}

impl Output {
    fn open() -> Option<Self> {
        let is_lost = Arc::new(AtomicBool::new(false));
        let (reported, device) = (Arc::clone(&is_lost), default_device());
        let on_error = move |error: StreamError| {
            if !matches!(error, StreamError::BufferUnderrun) {
                reported.store(true, Ordering::Relaxed);
                // A dead stream reports its error again at once, and would keep a core busy.
                std::thread::sleep(Duration::from_millis(50));
            }
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, device, is_lost })
    }

    fn is_current(&self) -> bool {
        !self.is_lost.load(Ordering::Relaxed) && self.device == default_device()
    }
}

impl Speaker {
    pub fn play(&self, sound: Box<dyn Source + Send>) {
        _ = self.0.send(sound);
    }

    /// Follows the system's default device, and waits for one where there is none.
    pub(super) fn start() -> Self {
        let (sender, sounds) = mpsc::channel::<Box<dyn Source + Send>>();
        std::thread::spawn(move || {
            let (mut output, mut checked) = (Output::open(), Instant::now());
            let mut wait = CHECK_EVERY;
            for sound in sounds {
                if checked.elapsed() > wait {
                    output = output.filter(Output::is_current).or_else(Output::open);
                    checked = Instant::now();
                    wait = next_wait(wait, output.is_some());
                }
                if let Some(output) = &output {
                    output.sink.mixer().add(sound);
                }
            }
        });
        Self(sender)
    }
}

#[cfg(test)]
mod tests {
    use super::{CHECK_EVERY, LONGEST_WAIT, next_wait};

    #[test]
    fn a_missing_device_is_tried_less_and_less_often_until_one_is_found() {
        let waits = std::iter::successors(Some(CHECK_EVERY), |&wait| Some(next_wait(wait, false)));
        let seconds: Vec<u64> = waits.take(8).map(|wait| wait.as_secs()).collect();
        assert_eq!(seconds, [1, 2, 4, 8, 16, 32, 60, 60]);
        assert_eq!(next_wait(LONGEST_WAIT, true), CHECK_EVERY);
    }
}
