//! Boards for an author to choose from.

use marble_core::{
    Board, Cell, Control, Direction, GaveUp, GenerateError, Generator, Grid, MarbleEvent, Piece,
    PieceRole, Request, Solver, Tile,
};
use serde::{Deserialize, Serialize};

use crate::examining::with_tile;
use crate::searches::with_solver;
use crate::{Sink, Suggest, Urgency};

/// Rating is the slow part, so only so many changes of a board get one.
const MOST_RATED: usize = 48;
/// Pairs of walls are tried only where no single change will do, and only so many.
const MOST_PAIRS: usize = 5_000;
const MOST_GENERATED: u64 = 60;

/// What kind of boards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BoardsWanted {
    /// One change away, with a greater par and difficulty. What is needed stays needed.
    Harder,
    /// Like `Harder`, but with a lower difficulty and no greater par.
    Easier,
    /// One or two changes away, with an idea that cannot be skipped.
    Sound,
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
    pub idea: Vec<MarbleEvent>,
}

/// How hard.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// Exactly this par.
    Par(u32),
    /// As near to this difficulty as can be found.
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
            BoardsWanted::Sound => self.close_the_ways_round(solver, &offer),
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
        let (grid, most) = (&self.grid, self.terms.move_limit.unwrap_or(u32::MAX));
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
            let made = Generator::new(request.with_idea(&order.idea), seed)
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

    /// Offers boards on which the idea cannot be skipped: those with one change first, then by
    /// nearness to par.
    fn close_the_ways_round(
        &self,
        solver: &mut Solver,
        offer: Sink<Candidate>,
    ) -> Result<(), GaveUp> {
        let Some(level) = Board::new(self.grid.clone()).ok().and_then(|it| self.terms.level(it))
        else {
            return Ok(());
        };
        let par = solver.solve(level.board()).par().unwrap_or(0);

        for is_first_round in [true, false] {
            let mut found = Vec::new();
            let boards: Box<dyn Iterator<Item = Board>> = match is_first_round {
                true => Box::new(neighbours(&self.grid)),
                false => Box::new(with_two_walls_changed(&self.grid).take(MOST_PAIRS)),
            };
            for board in boards {
                if found.len() < MOST_RATED && solver.is_idea_sound(&level, &board)? {
                    found.extend(Candidate::rated(board, solver)?);
                }
            }
            let changes = |it: &Candidate| {
                self.grid.cells().filter(|&cell| self.grid[cell] != it.board.grid()[cell]).count()
            };
            found.sort_by_key(|it| (changes(it), it.par.abs_diff(par)));
            if !found.is_empty() {
                found.into_iter().take(Candidate::MOST).for_each(offer);
                break;
            }
        }
        Ok(())
    }

    fn vary(&self, solver: &mut Solver, offer: Sink<Candidate>) -> Result<(), GaveUp> {
        let Ok(board) = Board::new(self.grid.clone()) else { return Ok(()) };
        let Some(now) = Candidate::rated(board, solver)? else { return Ok(()) };
        let Some(level) = self.terms.level(now.board.clone()) else { return Ok(()) };
        let has_an_idea = solver.has_a_sound_idea(&level)?;
        let (is_harder, roles) =
            (self.wanted == BoardsWanted::Harder, solver.piece_roles(&now.board)?);
        let pars = if is_harder {
            now.par + 1..=self.terms.move_limit.unwrap_or(u32::MAX)
        } else {
            1..=now.par
        };
        // If the solver gives up on a board the search ends, but what has been found is still offered.
        let mut changed = Vec::new();
        _ = neighbours(&self.grid).try_for_each(|board| {
            let par =
                solver.route_within(&board, board.start(), *pars.end())?.map(|it| it.len() as u32);
            if par.is_some_and(|it| pars.contains(&it))
                && keeps_its_needs(&board, &roles, solver)?
                && (!has_an_idea || solver.is_idea_sound(&level, &board)?)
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

/// Each cell that can get a wall or lose one, with what it then holds.
fn wall_changes(grid: &Grid) -> Vec<(Cell, Tile)> {
    let is_exposed =
        |cell: Cell| Direction::ALL.iter().any(|&way| grid.tile(cell.step(way)) != Tile::Wall);
    let inside = grid.cells().filter(|&cell| !grid.is_framed() || !grid.is_outermost(cell));
    let change = |cell: Cell| match grid[cell] {
        Tile::Floor => Some((cell, Tile::Wall)),
        Tile::Wall if is_exposed(cell) => Some((cell, Tile::Floor)),
        _ => None,
    };
    inside.filter_map(change).collect()
}

fn with_two_walls_changed(grid: &Grid) -> impl Iterator<Item = Board> {
    let changes = wall_changes(grid);
    let pairs = (0..changes.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
    pairs.filter_map(move |pair| {
        let mut changed = grid.clone();
        pair.map(|it| changes[it]).into_iter().for_each(|(cell, tile)| changed[cell] = tile);
        Board::new(changed).ok()
    })
}

/// The boards with one wall more or less and, if it is small, with one marble or hole elsewhere.
fn neighbours(grid: &Grid) -> impl Iterator<Item = Board> {
    let toggled =
        wall_changes(grid).into_iter().filter_map(|(cell, tile)| with_tile(grid, cell, tile));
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
