//! One fixed set of colours for a whole GIF, so that nothing flickers from frame to frame.

use std::collections::HashMap;

use crate::drawing::{BRASS, INK, MARBLES, PAPER, RULE, Rgb, SHAFT};

/// Stands for a pixel that is as it was in the frame before.
pub(crate) const UNCHANGED: u8 = 0;

pub(crate) struct Palette {
    colours: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

impl Palette {
    /// Ramps between the colours that meet at smoothed edges.
    pub fn new() -> Self {
        let of_marble = |[outline, body, marks]: [Rgb; 3]| {
            [(outline, PAPER), (outline, body), (body, marks), (outline, SHAFT), (outline, BRASS)]
        };
        let of_board = [(PAPER, INK), (PAPER, RULE), (PAPER, BRASS), (BRASS, SHAFT), (BRASS, INK)];
        let ramp = |(from, to): (Rgb, Rgb)| {
            (0..=11).map(move |step| {
                [0, 1, 2].map(|part| {
                    ((u16::from(from[part]) * (11 - step) + u16::from(to[part]) * step) / 11) as u8
                })
            })
        };
        let of_marbles = MARBLES.into_iter().flat_map(|(colours, _)| of_marble(colours));
        let ramps = of_board.into_iter().chain(of_marbles).flat_map(ramp);
        Self { colours: [[0; 3]].into_iter().chain(ramps).collect(), nearest: HashMap::new() }
    }

    pub fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    pub fn index_of(&mut self, colour: Rgb) -> u8 {
        let distance = |&index: &usize| {
            (0..3)
                .map(|part| u32::from(self.colours[index][part].abs_diff(colour[part])).pow(2))
                .sum::<u32>()
        };
        *self
            .nearest
            .entry(colour)
            .or_insert_with(|| (1..self.colours.len()).min_by_key(distance).unwrap_or(1) as u8)
    }
}
