//! One fixed set of colours for a whole GIF, so that nothing flickers from frame to frame.

use std::collections::{BTreeSet, HashMap};

use marble_core::{Grid, Tile};

use crate::drawing::table::{CREAM, SHADE};
use crate::drawing::{BRASS, SHAFT, marble_look};
use crate::pieces::Drawing;
use crate::places::Place;
use crate::shapes::{Rgb, blend};

/// Stands for a pixel that is as it was in the frame before.
pub(crate) const UNCHANGED: u8 = 0;
const MOST_COLOURS: usize = 255;

pub(crate) struct Palette {
    colours: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

impl Palette {
    /// Ramps between the colours that meet at smoothed edges, as fine as there is room for.
    pub(crate) fn of(grid: &Grid, place: &Place) -> Self {
        let (cloth, floor, ink) = (place.cloth(), place.floor, place.ink);
        let mut edges = vec![
            (floor, ink),
            (floor, SHADE),
            (ink, SHADE),
            (ink, blend(ink, SHADE, 0.2)),
            (cloth, blend(cloth, [0; 3], 0.5)),
            (cloth, CREAM),
            (cloth, BRASS),
            (floor, BRASS),
            (BRASS, SHAFT),
        ];
        for &tile in Tile::ALL.iter().filter(|&&tile| grid.count(tile) > 0) {
            if let Some(([outline, body, marks], _)) = tile.marble().map(marble_look) {
                edges.extend([
                    (outline, floor),
                    (outline, body),
                    (body, marks),
                    (outline, SHAFT),
                    (body, [0xFF; 3]),
                ]);
            }
            for posture in [0.0, 1.0] {
                let shapes = Drawing { tile, posture, high_contrast: false }.shapes();
                let colours = shapes.iter().map(|shape| shape.colour);
                edges.extend([floor].into_iter().chain(colours.clone()).zip(colours));
            }
        }
        let ramps = |steps: u8| -> BTreeSet<Rgb> {
            let ramp = |&(from, to): &(Rgb, Rgb)| {
                (0..=steps).map(move |step| blend(from, to, f32::from(step) / f32::from(steps)))
            };
            edges.iter().flat_map(ramp).collect()
        };
        let finest = (2..=11).rev().map(ramps).find(|colours| colours.len() <= MOST_COLOURS);
        let colours = finest.unwrap_or_else(|| ramps(1)).into_iter().take(MOST_COLOURS);
        Self { colours: [[0; 3]].into_iter().chain(colours).collect(), nearest: HashMap::new() }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    pub(crate) fn index_of(&mut self, colour: Rgb) -> u8 {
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
