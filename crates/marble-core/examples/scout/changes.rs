//! Random boards without a frame, and small changes to them.

use marble_core::{Cell, Direction, Grid, Piece, Tile};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::merit::Kind;

const SIDES: std::ops::RangeInclusive<usize> = 3..=7;

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn cell(&mut self, grid: &Grid) -> Cell {
        Cell::new(self.below(grid.rows()) as u8, self.below(grid.columns()) as u8)
    }

    pub fn board(&mut self, kind: Kind, pieces: &[Piece]) -> Grid {
        let least = if kind == Kind::Lesson { 3 } else { 4 };
        let (rows, columns) = (least + self.below(2), least + self.below(3));
        let tile = |_| if self.below(5) == 0 { Tile::Wall } else { Tile::Floor };
        let mut grid = Grid::from_fn(rows, columns, tile).expect("it is small");
        let goal = if pieces.contains(&Piece::Cup) { Tile::Cup } else { Tile::Hole };
        let second = [Tile::Blue, Tile::Blue, Tile::Red, Tile::Floor][self.below(4)];
        for &tile in [goal, Tile::Red, second].iter().chain(pieces.iter().flat_map(|it| it.tiles()))
        {
            let cell = self.cell(&grid);
            grid[cell] = self.any_way(tile);
        }
        grid
    }

    fn any_way(&mut self, tile: Tile) -> Tile {
        tile.pointing().map_or(tile, |_| Tile::arrow(Direction::ALL[self.below(4)]))
    }

    pub fn changed(&mut self, grid: &Grid, pieces: &[Piece]) -> Grid {
        (0..=self.below(3)).fold(grid.clone(), |grid, _| self.changed_once(grid, pieces))
    }

    fn changed_once(&mut self, mut grid: Grid, pieces: &[Piece]) -> Grid {
        let (one, other) = (self.cell(&grid), self.cell(&grid));
        match (self.below(20), grid[one]) {
            (0..2, _) => return self.resized(grid),
            (2..4, Tile::Floor) => {
                let tiles = pieces[self.below(pieces.len())].tiles();
                let tile = tiles[self.below(tiles.len())];
                if Tile::MOUTHS.contains(&tile) {
                    (grid[one], grid[other]) = (Tile::Mouth2, Tile::Mouth2);
                } else {
                    grid[one] = self.any_way(tile);
                }
            }
            (4, Tile::Floor) => {
                grid[one] = [Tile::Red, Tile::Blue, Tile::Blue, Tile::Hole][self.below(4)]
            }
            (5..10, Tile::Floor) => grid[one] = Tile::Wall,
            (2..5, _) | (5..12, Tile::Wall) => grid[one] = Tile::Floor,
            _ => {
                let things: Vec<Cell> =
                    grid.cells().filter(|&it| grid[it] != Tile::Floor).collect();
                let thing = things.get(self.below(things.len().max(1))).copied().unwrap_or(one);
                (grid[thing], grid[other]) = (grid[other], self.any_way(grid[thing]));
            }
        }
        grid
    }

    /// With a row or a column more or less.
    fn resized(&mut self, grid: Grid) -> Grid {
        let grid = if self.below(2) == 0 { grid.turned() } else { grid };
        let (mut rows, at) = (grid.to_rows(), self.below(grid.rows()));
        if self.below(2) == 0 {
            rows.insert(at, ".".repeat(grid.columns()))
        } else {
            drop(rows.remove(at))
        }
        Grid::from_rows(&rows).ok().filter(|it| SIDES.contains(&it.rows())).unwrap_or(grid)
    }
}
