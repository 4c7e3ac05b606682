//! New boards, found by climbing: change one cell, and mostly keep the change unless it did harm.
//!
//! Only exact arithmetic steers the climb, and effort is counted in work done, so a seed gives the same
//! boards on every platform.

mod daily;
mod grids;
mod hardest;
mod needs;
mod random;
mod request;

use std::collections::HashSet;

use crate::analysis::Method;
use crate::limits::MAX_MARBLES;
use crate::{Board, Cell, Control, Grid, Rating, Solver, Tile};
pub use daily::Day;
pub use hardest::HardestSearch;
pub(crate) use random::Random;
pub use request::{GenerateError, Request};

/// The work allowed for one board, in cells looked at: some seconds' worth.
const EFFORT: u64 = 60_000_000;
/// What a position that the solver or the wanderer visits costs, in cells.
const POSITION_COST: u64 = 6;
/// The memory budget for solving a candidate. A board that needs more could not show its ghosts instantly.
const CANDIDATE_MEMORY: usize = 4 << 20;
/// The memory budget for a full rating: enough to give the same rating that a player is shown.
const FULL_RATING_MEMORY: usize = 128 << 20;
/// Changes without a new best, after which the climb starts again elsewhere.
const PATIENCE: usize = 1200;
/// How many boards a [choosy](Generator::choosy) generator picks from.
const SHORTLIST: usize = 6;

/// Makes boards of the par asked for, with no sealed-off floor, [interesting](crate::Rating::is_interesting)
/// where the request allows, and none a turn or mirror of an earlier one.
///
/// What a seed gives may differ between releases.
///
/// ```
/// use marble_core::{Generator, Request, Solver};
/// let board = Generator::new(Request::new(8, 8, 12..=12), 1)?.board()?;
/// assert_eq!(Solver::new().solve(&board).par(), Some(12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Generator {
    request: Request,
    frame: Grid,
    random: Random,
    control: Control,
    made: HashSet<Grid>,
    method: Method,
    is_choosy: bool,
}

/// One search for one board.
struct Climb {
    solver: Solver,
    /// Counts the solver's work apart from the caller's control, which others may share. A pinned
    /// climb has none, so that a better solver cannot change where it ends.
    meter: Option<Control>,
    cells_looked_at: u64,
    effort: u64,
    /// The most walls allowed, in percent of the cells inside the frame.
    most_walls: usize,
    target: u32,
    /// The least dull boards so far whose par is in the range, with the best first.
    shortlist: Vec<(u32, Board)>,
    /// The work after which a dull board will do.
    effort_once_found: u64,
}

impl Climb {
    /// The board and its par, if `grid` is a candidate at all.
    fn solved(&mut self, grid: &Grid) -> Option<(Board, u32)> {
        self.cells_looked_at += 40 + grid.tiles().len() as u64;
        let board = Board::new(grid.clone()).ok().filter(|_| grids::is_connected(grid))?;
        let par = self.solver.solve(&board).par()?;
        Some((board, par))
    }

    fn work(&self) -> u64 {
        self.cells_looked_at + self.meter.as_ref().map_or(0, Control::progress) * POSITION_COST
    }

    fn is_done(&self) -> bool {
        match self.shortlist.first() {
            Some((0, _)) => true,
            Some(_) => self.work() > self.effort_once_found,
            None => self.work() > self.effort,
        }
    }

    fn consider(&mut self, rank: u32, board: Board) {
        if self.shortlist.iter().all(|(_, known)| *known != board) {
            let place = self.shortlist.partition_point(|(known, _)| *known <= rank);
            self.shortlist.insert(place, (rank, board));
            self.shortlist.truncate(SHORTLIST);
        }
    }

    /// The shortlisted board with the lowest sum of dullness and flaws.
    fn most_appealing(mut self) -> Option<Board> {
        let cost = |(rank, board): &(u32, Board)| {
            self.solver.flaws(board).map_or(u32::MAX, |flaws| rank + flaws)
        };
        Some(self.shortlist.into_iter().min_by_key(cost)?.1)
    }
}

impl Generator {
    /// Refuses a request that makes no sense.
    pub fn new(request: Request, seed: u64) -> Result<Self, GenerateError> {
        let Request { rows, columns, reds, holes, .. } = request;
        let is_inside = |at: u8, side: usize| at > 0 && usize::from(at) + 1 < side;
        let tile_at = |cell: Cell| {
            if is_inside(cell.row, rows) && is_inside(cell.column, columns) {
                Tile::Floor
            } else {
                Tile::Wall
            }
        };
        let frame = Grid::from_fn(rows, columns, tile_at)
            .ok()
            .filter(|_| rows.min(columns) >= 3)
            .ok_or(GenerateError::Size)?;
        let frame = request.drawn.clone().unwrap_or(frame);
        let total = |counted: fn(Tile) -> bool| {
            let counts = request.tiles().into_iter().filter(|&(tile, _)| counted(tile));
            counts.fold(0, |total: usize, (_, count)| total.saturating_add(count))
        };
        if reds == 0 || holes == 0 || total(|tile| tile.marble().is_some()) > MAX_MARBLES {
            Err(GenerateError::Pieces)
        } else if request.par.is_empty() || *request.par.start() == 0 {
            Err(GenerateError::Par)
        } else if total(|_| true) > frame.count(Tile::Floor) {
            Err(GenerateError::NoRoom)
        } else if request.has_a_hopeless_event() {
            Err(GenerateError::Idea)
        } else {
            Ok(Self {
                request,
                frame,
                random: Random::new(seed),
                control: Control::default(),
                made: HashSet::new(),
                method: Method::AtAGlance,
                is_choosy: false,
            })
        }
    }

