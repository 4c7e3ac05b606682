//! New puzzles from those that a player has won: twins and duets.

use marble_core::{Act, Board, Cell, Direction, Grid, Level, MarbleEvent, Solver, Tile};

use crate::telling::show;

const MOST_PAR: u32 = 14;
const MOST_DUET_PAR: u32 = 20;
/// An upright phone shows no more at a size that can be read.
const MOST_COLUMNS: usize = 11;

/// Each board one cell away on which the old solution fails, and every win needs something new.
pub fn twins(level: &Level) {
    let (mut solver, board) = (Solver::new(), level.board());
    let Ok(Some(old_route)) = solver.route_within(board, board.start(), u32::MAX) else { return };
    let old_events = telling_events(board, &mut solver);
    let is_familiar =
        |tile: &&Tile| tile.piece().is_none_or(|piece| board.pieces().any(|known| known == piece));
    for cell in board.grid().cells().filter(|&cell| !board.grid().is_outermost(cell)) {
        for &tile in Tile::ALL.iter().filter(is_familiar) {
            let mut grid = board.grid().clone();
            grid[cell] = tile;
            let Ok(twin) = Board::new(grid) else { continue };
            let still_wins = twin.tilts(twin.start(), &old_route).any(|it| it.position.is_won());
            if !still_wins
                && par_within(&twin, MOST_PAR, &mut solver).is_some_and(|par| par >= 6)
                && twin.pieces().eq(board.pieces())
                && telling_events(&twin, &mut solver).iter().any(|it| !old_events.contains(it))
            {
                print!("{}, at {},{}: ", level.name(), cell.row + 1, cell.column + 1);
                show(&twin);
            }
        }
    }
}

/// Each pair that takes at least two moves more than the longer of the two alone.
pub fn duets(levels: &[Level], is_joined: bool) {
    let mut solver = Solver::new().with_memory(16 << 20);
    for (place, one) in levels.iter().enumerate() {
        for other in &levels[place + 1..] {
            let alone = [one, other].map(|it| solver.solve(it.board()).par().unwrap_or(0));
            let least = alone[0].max(alone[1]) + 2;
            let Some(pair) = in_one_frame(one.board().grid(), other.board().grid()) else {
                continue;
            };
            let grids = if is_joined { pair.with_a_tunnel() } else { vec![pair.grid] };
            for duet in grids.into_iter().filter_map(|grid| Board::new(grid).ok()) {
                if par_within(&duet, MOST_DUET_PAR, &mut solver).is_some_and(|par| par >= least) {
                    print!("{} ({}) and {} ({}): ", one.name(), alone[0], other.name(), alone[1]);
                    show(&duet);
                }
            }
        }
    }
}

/// None also where there are more than two shortest solutions.
fn par_within(board: &Board, most: u32, solver: &mut Solver) -> Option<u32> {
    let route = solver.route_within(board, board.start(), most).ok()??;
    (solver.shortest_solutions(board).ok()? <= 2).then_some(route.len() as u32)
}

fn telling_events(board: &Board, solver: &mut Solver) -> Vec<MarbleEvent> {
    let needed = solver.needed_events(&Level::new(board.clone())).ok().flatten();
    needed.into_iter().flatten().filter(|it| it.cell.is_none() && it.act != Act::Stops).collect()
}

struct Pair {
    grid: Grid,
    /// The way from the first half to the second, and the row or column of the wall between them.
    seam: (Direction, u8),
}

/// Side by side where that fits a phone, or else one above the other. They share a wall.
fn in_one_frame(one: &Grid, other: &Grid) -> Option<Pair> {
    let is_stacked = one.columns() + other.columns() - 1 > MOST_COLUMNS;
    let (rows, columns, seam) = if is_stacked {
        let seam = (Direction::Down, one.rows() as u8 - 1);
        (one.rows() + other.rows() - 1, one.columns().max(other.columns()), seam)
    } else {
        let seam = (Direction::Right, one.columns() as u8 - 1);
        (one.rows().max(other.rows()), one.columns() + other.columns() - 1, seam)
    };
    let tile = |cell: Cell| match seam {
        (Direction::Down, at) if cell.row > at => {
            renumbered(other.tile(Cell::new(cell.row - at, cell.column)))
        }
        (Direction::Right, at) if cell.column > at => {
            renumbered(other.tile(Cell::new(cell.row, cell.column - at)))
        }
        _ => one.tile(cell),
    };
    Some(Pair { grid: Grid::from_fn(rows, columns, tile).ok()?, seam })
}

/// Keeps the second half's tunnels apart from the first's.
fn renumbered(tile: Tile) -> Tile {
    match tile {
        Tile::Mouth1 => Tile::Mouth3,
        Tile::Mouth2 => Tile::Mouth4,
        tile => tile,
    }
}

impl Pair {
    /// Every way to put a mouth on the floor of each half.
    fn with_a_tunnel(&self) -> Vec<Grid> {
        let Some(&mouth) = Tile::MOUTHS.iter().find(|&&it| self.grid.count(it) == 0) else {
            return Vec::new();
        };
        let (first, second): (Vec<Cell>, Vec<Cell>) =
            self.grid.cells_with(Tile::Floor).partition(|cell| match self.seam {
                (Direction::Down, at) => cell.row < at,
                (_, at) => cell.column < at,
            });
        let joined = |one: Cell, other: Cell| {
            let mut grid = self.grid.clone();
            (grid[one], grid[other]) = (mouth, mouth);
            grid
        };
        first.iter().flat_map(|&one| second.iter().map(move |&other| joined(one, other))).collect()
    }
}
