//! Random framed grids, and small changes to them.

use super::Request;
use crate::generator::Random;
use crate::{Cell, Direction, Grid, Tile};

fn inner_cell(grid: &Grid, random: &mut Random) -> Cell {
    Cell::new(1 + random.below(grid.rows() - 2) as u8, 1 + random.below(grid.columns() - 2) as u8)
}

/// The walls inside the frame, in percent of the cells there.
pub(super) fn wall_share(grid: &Grid) -> usize {
    let inside = (grid.rows() - 2) * (grid.columns() - 2);
    100 * (grid.count(Tile::Wall) + inside - grid.tiles().len()) / inside
}

/// The pieces anywhere in an empty frame, with walls around them up to about `wall_percent`.
pub(super) fn scatter(
    frame: &Grid,
    request: &Request,
    wall_percent: usize,
    random: &mut Random,
) -> Grid {
    let mut grid = frame.clone();
    let mut free: Vec<Cell> = grid.cells_with(Tile::Floor).collect();
    let walls = free.len() * wall_percent / 100;
    for (tile, count) in request.tiles().into_iter().chain([(Tile::Wall, walls)]) {
        for _ in 0..count.min(free.len()) {
            grid[free.swap_remove(random.below(free.len()))] = tile;
        }
    }
    let reached = flood(&grid, grid.cells_with(Tile::Red).take(1), false);
    for cell in frame.cells() {
        if grid[cell] == Tile::Floor && !reached[grid.index_of(cell)] {
            grid[cell] = Tile::Wall;
        }
    }
    grid
}

/// Adds, removes or moves a wall, or moves or turns a piece. False if the random choice changed nothing.
pub(super) fn mutate(grid: &mut Grid, random: &mut Random) -> bool {
    let (mut one, other) = (inner_cell(grid, random), inner_cell(grid, random));
    match (random.below(8), grid[one]) {
        (0..5, Tile::Floor) => grid[one] = Tile::Wall,
        (0..5, Tile::Wall) => grid[one] = Tile::Floor,
        (roll, _) => {
            if roll >= 6 {
                let pieces: Vec<Cell> = grid
                    .cells()
                    .filter(|&it| !matches!(grid[it], Tile::Floor | Tile::Wall))
                    .collect();
                one = random.pick(&pieces);
            }
            if grid[one].pointing().is_some() {
                grid[one] = Tile::arrow(random.pick(&Direction::ALL));
            }
            (grid[one], grid[other]) = (grid[other], grid[one]);
            return grid[one] != grid[other];
        }
    }
    true
}

/// Whether the open cells are one region, with no floor that marbles could reach only across a hole.
pub(super) fn is_connected(grid: &Grid) -> bool {
    let open = grid.tiles().len() - grid.count(Tile::Wall);
    let covers_all =
        |reached: Vec<bool>| reached.iter().filter(|&&reached| reached).count() == open;
    let marbles = || grid.cells().filter(|&cell| grid[cell].marble().is_some());
    covers_all(flood(grid, marbles().take(1), false))
        || covers_all(flood(grid, marbles(), false))
            && covers_all(flood(grid, marbles().take(1), true))
}

fn flood(grid: &Grid, from: impl Iterator<Item = Cell>, across_holes: bool) -> Vec<bool> {
    let mut reached = vec![false; grid.tiles().len()];
    let mut waiting: Vec<Cell> = Vec::with_capacity(reached.len());
    waiting.extend(from.inspect(|&cell| reached[grid.index_of(cell)] = true));
    while let Some(cell) = waiting.pop() {
        let twin = grid[cell].carries().then(|| grid.cells_with(grid[cell]).find(|&it| it != cell));
        for next in
            Direction::ALL.map(|direction| cell.step(direction)).into_iter().chain(twin.flatten())
        {
            let tile = grid.tile(next);
            if tile != Tile::Wall
                && !std::mem::replace(&mut reached[grid.index_of(next)], true)
                && (across_holes || tile != Tile::Hole)
            {
                waiting.push(next);
            }
        }
    }
    reached
}