    /// The generator cancelled by `control`, whose progress counts the candidates tried.
    pub fn with_control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// The generator that picks, of the best few boards of each climb, the one with the fewest
    /// [flaws](Solver::flaws). To pay for that, it puts up with a dull board sooner.
    pub fn choosy(self) -> Self {
        Self { is_choosy: true, ..self }
    }

    /// The next board.
    pub fn board(&mut self) -> Result<Board, GenerateError> {
        let (least, most) = (*self.request.par.start(), *self.request.par.end());
        // A wide range is drawn from its low end, which is sure to be in reach if any of it is.
        let spread =
            (most - least).min(least.max(self.request.rows.max(self.request.columns) as u32 * 3));
        let (meter, effort) =
            (Control::default(), EFFORT * self.request.effort_multiplier() as u64);

        let mut climb = Climb {
            solver: Solver::new().with_memory(CANDIDATE_MEMORY).with_control(meter.clone()),
            meter: (self.method != Method::Pinned).then_some(meter),
            cells_looked_at: 0,
            most_walls: 0,
            effort,
            effort_once_found: effort / if self.is_choosy { 12 } else { 3 },

            target: least + self.random.below(spread as usize + 1) as u32,
            shortlist: Vec::new(),
        };
        // Open boards look best, so walls are let in only as attempts fail.
        for most_walls in (26 + 3 * self.request.needed.len()..).step_by(2) {
            climb.most_walls = most_walls.min(60) + grids::wall_share(&self.frame);
            self.attempt(&mut climb)?;
            if climb.is_done() {
                break;
            }
            climb.target = least + self.random.below(spread as usize + 1) as u32;
        }
        let board = match self.is_choosy {
            true => climb.most_appealing(),
            false => climb.shortlist.into_iter().next().map(|(_, board)| board),
        };
        let board = board.ok_or(GenerateError::NotFound)?;
        self.made.insert(board.grid().canonical());
        Ok(board)
    }

    fn attempt(&mut self, climb: &mut Climb) -> Result<(), GenerateError> {
        let mut grid = grids::scatter(
            &self.frame,
            &self.request,
            10 + self.random.below(10),
            &mut self.random,
        );
        let (mut cost, mut least_cost, mut since_best) = (u32::MAX, u32::MAX, 0);
        if !self.request.needed.is_empty() || !self.request.idea.is_empty() {
            let Some(needy) = self.make_needy(climb, grid)? else { return Ok(()) };
            cost = self.cost(climb, &needy).unwrap_or(u32::MAX);
            grid = needy;
        }
        while since_best < PATIENCE && !climb.is_done() {
            self.control.advance(1).map_err(|_| GenerateError::Cancelled)?;
            since_best += 1;
            let mut changed = grid.clone();
            if !self.mutate(&mut changed, climb) {
                climb.cells_looked_at += 10;
                continue;
            }
            let new_cost = self.cost(climb, &changed).unwrap_or(u32::MAX);
            // Each step of harm makes a change a third as likely to stay.
            let harm = new_cost.saturating_sub(cost);
            if harm < 20 && (0..harm).all(|_| self.random.below(3) == 0) {
                (grid, cost) = (changed, new_cost);
            }
            if cost < least_cost {
                (least_cost, since_best) = (cost, 0);
            }
        }
        Ok(())
    }

    /// Makes a random change to `grid`, and returns whether there was a change that is allowed.
    fn mutate(&mut self, grid: &mut Grid, climb: &Climb) -> bool {
        let is_kept = |(drawn, now): (&Tile, &Tile)| *drawn == Tile::Floor || drawn == now;
        grids::mutate(grid, &mut self.random)
            && grids::wall_share(grid) <= climb.most_walls
            && self
                .request
                .drawn
                .as_ref()
                .is_none_or(|it| it.tiles().iter().zip(grid.tiles()).all(is_kept))
    }

    /// How far `grid` is from what is wanted. None for one that is no candidate at all.
    fn cost(&self, climb: &mut Climb, grid: &Grid) -> Option<u32> {
        const DULLEST: u32 = 24;
        let (board, par) =
            climb.solved(grid).filter(|(board, _)| self.needs_its_pieces(climb, board))?;
        let is_fallback = climb.shortlist.is_empty() && self.request.par.contains(&par);
        let off_target =
            (par != climb.target).then(|| par.abs_diff(climb.target).saturating_add(DULLEST));
        if off_target.is_some() && !is_fallback || self.made.contains(&grid.canonical()) {
            return off_target.or(Some(DULLEST));
        }
        climb.cells_looked_at += u64::from(par) * (600 + grid.tiles().len() as u64);
        let mut dullness = dullness_of(climb.solver.rate_by(&board, self.method).ok()??);
        if dullness == 0 && self.method != Method::Pinned {
            dullness =
                dullness_of(Solver::new().with_memory(FULL_RATING_MEMORY).rate(&board).ok()??);
        }
        climb.consider(dullness + u32::from(off_target.is_some()), board);

        off_target.or(Some(dullness.min(DULLEST)))
    }
}

/// How far `rating` is from interesting. Below par 3 this is 0, since three forks need three moves.
fn dullness_of(rating: Rating) -> u32 {
    if rating.par < 3 { 0 } else { 3 * rating.missing_forks() + rating.surplus_wins().div_ceil(8) }
}
