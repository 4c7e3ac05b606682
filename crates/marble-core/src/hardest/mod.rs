//! The search for the classic board of greatest par.

mod changes;
mod lanes;
mod layout;
mod pairs;
mod probe;

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use crate::random::Random;
use crate::{Board, Cell, Direction, Solver, Tile};
use lanes::Axis;
use layout::{Layout, Room};
use pairs::Pairs;
use probe::{Probe, Prober};

/// Layouts tried in one cooling, for each cell inside the frame. Many short coolings find more than a long one.
const COOLING_PER_CELL: u64 = 26_000;
/// The loss of moves that is accepted with a chance of 1/e, first and last, at 10 × 10.
const TEMPERATURES: (f32, f32) = (2.15, 1.4);
/// Most changes are refused, so about half of the layouts tried have been tried a moment before.
const REMEMBERED: usize = 1 << 12;

#[derive(Clone, Copy, Debug, Default)]
struct Scored {
    layout: Layout,
    score: u32,
    is_estimate: bool,
    probe: Option<Probe>,
}

/// Looks for the hardest framed board with one red, one blue and one hole. Each layout of walls and
/// hole is scored by its hardest start. The caller decides how long it runs, and on how many threads.
///
/// ```
/// let mut search = marble_core::HardestSearch::new(5, 5, 0).unwrap();
/// search.try_numbered(0..search.layouts().unwrap());
/// assert_eq!(search.best_par(), 7);
/// ```
#[derive(Debug)]
pub struct HardestSearch {
    room: Room,
    current: Scored,
    best: Option<(u32, Board)>,
    remembered: Vec<Scored>,
    pairs: Pairs,
    prober: Prober,
    random: Random,
    steps: u64,
}

impl HardestSearch {
    /// The size counts the frame. None unless it is within 10 × 10 and has room for the three pieces.
    pub fn new(rows: usize, columns: usize, seed: u64) -> Option<Self> {
        let room = Room { rows: rows.checked_sub(2)?, columns: columns.checked_sub(2)? };
        (rows.max(columns) <= 10 && room.area() >= 3).then(|| Self {
            room,
            current: Default::default(),
            best: None,
            remembered: vec![Default::default(); REMEMBERED],
            pairs: Pairs::default(),
            prober: Prober::default(),
            random: Random::new(seed),
            steps: 0,
        })
    }

    /// The par of [`HardestSearch::best`], or 0.
    pub fn best_par(&self) -> u32 {
        self.best.as_ref().map_or(0, |&(par, _)| par)
    }

    /// The hardest board so far, with floor that neither marble is joined to walled up.
    pub fn best(&self) -> Option<Board> {
        let (_, board) = self.best.as_ref()?;
        let mut grid = board.grid().clone();
        let mut waiting: Vec<Cell> =
            board.start().marbles().iter().map(|marble| marble.cell).collect();
        board.grid().cells_with(Tile::Floor).for_each(|cell| grid[cell] = Tile::Wall);
        while let Some(cell) = waiting.pop() {
            for next in Direction::ALL.map(|direction| cell.step(direction)) {
                if board.grid()[next] == Tile::Floor
                    && std::mem::replace(&mut grid[next], Tile::Floor) == Tile::Wall
                {
                    waiting.push(next);
                }
            }
        }
        Board::new(grid).ok()
    }

    /// Tries `steps` more layouts by simulated annealing, starting afresh each time that it has cooled.
    pub fn anneal(&mut self, steps: u64) {
        let cooling = COOLING_PER_CELL * self.room.area() as u64;
        let scale = (self.room.area() as f32 / 64.0).sqrt();
        for _ in 0..steps {
            if self.steps.is_multiple_of(cooling) {
                let layout = self.room.scattered(&mut self.random);
                self.current = Scored { layout, ..Scored::default() };
            }
            let cooled = (self.steps % cooling) as f32 / cooling as f32;
            let temperature = scale * (TEMPERATURES.0 + (TEMPERATURES.1 - TEMPERATURES.0) * cooled);
            self.steps += 1;
            let luck = (self.random.below(1 << 24) + 1) as f32 / (1 << 24) as f32;
            let needed = (self.current.score as f32 + temperature * luck.ln()).ceil() as u32;
            let layout = changes::changed(self.room, self.current.layout, &mut self.random);
            let scored = self.recall_or_score(layout.joined(), needed);
            if scored.score >= needed {
                self.current = Scored { layout, ..scored };
            }
        }
    }

    /// How many layouts [`HardestSearch::try_numbered`] knows, where that fits the type.
    pub fn layouts(&self) -> Option<u64> {
        (1_u64 << (self.room.area() - 1)).checked_mul(self.distinct_holes().len() as u64)
    }

