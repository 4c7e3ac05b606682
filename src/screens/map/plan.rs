//! Where the places and the paths of the map lie.
//!
//! The main path runs out along one row and back along another. Side paths lie above and below.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::model::campaign::Campaign;

/// Under an emblem: the name and the stars.
const WORDS: f32 = 44.0;

pub(super) struct MapPlan {
    pub size: Vec2,
    pub button: Vec2,
    /// The size of things on the map, of which an emblem takes most.
    pub unit: f32,
    /// For each chapter, the middle of its emblem, and whether it is on the main path.
    places: Vec<(Vec2, bool)>,
}

pub(super) struct Dot {
    pub at: Vec2,
    pub is_main: bool,
    /// The chapter at the end of its path.
    pub leads_to: usize,
}

impl MapPlan {
    pub fn new(campaign: &Campaign, room: Vec2) -> Self {
        let size = room.min(Vec2::new(1180.0, 720.0)).max(Vec2::ONE);
        let columns = campaign.main_path().count().div_ceil(2).max(1);
        // The bend at the far end needs room of its own.
        let cell = size / Vec2::new(columns as f32 + 0.2, 4.0);
        let unit = ((cell.y - WORDS) / 0.8).min(cell.x * 0.7).max(16.0);
        let mut steps = 0;
        let place = |is_main: bool| {
            steps += usize::from(is_main);
            let (step, is_outward) = (steps.max(1) - 1, steps <= columns);
            let column = if is_outward { step } else { 2 * columns - 1 - step } as f32;
            let (column, row) = match (is_main, is_outward) {
                (true, true) => (column, 1.0),
                (true, false) => (column, 2.0),
                (false, true) => (column - 0.45, 0.0),
                (false, false) => (column + if column > 0.0 { -0.5 } else { 0.5 }, 3.0),
            };
            (Vec2::new((column + 0.5) * cell.x, row * cell.y + 0.4 * unit + 2.0), is_main)
        };
        let places =
            campaign.0.iter().map(|chapter| chapter.is_on_the_main_path()).map(place).collect();
        Self {
            size,
            button: Vec2::new((cell.x * 0.86).min(150.0), 0.8 * unit + WORDS),
            unit,
            places,
        }
    }

    pub fn corner_of(&self, place: usize) -> Vec2 {
        (self.places[place].0 - Vec2::new(self.button.x / 2.0, 0.4 * self.unit + 2.0)).round()
    }

    /// Along every path.
    pub fn dots(&self) -> Vec<Dot> {
        let (mut dots, mut from) = (Vec::new(), self.places[0].0);
        for (leads_to, &(to, is_main)) in self.places.iter().enumerate().skip(1) {
            let (spacing, mut last) = (self.unit * if is_main { 0.17 } else { 0.11 }, from);
            for at in (0..200).map(|step| self.along(from, to, is_main, step as f32 / 200.0)) {
                if at.distance(last) >= spacing {
                    last = at;
                    dots.push(Dot { at, is_main, leads_to });
                }
            }
            from = if is_main { to } else { from };
        }
        dots
    }

    fn along(&self, from: Vec2, to: Vec2, is_main: bool, part: f32) -> Vec2 {
        let bent = |corner: Vec2| from.lerp(corner, part).lerp(corner.lerp(to, part), part);
        match (is_main, from.x == to.x) {
            (true, true) => {
                from.lerp(to, part)
                    + Vec2::X * (PI * part).sin().max(0.0).sqrt() * self.button.x * 0.68
            }
            (true, false) => {
                from.lerp(to, part) + Vec2::Y * (2.0 * PI * part).sin() * 0.06 * self.unit
            }
            // Round the words, which are under each emblem.
            (false, _) if to.y < from.y => bent(Vec2::new(from.x + 0.1 * self.unit, to.y)),
            (false, _) => bent(Vec2::new(to.x + 0.35 * (to.x - from.x), from.y + 0.35 * self.unit)),
        }
    }
}
