//! Boards for an author to choose from.

use marble_core::{
    Board, Control, Direction, GaveUp, GenerateError, Generator, Grid, Piece, PieceRole, Request,
    Solver, Tile,
};
use serde::{Deserialize, Serialize};

use crate::searches::with_solver;
use crate::solving::with_tile;
use crate::{Sink, Suggest, Urgency};

/// Rating is the slow part, so only so many changes of a board get one.
const MOST_RATED: usize = 48;
const MOST_GENERATED: u64 = 60;

/// What kind of boards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BoardsWanted {
    /// One change away, with a greater par and difficulty. What is needed stays needed.
    Harder,
    /// Likewise, with a lesser difficulty and no greater par.
    Easier,
    /// Generated, at the same size.
    New(NewBoards),
}

/// What generated boards must have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct NewBoards {
    pub aim: Aim,
    pub reds: usize,
    pub blues: usize,
    pub pieces: Vec<Piece>,
    pub keeps_what_is_drawn: bool,
}

/// How hard.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// Exactly.
    Par(u32),
    /// As nearly as can be found.
    Difficulty(u32),
}

/// One board on offer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Candidate {
    pub board: Board,
    pub par: u32,
    pub difficulty: f32,
}

impl Candidate {
    /// How many are offered.
    pub const MOST: usize = 6;

    fn rated(board: Board, solver: &mut Solver) -> Result<Option<Self>, GaveUp> {
        Ok(solver.rate(&board)?.map(|it| Self { board, par: it.par, difficulty: it.difficulty() }))
    }
}

impl Suggest {
    pub(crate) fn work(self, control: &Control, reply: Sink<Option<Candidate>>) {
        let offer = |candidate| reply(Some(candidate));
        _ = with_solver(Urgency::Player, control, |solver| match &self.wanted {
            BoardsWanted::New(order) => self.generate(order, solver, control, &offer),
            BoardsWanted::Harder | BoardsWanted::Easier => self.vary(solver, &offer),
        });
        reply(None);
    }

    fn generate(
        &self,
        order: &NewBoards,
        solver: &mut Solver,
        control: &Control,
        offer: Sink<Candidate>,
    ) -> Result<(), GaveUp> {
        let (grid, most) = (&self.grid, self.move_limit.unwrap_or(u32::MAX));
        let mut par = match order.aim {
            Aim::Par(par) => par,
            Aim::Difficulty(aim) => aim.max((aim * aim).div_ceil(5)).min(most),
        };
        let (mut offered, mut missed, mut misses) = (Vec::new(), Vec::new(), 0.0);
        for seed in (0..MOST_GENERATED).map(|it| self.seed.wrapping_add(it)) {
            let mut request = Request::new(grid.rows().max(5), grid.columns().max(5), par..=par)
                .with_counts(order.reds, order.blues, grid.count(Tile::Hole).clamp(1, 3))
                .needing(&order.pieces);
            if order.keeps_what_is_drawn {
                request = request.around(grid);
            }
            let made = Generator::new(request, seed)
                .and_then(|it| it.with_control(control.clone()).board());
            let board = match (made, order.aim) {
                (Ok(board), _) => board,
                (Err(GenerateError::NotFound), Aim::Difficulty(_)) if par > 2 && misses < 8.0 => {
                    (par, misses) = (par * 2 / 3, misses + 4.0);
                    continue;
                }
                (Err(_), _) => break,
            };
            let Ok(rated) = Candidate::rated(board, solver) else { break };
            let Some(candidate) = rated else { continue };
            let off = match order.aim {
                Aim::Par(_) => 0.0,
                Aim::Difficulty(aim) => candidate.difficulty - aim as f32,
            };
            // Par is steered towards the aim, which widens as it is missed.
            if off.abs() > 0.5 + 0.05 * misses {
                (par, misses) =
                    (par.saturating_add_signed(-off.signum() as i32).clamp(1, most), misses + 1.0);
                missed.push((off.abs(), candidate));
            } else if !offered.contains(candidate.board.grid()) {
                offered.push(candidate.board.grid().clone());
                offer(candidate);
            }
            if offered.len() == Candidate::MOST {
                break;
            }
        }
        // Each is shown with its difficulty, so the nearest are better than none.
        missed.sort_by(|one, other| one.0.total_cmp(&other.0));
        missed.into_iter().take(Candidate::MOST - offered.len()).for_each(|it| offer(it.1));
        Ok(())
    }