    /// Tries the layouts with these numbers. All of them together prove the result, since every
    /// board is a turn or a mirror of one.
    pub fn try_numbered(&mut self, numbers: std::ops::Range<u64>) {
        let (holes, room) = (self.distinct_holes(), self.room);
        let cells: Vec<u64> = room.cells().map(|cell| room.bit(cell)).collect();
        for number in numbers {
            let (hole, walls) =
                (holes[(number % holes.len() as u64) as usize], number / holes.len() as u64);
            let others = cells.iter().filter(|&&cell| cell != hole).enumerate();
            let floor = others.map(|(bit, cell)| cell * (!walls >> bit & 1)).sum();
            let layout = Layout { floor, hole };
            self.score(layout, &Axis::both(layout));
        }
    }

    fn distinct_holes(&self) -> Vec<u64> {
        let Room { rows, columns } = self.room;
        let in_first_half = |at: u8, side: usize| 2 * usize::from(at) < side;
        let is_distinct = |cell: &Cell| {
            in_first_half(cell.row, rows)
                && in_first_half(cell.column, columns)
                && (rows != columns || cell.row <= cell.column)
        };
        self.room.cells().filter(is_distinct).map(|cell| self.room.bit(cell)).collect()
    }

    /// An estimate will do for a layout that falls well short of the score `needed`.
    fn recall_or_score(&mut self, layout: Layout, needed: u32) -> Scored {
        let will_do = |it: &Scored| !it.is_estimate || it.score + 1 < needed;
        let place = FixedState::default().hash_one(layout) as usize % REMEMBERED;
        if self.remembered[place].layout != layout || !will_do(&self.remembered[place]) {
            let axes = Axis::both(layout);
            let estimate = self.current.probe.and_then(|probe| self.prober.estimate(&axes, probe));
            let estimate =
                estimate.map(|score| Scored { layout, score, is_estimate: true, probe: None });
            self.remembered[place] = estimate.filter(will_do).unwrap_or_else(|| {
                let score = self.score(layout, &axes);
                // A little way along, since a change at the very start costs the route little.
                let behind = score / 8;
                // A short route is not worth holding on to.
                let node = self
                    .pairs
                    .needing(score - behind)
                    .filter(|_| 2 * score as usize > self.room.area());
                let probe = node.and_then(|node| Probe::new(&axes, node, behind));
                Scored { layout, score, is_estimate: false, probe }
            });
        }
        self.remembered[place]
    }

    /// The general search finds the start itself, in the rare case of a new best.
    fn score(&mut self, layout: Layout, axes: &[Axis; 2]) -> u32 {
        let par = self.pairs.hardest_par(axes);
        if par > self.best_par()
            && let Some(board) = hardest_start(self.room, layout)
        {
            self.best = Some((par, board));
        }
        par
    }
}

fn hardest_start(room: Room, layout: Layout) -> Option<Board> {
    Solver::new().hardest_start(&room.board(layout)?).ok()?
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layouts() -> impl Iterator<Item = (Room, Layout)> {
        let mut random = Random::new(1);
        [(4, 5), (8, 8), (1, 8), (8, 2), (3, 3)].repeat(60).into_iter().map(
            move |(rows, columns)| {
                let room = Room { rows, columns };
                (room, changes::changed(room, room.scattered(&mut random), &mut random))
            },
        )
    }

    #[test]
    fn a_changed_layout_keeps_one_hole_and_stays_in_its_room() {
        for (room, Layout { floor, hole }) in layouts() {
            let inside: u64 = room.cells().map(|cell| room.bit(cell)).sum();
            assert_eq!((hole.count_ones(), floor & hole, (floor | hole) & !inside), (1, 0, 0));
        }
    }

    #[test]
    fn the_score_is_the_par_of_the_hardest_start() {
        for (room, layout) in layouts() {
            let par = hardest_start(room, layout).and_then(|it| Solver::new().solve(&it).par());
            let score = Pairs::default().hardest_par(&Axis::both(layout));
            assert_eq!(score, par.unwrap_or(0), "{:?}", room.board(layout));
        }
    }

    #[test]
    fn the_forward_search_agrees_with_the_backward_at_every_depth() {
        let (mut pairs, mut prober) = (Pairs::default(), Prober::default());
        for axes in layouts().map(|(_, layout)| Axis::both(layout)) {
            let par = pairs.hardest_par(&axes);
            for behind in 0..par {
                let probe = Probe::new(&axes, pairs.needing(par - behind).unwrap(), behind);
                assert_eq!(prober.estimate(&axes, probe.unwrap()), Some(par));
            }
        }
    }

    #[test]
    fn annealing_finds_the_proved_record() {
        let mut search = HardestSearch::new(6, 6, 1).unwrap();
        search.anneal(200_000);
        assert_eq!(Solver::new().solve(&search.best().unwrap()).par(), Some(17));
    }
}
