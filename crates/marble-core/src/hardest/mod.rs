//! The search for the classic board of greatest par.

mod pairs;

use crate::random::Random;
use crate::{Board, Cell, Direction, Grid, Tile};
use pairs::{Pairs, Start};

/// Layouts tried in one cooling, for each cell inside the frame.
const COOLING_PER_CELL: u64 = 30_000;
/// The loss of par, as a share of the best, that is accepted with a chance of 1/e: first and last.
const TEMPERATURES: (f32, f32) = (0.025, 0.012);

/// Looks for the hardest framed board with one red, one blue and one hole. Each layout of walls and
/// hole is scored by its hardest start. The caller decides how long it runs, and on how many threads.
#[derive(Debug)]
pub struct HardestSearch {
    inside: Vec<Cell>,
    layout: Grid,
    par: u32,
    best: Option<(Start, Grid)>,
    pairs: Pairs,
    random: Random,
    steps: u64,
}

impl HardestSearch {
    /// The size counts the frame. None unless it is within 10 × 10 and has room for the three pieces.
    pub fn new(rows: usize, columns: usize, seed: u64) -> Option<Self> {
        let mut layout = Grid::from_fn(rows, columns, |_| Tile::Wall)
            .ok()
            .filter(|_| rows.max(columns) <= 10)?;
        let inside: Vec<Cell> = layout.cells().filter(|&cell| !layout.is_outermost(cell)).collect();
        inside.iter().for_each(|&cell| layout[cell] = Tile::Floor);
        layout[*inside.get(1).filter(|_| inside.len() >= 3)?] = Tile::Hole;
        Some(Self {
            inside,
            layout,
            par: 0,
            best: None,
            pairs: Pairs::default(),
            random: Random::new(seed),
            steps: 0,
        })
    }

    /// The par of [`HardestSearch::best`], or 0.
    pub fn best_par(&self) -> u32 {
        self.best.as_ref().map_or(0, |(start, _)| start.par)
    }

    /// The hardest board so far, with floor that neither marble is joined to walled up.
    pub fn best(&self) -> Option<Board> {
        let (start, layout) = self.best.as_ref()?;
        let mut grid = Grid::from_fn(layout.rows(), layout.columns(), |cell| {
            if layout[cell] == Tile::Hole { Tile::Hole } else { Tile::Wall }
        })
        .ok()?;
        let mut waiting = vec![layout.cell_at(start.red), layout.cell_at(start.blue)];
        while let Some(cell) = waiting.pop() {
            if layout[cell] == Tile::Floor
                && std::mem::replace(&mut grid[cell], Tile::Floor) == Tile::Wall
            {
                waiting.extend(Direction::ALL.map(|direction| cell.step(direction)));
            }
        }
        (grid[layout.cell_at(start.red)], grid[layout.cell_at(start.blue)]) =
            (Tile::Red, Tile::Blue);
        Board::new(grid).ok()
    }

    /// Tries `steps` more layouts by simulated annealing, heating up again each time that it has cooled.
    pub fn anneal(&mut self, steps: u64) {
        let cooling = COOLING_PER_CELL * self.inside.len() as u64;
        for _ in 0..steps {
            self.steps += 1;
            let cooled = (self.steps % cooling) as f32 / cooling as f32;
            let temperature = (TEMPERATURES.0 + (TEMPERATURES.1 - TEMPERATURES.0) * cooled)
                * self.best_par().max(50) as f32;
            let before = self.mutate();
            let par = self.score();
            let luck = (self.random.below(1 << 24) + 1) as f32 / (1 << 24) as f32;
            if par as f32 >= self.par as f32 + temperature * luck.ln() {
                self.par = par;
            } else {
                before.into_iter().for_each(|(cell, tile)| self.layout[cell] = tile);
            }
        }
    }

    /// How many layouts [`HardestSearch::try_numbered`] knows, where that fits the type.
    pub fn layouts(&self) -> Option<u64> {
        1_u64
            .checked_shl(self.inside.len() as u32 - 1)?
            .checked_mul(self.distinct_holes().len() as u64)
    }

    /// Tries the layouts with these numbers. All of them together prove the result, since every
    /// board is a turn or a mirror of one.
    pub fn try_numbered(&mut self, numbers: std::ops::Range<u64>) {
        let holes = self.distinct_holes();
        for number in numbers {
            let (hole, walls) =
                (holes[(number % holes.len() as u64) as usize], number / holes.len() as u64);
            for (bit, &cell) in self.inside.iter().filter(|&&cell| cell != hole).enumerate() {
                self.layout[cell] = [Tile::Floor, Tile::Wall][(walls >> bit & 1) as usize];
            }
            self.layout[hole] = Tile::Hole;
            self.score();
        }
    }

    fn distinct_holes(&self) -> Vec<Cell> {
        let (rows, columns) = (self.layout.rows(), self.layout.columns());
        let in_first_half = |at: u8, side: usize| 2 * usize::from(at) < side;
        let is_distinct = |cell: &Cell| {
            in_first_half(cell.row, rows)
                && in_first_half(cell.column, columns)
                && (rows != columns || cell.row <= cell.column)
        };
        self.inside.iter().copied().filter(is_distinct).collect()
    }

    /// Flips a cell, swaps it with one nearby, or flips both. Returns the two cells as they were.
    fn mutate(&mut self) -> [(Cell, Tile); 2] {
        let one = self.random.pick(&self.inside);
        let near = one.step(self.random.pick(&Direction::ALL));
        let near = if self.random.below(2) == 0 {
            near
        } else {
            near.step(self.random.pick(&Direction::ALL))
        };
        let other = if self.layout.contains(near) && !self.layout.is_outermost(near) {
            near
        } else {
            self.random.pick(&self.inside)
        };
        let before = [one, other].map(|cell| (cell, self.layout[cell]));
        let flipped = |tile: Tile| if tile == Tile::Wall { Tile::Floor } else { Tile::Wall };
        match before.map(|(_, tile)| tile) {
            [first, second] if first == Tile::Hole || second == Tile::Hole => {
                (self.layout[one], self.layout[other]) = (second, first)
            }
            [first, _] if self.random.below(2) == 0 => self.layout[one] = flipped(first),
            [first, second] => {
                (self.layout[one], self.layout[other]) = (flipped(first), flipped(second))
            }
        }
        before
    }

    fn score(&mut self) -> u32 {
        let start = self.pairs.hardest_start(&self.layout).unwrap_or_default();
        if start.par > self.best_par() {
            self.best = Some((start, self.layout.clone()));
        }
        start.par
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;

    #[test]
    fn the_pair_search_agrees_with_the_general_one() {
        let mut search = HardestSearch::new(6, 7, 1).unwrap();
        for _ in 0..300 {
            search.mutate();
            let (mut grid, floor): (Grid, Vec<Cell>) =
                (search.layout.clone(), search.layout.cells_with(Tile::Floor).collect());
            (grid[floor[0]], grid[floor[1]]) = (Tile::Red, Tile::Blue);
            let expected = Solver::new()
                .hardest_start(&Board::new(grid).unwrap())
                .unwrap()
                .and_then(|board| Solver::new().solve(&board).par());
            search.best = None;
            assert_eq!(search.score(), expected.unwrap_or(0));
            assert_eq!(search.best().and_then(|board| Solver::new().solve(&board).par()), expected);
        }
    }
}
