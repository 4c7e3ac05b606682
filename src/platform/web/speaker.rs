//! Sounds go to the page, which asks for their samples well before they are due.

use std::num::NonZero;

use bevy::prelude::*;
use rodio::Source;
use rodio::source::UniformSourceIterator;
use wasm_bindgen::closure::Closure;

/// As in `web/src/sound.ts`.
const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

#[derive(Resource)]
pub struct Speaker;

impl Speaker {
    pub fn play(&self, sound: Box<dyn Source + Send>) {
        let mut samples = Some(UniformSourceIterator::new(sound, NonZero::<u16>::MIN, RATE));
        // Asking for none drops the sound at once, and not when the browser collects the closure.
        let next = move |count: usize| {
            samples.take_if(|_| count == 0);
            samples.iter_mut().flatten().take(count).collect()
        };
        super::page::play(Closure::<dyn FnMut(usize) -> Vec<f32>>::new(next).into_js_value());
    }
}
