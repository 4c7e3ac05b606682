//! Fits a maze into a picture: the route on a line, what can be won above it, and what is lost below.

use marble_core::Maze;

use super::spots::Spots;
use super::stress;
use crate::shapes::{Point, polar};

/// With more rooms than this off the route, regions are drawn.
const MOST_DOTS: usize = 200;
/// The least area that a dot needs, and the most room that it takes.
const DOT_AREA: f32 = 330.0;
const WIDEST_GAP: f32 = 46.0;
const ROUNDS: usize = 40;

pub(super) struct Layout {
    pub spots: Spots,
    pub middles: Vec<Point>,
    /// Half the width and half the height that each spot has to itself.
    pub extents: Vec<Point>,
    /// The position of each room in the picture.
    pub points: Vec<Point>,
    /// The radius of the start, by which all marks are sized.
    pub unit: f32,
    /// The distance between two neighbours on the route.
    pub step: f32,
}

/// The part of the picture on one side of the line.
struct Side {
    spots: Vec<usize>,
    rooms: f32,
    height: f32,
    /// -1 above the line, and 1 below.
    sign: f32,
}

impl Layout {
    pub(super) fn of(maze: &Maze, [width, height]: Point) -> Self {
        let spots = Spots::of(maze, MOST_DOTS.min((width * height / DOT_AREA) as usize));
        let unit = (height / 14.0).min(width / 48.0).clamp(4.0, 11.0);
        let (margin, gap) = (1.7 * unit, 1.5 * unit);
        let mut sides = [false, true].map(|is_lost| {
            let own = Vec::from_iter(spots.free().filter(|&it| spots.is_lost[it] == is_lost));
            let rooms = own.iter().map(|&it| spots.rooms[it].len()).sum::<usize>() as f32;
            Side { spots: own, rooms, height: 0.0, sign: if is_lost { 1.0 } else { -1.0 } }
        });
        let spare = (height - 2.0 * gap - unit - 8.0).max(1.0);
        let weights = sides.each_ref().map(|side| side.rooms.sqrt());
        for (side, weight) in sides.iter_mut().zip(weights) {
            let share = spare * weight / (weights[0] + weights[1]).max(1.0);
            side.height = share.min(1.1 * WIDEST_GAP * weight);
        }
        // The stages' numbers hang under the line.
        let line = ((height + sides[0].height - sides[1].height) / 2.0).min(height - unit - 15.0);

        let places = stress::places(&spots);
        let length = (spots.fixed - 1) as f32;
        let reach = if spots.fixed == 1 { f32::MAX } else { 0.2 * length + 0.3 };
        let left = places.iter().map(|it| it[0]).fold(0.0, f32::min).max(-reach);
        let right = places.iter().map(|it| it[0]).fold(length, f32::max).min(length + reach);
        let step = (width - 2.0 * margin).max(1.0) / (right - left).max(1.0);
        let mut layout = Self {
            middles: places.iter().map(|it| [margin + (it[0] - left) * step, line]).collect(),
            extents: vec![[0.0; 2]; places.len()],
            points: Vec::new(),
            spots,
            unit,
            step,
        };
        layout.size_the_spots(&sides, width);
        for side in &sides {
            layout.fill(side, &places, line + side.sign * gap, width);
        }
        layout.points = layout.place_the_rooms(maze);
        layout
    }

    /// Sizes each region in proportion to its number of rooms. In a low picture, regions are wider than high.
    fn size_the_spots(&mut self, sides: &[Side; 2], width: f32) {
        let in_use = || sides.iter().filter(|side| side.rooms > 0.0);
        let gap_of = |side: &Side| (width * side.height / side.rooms).sqrt();
        let widening = if self.spots.are_regions {
            (width / (sides[0].height + sides[1].height) / 2.5).clamp(1.0, 4.0)
        } else {
            1.0
        };
        let fitting = |side: &Side| {
            let largest =
                side.spots.iter().map(|&it| self.spots.rooms[it].len()).max().unwrap_or(1);
            (0.34 * gap_of(side) / widening.sqrt())
                .min(0.48 * side.height / (largest as f32).sqrt())
        };
        let of_one_room = in_use().map(fitting).fold(f32::MAX, f32::min);
        for side in in_use() {
            for &spot in &side.spots {
                let radius = match self.spots.are_regions {
                    true => (of_one_room * (self.spots.rooms[spot].len() as f32).sqrt()).max(2.0),
                    false => (0.36 * gap_of(side)).min(WIDEST_GAP / 2.0),
                };
                self.extents[spot] = [radius * widening, radius];
            }
        }
    }

