//! The output device, on a thread of its own.
//!
//! Bevy's audio opens the device once, at launch, and cannot be made to open another.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

/// Asking the system for its device takes milliseconds, so it is not done for every click.
const CHECK_EVERY: Duration = Duration::from_secs(1);
/// The longest delay between retries while there is no device.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// The stream closes after this much silence, since an open one keeps a Mac awake. The music's
/// rests are shorter.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

type Sound = Box<dyn Source + Send>;

trait Device {
    fn is_current(&self) -> bool;
    fn play(&self, sound: Sound);
}

/// Where sounds go. Without it, as in tests, they go nowhere.
#[derive(Resource)]
pub struct Speaker(Sender<Sound>);

struct Output {
    sink: MixerDeviceSink,
    device: Option<DeviceId>,
    is_lost: Arc<AtomicBool>,
}

fn default_device() -> Option<DeviceId> {
    cpal::default_host().default_output_device()?.id().ok()
}

impl Output {
    fn open() -> Option<Self> {
        // ALSA would print its complaints at each try. This gives them a buffer, which the next replaces.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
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
}

impl Device for Output {
    fn play(&self, sound: Sound) {
        self.sink.mixer().add(sound);
    }

    fn is_current(&self) -> bool {
        !self.is_lost.load(Ordering::Relaxed) && self.device == default_device()
    }
}

impl Speaker {
    pub fn play(&self, sound: Sound) {
        _ = self.0.send(sound);
    }

    /// Follows the system's default device, and waits for one where there is none.
    pub(super) fn start() -> Self {
        let (sender, sounds) = mpsc::channel();
        std::thread::spawn(move || serve(sounds, LONGEST_SILENCE, Output::open));
        Self(sender)
    }
}

fn serve<D: Device>(
    sounds: Receiver<Sound>,
    longest_silence: Duration,
    open: impl Fn() -> Option<D>,
) {
    let (mut output, mut next_check, mut wait) = (None::<D>, Instant::now(), CHECK_EVERY);
    let was_heard = Arc::new(AtomicBool::new(false));
    loop {
        match sounds.recv_timeout(if output.is_some() { longest_silence } else { Duration::MAX }) {
            Ok(sound) => {
                if Instant::now() >= next_check {
                    output = output.filter(D::is_current).or_else(&open);
                    wait =
                        if output.is_some() { CHECK_EVERY } else { (wait * 2).min(LONGEST_WAIT) };
                    next_check = Instant::now() + wait;
                }
                if let Some(output) = &output {
                    output.play(Box::new(Listened(sound, Arc::clone(&was_heard))));
                }
            }
            Err(RecvTimeoutError::Timeout) if was_heard.swap(false, Ordering::Relaxed) => {}
            Err(RecvTimeoutError::Timeout) => (output, next_check) = (None, Instant::now()),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Raises its flag with each sample that is not silence.
struct Listened(Sound, Arc<AtomicBool>);

impl Iterator for Listened {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next().inspect(|&sample| {
            if sample != 0.0 {
                self.1.store(true, Ordering::Relaxed)
            }
        })
    }
}

impl Source for Listened {
    fn current_span_len(&self) -> Option<usize> {
        self.0.current_span_len()
    }

    fn channels(&self) -> rodio::ChannelCount {
        self.0.channels()
    }

    fn sample_rate(&self) -> rodio::SampleRate {
        self.0.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        self.0.total_duration()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tells when it has played a sound, and when it is closed.
    struct Fake(Sender<&'static str>);

    impl Device for Fake {
        fn is_current(&self) -> bool {
            true
        }

        fn play(&self, sound: Sound) {
            self.0.send(if sound.count() > 0 { "played" } else { "" }).unwrap();
        }
    }

    impl Drop for Fake {
        fn drop(&mut self) {
            _ = self.0.send("closed");
        }
    }

    fn click() -> Sound {
        Box::new(rodio::source::SineWave::new(440.0).take_duration(Duration::from_millis(1)))
    }

    #[test]
    fn the_device_is_closed_in_silence_and_opened_again_for_the_next_sound() {
        let ((speaker, sounds), (tell, told)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            serve(sounds, Duration::from_millis(5), || Some(Fake(tell.clone())))
        });
        for _ in 0..2 {
            speaker.send(click()).unwrap();
            assert_eq!([told.recv(), told.recv()], [Ok("played"), Ok("closed")]);
        }
    }

    #[test]
    fn a_missing_device_is_not_tried_for_every_sound() {
        let ((speaker, sounds), tries) = (mpsc::channel(), std::cell::Cell::new(0));
        (0..50).for_each(|_| speaker.send(click()).unwrap());
        drop(speaker);
        serve(sounds, LONGEST_SILENCE, || {
            tries.set(tries.get() + 1);
            None::<Fake>
        });
        assert_eq!(tries.get(), 1);
    }
}
