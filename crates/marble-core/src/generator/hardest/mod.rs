//! The search for the classic board of greatest par.

mod annealing;
mod bit_board;
mod changes;
mod lanes;
mod pairs;
mod probe;
mod scoring;

use crate::{Board, Cell, Direction, Tile};
use annealing::Walk;
use bit_board::{BitBoard, Room};
use lanes::Axis;
use scoring::Scorer;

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
    scorer: Scorer,
    walk: Walk,
}

impl HardestSearch {
    /// The size counts the frame. None unless it is within 10 × 10 and has room for the three pieces.
    pub fn new(rows: usize, columns: usize, seed: u64) -> Option<Self> {
        let room = Room { rows: rows.checked_sub(2)?, columns: columns.checked_sub(2)? };
        (rows.max(columns) <= 10 && room.area() >= 3).then(|| Self {
            room,
            scorer: Scorer::new(room),
            walk: Walk::new(room, seed),
        })
    }

    /// The par of [`HardestSearch::best`], or 0.
    pub fn best_par(&self) -> u32 {
        self.scorer.best_par()
    }

    /// The hardest board so far, with floor that neither marble is joined to walled up.
    pub fn best(&self) -> Option<Board> {
        let board = self.scorer.best()?;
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

    /// Tries `steps` more layouts by simulated annealing.
    pub fn anneal(&mut self, steps: u64) {
        (0..steps).for_each(|_| self.walk.step(&mut self.scorer));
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
            let layout = BitBoard { floor, hole };
            self.scorer.score(layout, &Axis::both(layout));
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
}

#[cfg(test)]
mod tests {
    use super::pairs::Pairs;
    use super::probe::{Probe, Prober};
    use super::scoring::hardest_start;
    use super::*;
    use crate::Solver;
    use crate::generator::Random;

    fn layouts() -> impl Iterator<Item = (Room, BitBoard)> {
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
        for (room, BitBoard { floor, hole }) in layouts() {
            let inside: u64 = room.cells().map(|cell| room.bit(cell)).sum();
            assert_eq!((hole.count_ones(), floor & hole, (floor | hole) & !inside), (1, 0, 0));
        }
    }

    #[test]
    fn a_corner_is_a_square_of_four_cells_with_three_of_floor() {
        for (room, layout) in layouts() {
            let is_corner = |cell: &Cell| {
                let (right, below) = (cell.step(Direction::Right), cell.step(Direction::Down));
                let square = [*cell, right, below, below.step(Direction::Right)];
                square.iter().filter(|&&it| room.bit(it) & layout.floor != 0).count() == 3
            };
            assert_eq!(layout.corners() as usize, room.cells().filter(is_corner).count());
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