    /// Spreads a side's spots over its height from `near`, in their order, and then pushes them apart.
    fn fill(&mut self, side: &Side, places: &[Point], near: f32, width: f32) {
        let mut by_height = side.spots.clone();
        by_height.sort_by(|&one, &other| places[one][1].total_cmp(&places[other][1]));
        let highest = by_height.last().map_or(1.0, |&it| places[it][1]);
        for (rank, &spot) in by_height.iter().enumerate() {
            let part = 0.6 * places[spot][1] / highest
                + 0.4 * (rank as f32 + 0.5) / by_height.len() as f32;
            self.middles[spot][1] = near + side.sign * side.height * part;
        }
        for round in 0..=ROUNDS {
            for (index, &one) in side.spots.iter().enumerate().filter(|_| round > 0) {
                side.spots[..index].iter().for_each(|&other| self.push_apart(one, other));
            }
            for &spot in &side.spots {
                let [across, up] = self.extents[spot].map(|it| {
                    if self.spots.are_regions { it + 1.0 } else { it.min(0.7 * self.unit) }
                });
                let [x, y] = self.middles[spot];
                let away = (side.sign * (y - near)).min(side.height - up).max(up);
                self.middles[spot] =
                    [x.min(width - across - 4.0).max(across + 4.0), near + side.sign * away];
            }
        }
    }

    fn push_apart(&mut self, one: usize, other: usize) {
        let clearance = if self.spots.are_regions { 1.2 * self.unit } else { 0.0 };
        let needed =
            [0, 1].map(|axis| self.extents[one][axis] + self.extents[other][axis] + clearance);
        let [x, y] =
            [0, 1].map(|axis| (self.middles[one][axis] - self.middles[other][axis]) / needed[axis]);
        let apart = x * x + y * y;
        if apart < 1.0 {
            let (x, apart) = if apart < 1e-6 { (0.01, 0.01) } else { (x, apart.sqrt()) };
            let share = self.extents[other][1] / (self.extents[one][1] + self.extents[other][1]);
            for (axis, along) in [x, y].into_iter().enumerate() {
                let push = along * needed[axis] * (1.0 - apart) / apart;
                self.middles[one][axis] += push * share;
                self.middles[other][axis] -= push * (1.0 - share);
            }
        }
    }

    /// The position of each room. A region's rooms lie in a sunflower spiral, with those nearer
    /// a win further right.
    fn place_the_rooms(&self, maze: &Maze) -> Vec<Point> {
        let mut points = vec![[0.0; 2]; maze.rooms.len()];
        for ((rooms, middle), extent) in
            self.spots.rooms.iter().zip(&self.middles).zip(&self.extents)
        {
            let seed = |index: usize| {
                let out = if rooms.len() == 1 {
                    0.0
                } else {
                    (index as f32 + 0.5) / (rooms.len() as f32 + 2.0 * (rooms.len() as f32).sqrt())
                };
                let aside = polar(out.sqrt(), (index as f64 * 0.381_966_011_25).fract() as f32);
                [0, 1].map(|axis| middle[axis] + aside[axis] * extent[axis])
            };
            let (mut seeds, mut rooms) =
                (Vec::from_iter((0..rooms.len()).map(seed)), rooms.clone());
            seeds.sort_by(|one, other| one[0].total_cmp(&other[0]));
            rooms.sort_by_key(|&room| std::cmp::Reverse(maze.rooms[room].moves_to_win));
            rooms.into_iter().zip(seeds).for_each(|(room, seed)| points[room] = seed);
        }
        points
    }
}
