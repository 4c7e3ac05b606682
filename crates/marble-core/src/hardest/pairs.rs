//! The hardest start of a classic layout, by one backward search over every placing of the two marbles.

use crate::solver::Lanes;
use crate::{Grid, Tile};

const NONE: u16 = u16::MAX;

/// A start, as indexes into the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Start {
    pub par: u32,
    pub red: usize,
    pub blue: usize,
}

/// As in the solver, a node is an axis with each marble's lane along it, and their order if they
/// share one. That is a few hundred nodes where there are thousands of placings.
#[derive(Debug, Default)]
pub(super) struct Pairs {
    lanes: Lanes,
    /// For each axis and slot, the lane of the same cell on the other axis, and its slot there.
    crossings: [Vec<(u16, u16)>; 2],
    moves_to_win: Vec<u16>,
    /// The edges into each node as a linked list. Edge `e` comes from node `e / 2`.
    first_edge: Vec<u16>,
    next_edge: Vec<u16>,
    queue: Vec<u16>,
}

impl Pairs {
    /// `layout` has walls and holes only, within 10 × 10. None if no start can be won.
    pub fn hardest_start(&mut self, layout: &Grid) -> Option<Start> {
        self.lanes.trace(layout);
        let Self {
            lanes: Lanes { axes, .. },
            crossings,
            moves_to_win,
            first_edge,
            next_edge,
            queue,
        } = self;
        let side = axes[0].lanes.len().max(axes[1].lanes.len()) + 1;
        // The spare column is for red ahead of blue in one lane.
        let node = |axis: usize, red: (u16, u16), blue: (u16, u16)| {
            let column = if red.0 == blue.0 && red.1 < blue.1 { side - 1 } else { blue.0.into() };
            (axis * side + usize::from(red.0)) * side + column
        };
        for (axis, crossings) in crossings.iter_mut().enumerate() {
            crossings.clear();
            crossings.extend(axes[axis].slots.iter().map(|slot| {
                (axes[1 - axis].slots[usize::from(slot.crossing)].lane, slot.crossing)
            }));
        }
        for list in [&mut *moves_to_win, &mut *first_edge] {
            list.clear();
            list.resize(2 * side * side, NONE);
        }
        next_edge.resize(4 * side * side, NONE);
        queue.clear();

        for (axis, crossings) in crossings.iter().enumerate() {
            let lanes = &axes[axis].lanes;
            for (red_lane, red) in lanes.iter().enumerate() {
                let mut link = |column: usize, end: usize, red_slot: u16, blue_slot: u16| {
                    let edge = 2 * ((axis * side + red_lane) * side + column) + end;
                    let to = node(
                        1 - axis,
                        crossings[usize::from(red_slot)],
                        crossings[usize::from(blue_slot)],
                    );
                    next_edge[edge] = std::mem::replace(&mut first_edge[to], edge as u16);
                };
                for (blue_lane, blue) in
                    lanes.iter().enumerate().filter(|&(blue_lane, _)| blue_lane != red_lane)
                {
                    for end in (0..2).filter(|&end| !blue.drops[end]) {
                        let from = (axis * side + red_lane) * side + blue_lane;
                        if !red.drops[end] {
                            link(blue_lane, end, red.ends[end], blue.ends[end]);
                        } else if std::mem::replace(&mut moves_to_win[from], 1) == NONE {
                            queue.push(from as u16);
                        }
                    }
                }
                for end in (0..2).filter(|&end| !red.drops[end] && red.ends[0] != red.ends[1]) {
                    let first = red.ends[end] - end as u16;
                    link(side - 1, end, first, first + 1);
                    link(red_lane, end, first + 1, first);
                }
            }
        }

        let mut next = 0;
        while let Some(&later) = queue.get(next) {
            next += 1;
            let mut edge = first_edge[usize::from(later)];
            while edge != NONE {
                if moves_to_win[usize::from(edge / 2)] == NONE {
                    moves_to_win[usize::from(edge / 2)] = moves_to_win[usize::from(later)] + 1;
                    queue.push(edge / 2);
                }
                edge = next_edge[usize::from(edge)];
            }
        }

        // A placing is as good as the better of its two nodes, so try the deepest nodes first, and
        // stop at a depth that cannot beat what has been found.
        let mut hardest: Option<(u16, usize, [u16; 2])> = None;
        for &deep in queue.iter().rev() {
            let (deep, depth) = (usize::from(deep), moves_to_win[usize::from(deep)]);
            if hardest.is_some_and(|(par, ..)| par >= depth) {
                break;
            }
            let (axis, red_lane, column) = (deep / (side * side), deep / side % side, deep % side);
            let blue_lane = if column == side - 1 { red_lane } else { column };
            let slots =
                |lane: usize| axes[axis].lanes[lane].ends[0]..=axes[axis].lanes[lane].ends[1];
            for (red, blue) in
                slots(red_lane).flat_map(|red| slots(blue_lane).map(move |blue| (red, blue)))
            {
                if red != blue
                    && node(axis, (red_lane as u16, red), (blue_lane as u16, blue)) == deep
                {
                    let across = node(
                        1 - axis,
                        crossings[axis][usize::from(red)],
                        crossings[axis][usize::from(blue)],
                    );
                    let par = depth.min(moves_to_win[across]);
                    if hardest.is_none_or(|(best, ..)| par > best) {
                        hardest = Some((par, axis, [red, blue]));
                    }
                }
            }
        }
        let (par, axis, slots) = hardest?;
        let is_at = |cell: usize, slot: u16| {
            layout.tiles()[cell] == Tile::Floor && axes[axis].slot_of_cell[cell] == slot
        };
        let [red, blue] =
            slots.map(|slot| (0..layout.tiles().len()).find(|&cell| is_at(cell, slot)));
        Some(Start { par: par.into(), red: red?, blue: blue? })
    }
}