    fn vary(&self, solver: &mut Solver, offer: Sink<Candidate>) -> Result<(), GaveUp> {
        let Ok(board) = Board::new(self.grid.clone()) else { return Ok(()) };
        let Some(now) = Candidate::rated(board, solver)? else { return Ok(()) };
        let (is_harder, roles) =
            (self.wanted == BoardsWanted::Harder, solver.piece_roles(&now.board)?);
        let pars =
            if is_harder { now.par + 1..=self.move_limit.unwrap_or(u32::MAX) } else { 1..=now.par };
        // A board that is too much ends the looking, but what has been found is still offered.
        let mut changed = Vec::new();
        _ = neighbours(&self.grid).try_for_each(|board| {
            let par =
                solver.route_within(&board, board.start(), *pars.end())?.map(|it| it.len() as u32);
            if par.is_some_and(|it| pars.contains(&it)) && keeps_its_needs(&board, &roles, solver)?
            {
                changed.push((par, board));
            }
            Ok::<(), GaveUp>(())
        });
        changed.sort_by_key(|(par, _)| *par);
        let ratings = evenly(changed, MOST_RATED)
            .map_while(|(_, board)| Candidate::rated(board, solver).ok());
        let mut rated: Vec<Candidate> = ratings.flatten().collect();
        rated.retain(|it| {
            if is_harder { it.difficulty > now.difficulty } else { it.difficulty < now.difficulty }
        });
        rated.sort_by(|one, other| {
            (one.difficulty - now.difficulty)
                .abs()
                .total_cmp(&(other.difficulty - now.difficulty).abs())
        });
        evenly(rated, Candidate::MOST).for_each(offer);
        Ok(())
    }
}

/// At most `count` of `items`, from the first to the last.
fn evenly<T>(items: Vec<T>, count: usize) -> impl Iterator<Item = T> {
    let last = items.len().saturating_sub(1);
    let is_taken = move |index: usize| (0..count).any(|step| step * last / (count - 1) == index);
    items.into_iter().enumerate().filter(move |(index, _)| is_taken(*index)).map(|(_, item)| item)
}

fn keeps_its_needs(
    board: &Board,
    before: &[(Piece, PieceRole)],
    solver: &mut Solver,
) -> Result<bool, GaveUp> {
    let is_kept = |(&(_, was), (_, is)): (&(Piece, PieceRole), (Piece, PieceRole))| match was {
        PieceRole::Needed => is == was,
        PieceRole::Replaceable => matches!(is, PieceRole::Needed | PieceRole::Replaceable),
        PieceRole::ChangesPar => is != PieceRole::Spare,
        PieceRole::Spare => true,
    };
    Ok(before.is_empty() || before.iter().zip(solver.piece_roles(board)?).all(is_kept))
}

/// The boards with one wall more or less and, if it is small, with one marble or hole elsewhere.
fn neighbours(grid: &Grid) -> impl Iterator<Item = Board> {
    let is_exposed = |cell: marble_core::Cell| {
        Direction::ALL.iter().any(|&way| grid.tile(cell.step(way)) != Tile::Wall)
    };
    let inside = grid.cells().filter(|&cell| !grid.is_framed() || !grid.is_outermost(cell));
    let toggled = inside.filter_map(move |cell| match grid[cell] {
        Tile::Floor => with_tile(grid, cell, Tile::Wall),
        Tile::Wall if is_exposed(cell) => with_tile(grid, cell, Tile::Floor),
        _ => None,
    });
    let is_small = grid.rows() * grid.columns() <= 144;
    let loose = grid.cells().filter(move |&cell| {
        is_small && (grid[cell].marble().is_some() || grid[cell] == Tile::Hole)
    });
    let moved = loose.flat_map(move |from| {
        let mut without = grid.clone();
        without[from] = Tile::Floor;
        grid.cells_with(Tile::Floor).filter_map(move |to| with_tile(&without, to, grid[from]))
    });
    toggled.chain(moved)
}
