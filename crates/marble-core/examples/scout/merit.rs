//! The tests that a level of a chapter must pass, and what makes one better than another.

use std::collections::BTreeSet;

use marble_core::{
    Act, Board, Cell, Direction, Grid, Level, MarbleEvent, Piece, PieceRole, Solver, Tile,
};

/// What failing a test costs, beside which all else is small.
const FAILURE: f32 = 100.0;
const MOST_MARBLES: usize = 4;
/// Marbles, holes and pieces together.
const MOST_THINGS: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Lesson,
    Puzzle,
}

pub struct Candidate {
    pub board: Board,
    /// What every win needs, without the cells and the plain stops.
    pub needed_events: BTreeSet<MarbleEvent>,
    /// The lower the better.
    pub cost: f32,
    par: u32,
    /// Of a lesson.
    difficulty: Option<f32>,
}

/// The quick tests. None for a board that is no candidate at all.
pub fn judge(kind: Kind, grid: Grid, pieces: &[Piece], solver: &mut Solver) -> Option<Candidate> {
    let things =
        grid.cells().filter(|&cell| !matches!(grid[cell], Tile::Floor | Tile::Wall)).count();
    let board = Board::new(grid)
        .ok()
        .filter(|_| things <= MOST_THINGS)
        .filter(|it| it.start().marbles().len() <= MOST_MARBLES)?;
    if board.pieces().count() != pieces.len()
        || board.remarks().next().is_some()
        || !is_whole(&board)
    {
        return None;
    }
    let (least, most) = if kind == Kind::Lesson { (3, 6) } else { (5, 20) };
    let route =
        solver.route_within(&board, board.start(), most).ok()?.filter(|it| it.len() >= least)?;
    solver
        .piece_roles(&board)
        .ok()
        .filter(|roles| roles.iter().all(|it| it.1 == PieceRole::Needed))?;
    let needed = solver.needed_events(&Level::new(board.clone())).ok()??;
    let needed_events =
        needed.into_iter().filter(|it| it.cell.is_none() && it.act != Act::Stops).collect();
    // Any way that reverses defeats the wanderer, and would crowd out all other ideas.
    let reversals = route.windows(2).filter(|pair| pair[0] == pair[1].opposite()).count() as f32;
    let flaws = solver.flaws(&board).ok()? as f32;
    let difficulty = match kind {
        Kind::Lesson => Some(lesson_rating(&board, solver)?),
        Kind::Puzzle => None,
    };
    let wanted_cells = if kind == Kind::Lesson { 12 } else { 25 };
    Some(Candidate {
        difficulty,
        cost: clutter(board.grid(), wanted_cells) + 3.0 * reversals + 2.0 * flaws,
        par: route.len() as u32,
        needed_events,
        board,
    })
}

/// None unless it is small, gentle, and can be failed.
fn lesson_rating(board: &Board, solver: &mut Solver) -> Option<f32> {
    let is_small = board.grid().cells().count() <= 20 && board.start().marbles().len() <= 3;
    let rating = is_small.then(|| solver.rate(board).ok()?)??;
    let can_fail = board.grid().count(Tile::Blue) > 0 || solver.dead_end_share(board).ok()? > 0.0;
    (can_fail && rating.wanderer_chance() < 1.0 && (2.0..=4.5).contains(&rating.difficulty()))
        .then(|| rating.difficulty())
}

impl Candidate {
    /// Puzzles are grouped by par, and lessons by rating.
    pub fn band(&self) -> usize {
        match self.difficulty {
            Some(own) => [2.6, 3.4, 4.0].iter().filter(|&&most| own > most).count(),
            None => [7, 10, 14].iter().filter(|&&most| self.par > most).count(),
        }
    }

    pub fn passes(&self) -> bool {
        self.cost < FAILURE * 0.9
    }

    /// The slow tests, for as long as it could still cost no more than `to_beat`.
    pub fn finish_judging(&mut self, to_beat: f32, solver: &mut Solver) -> bool {
        let tests: [fn(&Self, &mut Solver) -> Option<f32>; 4] =
            [Self::spares, Self::solutions, Self::traps, Self::ease];
        tests.iter().all(|test| {
            self.cost += if self.cost <= to_beat {
                test(self, solver).unwrap_or(f32::INFINITY)
            } else {
                0.0
            };
            self.cost <= to_beat
        })
    }

    fn spares(&self, solver: &mut Solver) -> Option<f32> {
        let grid = self.board.grid();
        let is_spare = |&cell: &Cell| {
            let mut without = grid.clone();
            without[cell] = Tile::Floor;
            Board::new(without).is_ok_and(|it| solver.solve(&it).par() == Some(self.par))
        };
        let others =
            grid.cells_with(Tile::Blue).chain(grid.cells_with(Tile::Hole)).filter(is_spare).count();
        Some(FAILURE * (others + solver.spare_pieces(&self.board).ok()?.len()) as f32)
    }

    fn solutions(&self, solver: &mut Solver) -> Option<f32> {
        let count = solver.shortest_solutions(&self.board).ok()?;
        Some(count.min(20) as f32 + if count > 2 { FAILURE } else { 0.0 })
    }

    /// Where nearly every mistake is the end, the dead-end notice gives the solution away.
    fn traps(&self, solver: &mut Solver) -> Option<f32> {
        Some(14.0 * (solver.dead_end_share(&self.board).ok()? - 0.45).max(0.0))
    }

    fn ease(&self, solver: &mut Solver) -> Option<f32> {
        if self.difficulty.is_some() {
            return Some(0.0);
        }
        let rating = solver.rate(&self.board).ok()??;
        let stumbled = rating.wanderer_chance() > 0.045 || !rating.is_interesting();
        let straight = 3.0 - (rating.detours as f32).min(3.0);
        Some(straight + 30.0 * rating.wanderer_chance() + if stumbled { FAILURE } else { 0.0 })
    }
}

/// Open and even boards of about the wanted size with few things on them look best.
fn clutter(grid: &Grid, wanted_cells: usize) -> f32 {
    let weight = |cell: Cell| match grid[cell] {
        Tile::Floor => 0.0,
        Tile::Wall => 0.45,
        tile if tile.marble().is_some() => 3.0,
        _ => 1.5,
    };
    let walls = |grid: &Grid| grid.cells_with(Tile::Wall).collect::<Vec<Cell>>();
    let half_turned = grid.turned().turned();
    let is_even = [grid.mirrored(), half_turned.mirrored(), half_turned]
        .iter()
        .any(|it| walls(it) == walls(grid));
    let size = 0.2 * (grid.rows() * grid.columns()).abs_diff(wanted_cells) as f32
        + 0.5 * grid.rows().abs_diff(grid.columns()) as f32;
    grid.cells().map(weight).sum::<f32>() + size + if is_even { 0.0 } else { 2.0 }
}

/// No floor is sealed off, and no side is all wall.
fn is_whole(board: &Board) -> bool {
    let grid = board.grid();
    let mut reached: Vec<Cell> = grid.cells_with(Tile::Red).take(1).collect();
    for next in 0..grid.rows() * grid.columns() {
        let Some(&cell) = reached.get(next) else { break };
        for neighbour in
            Direction::ALL.map(|way| cell.step(way)).into_iter().chain(board.twin(cell))
        {
            if grid.tile(neighbour) != Tile::Wall && !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
    }
    let touches = |side: Direction| reached.iter().any(|cell| !grid.contains(cell.step(side)));
    reached.len() + grid.count(Tile::Wall) == grid.rows() * grid.columns()
        && Direction::ALL.into_iter().all(touches)
}
