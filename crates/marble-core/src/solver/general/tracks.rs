//! Any board as tables for the search, made from the tiles' rules.
//!
//! A *track* is a line of cells that marbles can be on, followed through tunnels. Every such cell
//! has a *slot* on each axis, numbered track by track. A *lane* is a run of slots from which the
//! two tilts along the axis do the same.

use crate::rules::{Effect, Lasts};
use crate::solver::search::TILTS;
use crate::{Board, Cell, Direction};

/// How far a marble rolls if no other is in its way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Run {
    /// The last slot that it is sure to reach.
    pub last: u16,
    /// What is beyond that slot, unless the marble just stops.
    pub meets: Option<Obstacle>,
}

impl Run {
    /// Whether a marble at `from` already touches glass. It then does not break it, so that
    /// slot is its own lane.
    pub(crate) fn touches_glass(self, from: u16) -> bool {
        self == Self { last: from, meets: Some(Obstacle { swallows: false, lasts: Lasts::Once }) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Obstacle {
    pub swallows: bool,
    pub lasts: Lasts,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lane {
    /// The first and the last slot.
    pub ends: [u16; 2],
    /// The run towards each end.
    pub runs: [Run; 2],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub lane: u16,
    /// The same cell's slot on the other axis.
    pub crossing: u16,
    /// Whether a marble here can reach nothing that swallows for ever.
    pub needs_cup: bool,
    pub opens_doors: bool,
    pub is_door: bool,
}

#[derive(Debug, Default)]
pub(super) struct Axis {
    pub lanes: Vec<Lane>,
    pub slots: Vec<Slot>,
    /// For each slot, its cell's index in the grid.
    pub cells: Vec<u16>,
    pub slot_of_cell: Vec<u16>,
}

#[derive(Debug)]
pub(super) struct Tracks {
    /// Across, then down.
    pub axes: [Axis; 2],
    /// For each cell that works once, its number among those. Cups come first.
    pub spent_number: Vec<u16>,
    pub spendable: usize,
    pub cups: usize,
}

impl Tracks {
    pub(crate) fn of(board: &Board) -> Self {
        let tiles = board.grid().tiles();
        let mut axes = TILTS.map(|tilts| Axis::along(board, tilts));
        for (own, other) in [(0, 1), (1, 0)] {
            for slot in 0..axes[own].slots.len() {
                axes[own].slots[slot].crossing =
                    axes[other].slot_of_cell[usize::from(axes[own].cells[slot])];
            }
        }
        let mut once: Vec<usize> =
            (0..tiles.len()).filter(|&cell| tiles[cell].lasts() == Lasts::Once).collect();
        once.sort_by_key(|&cell| !tiles[cell].swallows());
        let mut spent_number = vec![0; tiles.len()];
        once.iter().zip(0..).for_each(|(&cell, number)| spent_number[cell] = number);
        let cups = once.iter().filter(|&&cell| tiles[cell].swallows()).count();
        let mut tracks = Self { axes, spent_number, spendable: once.len(), cups };
        if cups > 0 {
            tracks.find_who_needs_cups();
        }
        tracks
    }

    /// The number of the piece that works once in this slot.
    pub(crate) fn number_in(&self, axis: &Axis, slot: u16) -> usize {
        self.spent_number[usize::from(axis.cells[usize::from(slot)])].into()
    }
}

impl Axis {
    fn along(board: &Board, [back, forth]: [Direction; 2]) -> Self {
        let grid = board.grid();
        let bears = |cell: &Cell| grid.tile(*cell).bears_marbles();
        let next = |cell: Cell, direction: Direction| board.ahead(cell, direction, |_, _| ());
        let mut cells = Vec::with_capacity(grid.tiles().len());
        // For each slot, the tile that comes next towards each end.
        let mut neighbours = Vec::with_capacity(grid.tiles().len());
        for first in grid.cells().filter(bears) {
            let (mut behind, mut cell) = (grid.tile(next(first, back)), first);
            let mut goes_on = !behind.bears_marbles();
            while goes_on {
                let ahead = next(cell, forth);
                cells.push(cell);
                neighbours.push([behind, grid.tile(ahead)]);
                (behind, cell, goes_on) = (grid.tile(cell), ahead, bears(&ahead));
            }
        }

        // Each run is that of the slot ahead, if a marble passes on to it.
        let mut runs = vec![[Run::default(); 2]; cells.len()];
        for (end, direction) in [back, forth].into_iter().enumerate() {
            let mut ahead = (0, Run::default());
            for turn in 0..cells.len() {
                let slot = if end == 0 { turn } else { cells.len() - 1 - turn };
                let (effect, lasts) = neighbours[slot][end].rule(direction);
                let here = |meets: Option<Obstacle>| Run { last: slot as u16, meets };
                runs[slot][end] = match effect {
                    Effect::Passes | Effect::Carries => ahead.1,
                    Effect::Holds(_) => Run { last: ahead.0, meets: None },
                    Effect::Blocks(_) if lasts == Lasts::Always => here(None),
                    Effect::Blocks(_) => here(Some(Obstacle { swallows: false, lasts })),
                    Effect::Swallows(_) => here(Some(Obstacle { swallows: true, lasts })),
                };
                ahead = (slot as u16, runs[slot][end]);
            }
        }

        let touches_glass =
            |slot: usize| runs[slot].iter().any(|run| run.touches_glass(slot as u16));
        let mut axis = Self { slot_of_cell: vec![0; grid.tiles().len()], ..Self::default() };
        axis.slots.reserve(cells.len());
        axis.lanes.reserve(cells.len());
        axis.cells = cells.iter().map(|&cell| grid.index_of(cell) as u16).collect();
        for (slot, &cell) in cells.iter().enumerate() {
            match axis.lanes.last_mut() {
                Some(lane)
                    if lane.runs == runs[slot]
                        && !touches_glass(slot)
                        && !touches_glass(slot - 1) =>
                {
                    lane.ends[1] = slot as u16;
                }
                _ => axis.lanes.push(Lane { ends: [slot as u16; 2], runs: runs[slot] }),
            }
            axis.slot_of_cell[grid.index_of(cell)] = slot as u16;
            axis.slots.push(Slot {
                lane: axis.lanes.len() as u16 - 1,
                crossing: 0,
                needs_cup: false,
                opens_doors: grid[cell].opens_doors(),
                is_door: grid[cell].lasts() == Lasts::WhileShut,
            });
        }
        axis
    }

    /// The run from `lane` towards `end`, continued past each obstacle that `is_floor` in its slot.
    pub(crate) fn run_past(
        &self,
        lane: &Lane,
        end: usize,
        is_floor: impl Fn(Obstacle, u16) -> bool,
    ) -> Run {
        let mut run = lane.runs[end];
        while run.meets.is_some_and(|it| is_floor(it, beyond(run.last, end))) {
            run = self.lane_at(beyond(run.last, end)).runs[end];
        }
        run
    }

    pub(crate) fn lane_at(&self, slot: u16) -> &Lane {
        &self.lanes[usize::from(self.slots[usize::from(slot)].lane)]
    }
}

/// The slot after `slot`, towards `end`.
pub(super) fn beyond(slot: u16, end: usize) -> u16 {
    slot.wrapping_add_signed([-1, 1][end])
}
