//! The board as lanes: the straight runs of floor that marbles roll along.
//!
//! Every floor cell lies in two lanes, one across and one down, and has a *slot* in each. Slots
//! are numbered lane by lane, so a marble stacked `k` deep against a lane's end is `k` slots from it.

use crate::solver::search::HOPELESS;
use crate::{Grid, Tile};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lane {
    /// The first and the last slot.
    pub ends: [u16; 2],
    /// Whether a hole lies beyond each end.
    pub drops: [bool; 2],
    /// The fewest tilts, the first along this lane, that sink a marble which may stop anywhere.
    /// No real marble does better, so this bounds the search.
    pub distance: u16,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    pub lane: u16,
    /// The same cell's slot on the other axis.
    pub crossing: u16,
    /// The lane's distance again, to save the search a look-up.
    pub distance: u16,
}

#[derive(Debug, Default)]
pub(super) struct Axis {
    pub lanes: Vec<Lane>,
    pub slots: Vec<Slot>,
    /// The slot of each floor cell, by its index in the grid.
    pub slot_of_cell: Vec<u16>,
}

#[derive(Debug, Default)]
pub(super) struct Lanes {
    /// Across, then down.
    pub axes: [Axis; 2],
    queue: Vec<(u8, u16)>,
}

impl Lanes {
    /// Replaces the tables with those of `grid`.
    pub(crate) fn survey(&mut self, grid: &Grid) {
        self.trace(grid);
        self.measure_distances();
        for Axis { lanes, slots, .. } in &mut self.axes {
            slots
                .iter_mut()
                .for_each(|slot| slot.distance = lanes[usize::from(slot.lane)].distance);
        }
    }

    fn trace(&mut self, grid: &Grid) {
        let (rows, columns) = (grid.rows(), grid.columns());
        let [across, down] = &mut self.axes;
        across.survey(grid.tiles(), (rows, columns), (columns, 1));
        down.survey(grid.tiles(), (columns, 1), (rows, columns));
        for (cell, tile) in grid.tiles().iter().enumerate() {
            if is_floor(*tile) {
                let (one, other) = (across.slot_of_cell[cell], down.slot_of_cell[cell]);
                across.slots[usize::from(one)].crossing = other;
                down.slots[usize::from(other)].crossing = one;
            }
        }
    }

    pub(crate) fn most_lanes(&self) -> usize {
        self.axes[0].lanes.len().max(self.axes[1].lanes.len())
    }

    /// Breadth first, from the lanes that end in a hole to those that cross them.
    fn measure_distances(&mut self) {
        self.queue.clear();
        for (axis, tables) in self.axes.iter_mut().enumerate() {
            for (index, lane) in tables.lanes.iter_mut().enumerate() {
                if lane.drops != [false; 2] {
                    lane.distance = 1;
                    self.queue.push((axis as u8, index as u16));
                }
            }
        }
        let mut next = 0;
        while let Some(&(axis, index)) = self.queue.get(next) {
            next += 1;
            let (own, other) = (usize::from(axis), usize::from(1 - axis));
            let lane = self.axes[own].lanes[usize::from(index)];
            for slot in lane.ends[0]..=lane.ends[1] {
                let crossing = self.axes[own].slots[usize::from(slot)].crossing;
                let index = self.axes[other].slots[usize::from(crossing)].lane;
                let distance = &mut self.axes[other].lanes[usize::from(index)].distance;
                if *distance == HOPELESS {
                    *distance = lane.distance + 1;
                    self.queue.push((1 - axis, index));
                }
            }
        }
    }
}

impl Axis {
    /// `lines` and `along` each give a count and a stride through `tiles`.
    fn survey(&mut self, tiles: &[Tile], lines: (usize, usize), along: (usize, usize)) {
        self.lanes.clear();
        self.slots.clear();
        self.slot_of_cell.resize(tiles.len(), 0);
        for line in 0..lines.0 {
            let mut before = Tile::Wall;
            for step in 0..along.0 {
                let cell = line * lines.1 + step * along.1;
                let in_lane = is_floor(before);
                match (tiles[cell], self.lanes.last_mut()) {
                    (Tile::Hole, Some(lane)) if in_lane => lane.drops[1] = true,
                    (tile, _) if !is_floor(tile) => {}
                    (_, last) => {
                        let slot = self.slots.len() as u16;
                        match last {
                            Some(lane) if in_lane => lane.ends[1] = slot,
                            _ => self.lanes.push(Lane {
                                ends: [slot; 2],
                                drops: [before == Tile::Hole, false],
                                distance: HOPELESS,
                            }),
                        }
                        self.slot_of_cell[cell] = slot;
                        self.slots.push(Slot {
                            lane: self.lanes.len() as u16 - 1,
                            crossing: 0,
                            distance: 0,
                        });
                    }
                }
                before = tiles[cell];
            }
        }
    }
}

/// Whether a marble can rest on `tile`. This search is only given classic tiles.
fn is_floor(tile: Tile) -> bool {
    !matches!(tile, Tile::Wall | Tile::Hole)
}
