//! Paints a maze that has been laid out, from the halls at the back to the marks on the route.

use std::collections::{BTreeMap, BTreeSet};

use marble_core::{Colour, Direction, Edge, Maze};

use super::MazeColours;
use super::layout::Layout;
use super::pen::Pen;
use crate::drawing::{SHAFT, marble_look};
use crate::shapes::{Point, Rgb, blend};

/// A region shows only its busiest links to others.
const LINKS_OF_A_REGION: usize = 2;

pub(super) struct Painting<'a> {
    pub maze: &'a Maze,
    pub layout: &'a Layout,
    pub colours: MazeColours,
}

impl Painting<'_> {
    pub(super) fn paint(&self, pen: &mut Pen, games: &[Vec<Direction>]) {
        self.halls(pen);
        self.links(pen);
        self.rooms(pen);
        let played = self.steps_of(games);
        self.route(pen);
        self.own_way(pen, &played);
        self.marks(pen);
    }

    /// `part` of the way from the ground to the colour of a spot's side.
    fn tint(&self, spot: usize, part: f32) -> Rgb {
        let MazeColours { ground, open, lost, .. } = self.colours;
        blend(ground, if self.layout.spots.is_lost[spot] { lost } else { open }, part)
    }

    /// The radius of the dot of a room in `spot`.
    fn dot(&self, spot: usize) -> f32 {
        let (room, count) = (self.layout.extents[spot][1], self.layout.spots.rooms[spot].len());
        (0.42 * room / (count as f32).sqrt()).min(0.46 * self.layout.unit)
    }

    /// Each region lies on a floor of its own, with a rim.
    fn halls(&self, pen: &mut Pen) {
        let Layout { spots, middles, extents, unit, .. } = self.layout;
        let within = spots.links.iter().filter(|(_, link)| link.is_in_a_region);
        let within =
            BTreeSet::from_iter(within.map(|(&(from, to), _)| (from.min(to), from.max(to))));
        for (rim, part) in [(1.2, 0.24), (0.0, 0.11)] {
            for &(one, other) in &within {
                let room = if other < spots.fixed || spots.are_regions {
                    *unit
                } else {
                    extents[other][1]
                };
                pen.line(
                    &[middles[one], middles[other]],
                    2.0 * (room.min(1.3 * unit) + rim),
                    self.tint(other, part),
                );
            }
            for spot in spots.free().filter(|_| spots.are_regions) {
                pen.oval(
                    middles[spot],
                    extents[spot].map(|it| it + rim),
                    self.tint(spot, part + 0.06),
                );
            }
        }
    }

    /// From the edge of one spot to the edge of the other.
    fn between(&self, pair: [usize; 2]) -> [Point; 2] {
        let Layout { spots, middles, extents, .. } = self.layout;
        [pair, [pair[1], pair[0]]].map(|[own, other]| {
            let towards = [0, 1].map(|axis| middles[other][axis] - middles[own][axis]);
            let has_an_edge = spots.are_regions && own >= spots.fixed;
            let part = if has_an_edge {
                (towards[0] / extents[own][0]).hypot(towards[1] / extents[own][1]).max(2.0).recip()
            } else {
                0.0
            };
            [0, 1].map(|axis| middles[own][axis] + towards[axis] * part)
        })
    }

    fn links_to_show(&self) -> Vec<(usize, usize, bool)> {
        let spots = &self.layout.spots;
        let mut links = Vec::from_iter(
            spots.links.iter().filter(|(pair, _)| pair.0.max(pair.1) >= spots.fixed),
        );
        links.sort_by_key(|(_, link)| std::cmp::Reverse(link.moves));
        let mut shown: BTreeMap<(usize, bool), usize> = BTreeMap::new();
        links.retain(|&(&(from, to), link)| {
            let ends =
                [(from, false), (to, true)].into_iter().filter(|&(spot, _)| spot >= spots.fixed);
            let fewest =
                ends.map(|end| *shown.entry(end).and_modify(|it| *it += 1).or_insert(1)).min();
            !spots.are_regions || !link.is_in_a_region && fewest <= Some(LINKS_OF_A_REGION)
        });
        links.into_iter().map(|(&(from, to), link)| (from, to, !link.is_in_a_region)).collect()
    }

    fn links(&self, pen: &mut Pen) {
        let (links, unit) = (self.links_to_show(), self.layout.unit);
        // The more there are, the fainter each is.
        let strength = (4.6 / (links.len() as f32 + 30.0).sqrt()).clamp(0.24, 0.5);
        let arrow = unit * (strength + 0.02);
        for is_one_way in [false, true] {
            for &(from, to, _) in links.iter().filter(|link| link.2 == is_one_way) {
                let ends = self.between([from, to]);
                pen.line(&ends, 0.6 + 0.07 * unit, self.tint(to, strength));
                if is_one_way
                    && (ends[0][0] - ends[1][0]).hypot(ends[0][1] - ends[1][1]) > 4.0 * arrow
                {
                    pen.arrowhead(ends, arrow, self.tint(to, strength + 0.25));
                }
            }
        }
    }

    fn rooms(&self, pen: &mut Pen) {
        let Layout { spots, middles, extents, points, .. } = self.layout;
        for spot in spots.free() {
            let (radius, rooms) = (self.dot(spot), &spots.rooms[spot]);
            match spots.are_regions {
                false => pen.disc(middles[spot], radius + 1.0, self.colours.ground),
                true if radius < 0.6 => {
                    pen.oval(middles[spot], extents[spot], self.tint(spot, 0.42))
                }
                true => pen.oval(middles[spot], extents[spot], self.tint(spot, 0.17)),
            }
            let strength = if spots.are_regions { 0.7 } else { 0.92 };
            for &room in rooms.iter().filter(|_| radius >= 0.6) {
                pen.disc(points[room], radius, self.tint(spot, strength));
            }
            if rooms.len() >= 20 && extents[spot][1] > 13.0 {
                let digits = rooms.len().ilog10() as f32 + 1.0;
                pen.oval(middles[spot], [4.0 * digits + 6.0, 9.5], self.tint(spot, 0.08));
                pen.number(rooms.len(), 12.0, middles[spot], self.tint(spot, 1.0));
            }
        }
    }

    fn route(&self, pen: &mut Pen) {
        let Layout { spots, middles, unit, step, .. } = self.layout;
        let ends = [middles[0], middles[spots.fixed - 1]];
        pen.line(&ends, 0.5 * unit + 3.0, self.colours.ground);
        pen.line(&ends, 0.5 * unit, self.colours.route);
        let is_one_way = |&from: &usize| !spots.links[&(from, from + 1)].is_in_a_region;
        for from in (0..spots.fixed - 1).filter(is_one_way).filter(|_| *step > 2.2 * unit) {
            let (ends, size) = ([middles[from], middles[from + 1]], (0.16 * step).min(0.8 * unit));
            pen.arrowhead(ends, size + 1.5, self.colours.ground);
            pen.arrowhead(ends, size, self.colours.route);
        }
    }

    /// Each move of `games` once, as the rooms at its ends. None is the win.
    fn steps_of(&self, games: &[Vec<Direction>]) -> BTreeSet<(usize, Option<usize>)> {
        let steps = |walk: Vec<Edge>| {
            let pairs = walk.windows(2).filter(|pair| pair[1] != Edge::Nowhere);
            Vec::from_iter(pairs.filter_map(|pair| Some((pair[0].to()?, pair[1].to()))))
        };
        games.iter().flat_map(|moves| steps(self.maze.walk(moves))).collect()
    }

    /// Draws the player's path. Along the route it runs just above the line, so that it does
    /// not hide the route.
    fn own_way(&self, pen: &mut Pen, steps: &BTreeSet<(usize, Option<usize>)>) {
        let Layout { spots, middles, points, unit, .. } = self.layout;
        let spot_of = |room: Option<usize>| room.map_or(spots.fixed - 1, |it| spots.of_room[it]);
        let point = |room: Option<usize>| match (room, spot_of(room)) {
            (Some(room), spot) if spot >= spots.fixed => points[room],
            (_, spot) => [middles[spot][0], middles[spot][1] - 0.55 * unit],
        };
        for (width, colour) in
            [(0.24 * unit + 2.0, self.colours.ground), (0.24 * unit + 0.4, self.colours.own_way)]
        {
            for &(from, to) in steps {
                pen.line(&[point(Some(from)), point(to)], width, colour);
                if spot_of(to) >= spots.fixed {
                    pen.disc(point(to), 0.34 * unit + width / 2.0, colour);
                }
            }
        }
    }

    fn marks(&self, pen: &mut Pen) {
        let Layout { spots, middles, unit, step, .. } = self.layout;
        let MazeColours { ground, route, passed, .. } = self.colours;
        let radius = (0.82 * unit).min(0.44 * step);
        for (&room, &middle) in self.maze.route.iter().zip(middles).skip(1) {
            match self.maze.rooms[room].is_passed {
                true if radius < 2.5 => {
                    pen.line(&[middle, [middle[0], middle[1] + 0.01]], 0.5 * unit, passed)
                }
                true => {
                    for (part, colour) in [(1.0, passed), (0.78, ground), (0.5, route)] {
                        pen.disc(middle, radius * part, colour);
                    }
                }
                false => pen.disc(middle, 0.56 * radius, route),
            }
        }
        let mut free_from = f32::MIN;
        for (&end, number) in self.maze.stage_ends.iter().zip(1..).filter(|_| *unit >= 5.0) {
            let (size, [x, y]) = ((0.8 * unit).max(6.0), middles[end]);
            if x - size > free_from {
                let flag = [x, y + unit + size];
                pen.disc(flag, size + 1.5, ground);
                pen.disc(flag, size, route);
                pen.number(number, 1.45 * size, flag, SHAFT);
                free_from = x + size;
            }
        }
        if spots.fixed > 1 {
            pen.disc(middles[spots.fixed - 1], 1.15 * unit, route);
            pen.disc(middles[spots.fixed - 1], 0.85 * unit, SHAFT);
        }
        let ([rim, body, _], _) = marble_look(Colour::Red);
        pen.disc(middles[0], *unit, rim);
        pen.disc(middles[0], 0.8 * unit, body);
    }
}
