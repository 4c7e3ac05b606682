//! Changes that the solver makes for an author.

use marble_core::{
    Board, Control, Direction, GaveUp, GenerateError, Generator, Grid, Piece, Request, Solver, Tile,
};
use serde::{Deserialize, Serialize};

use crate::searches::with_solver;
use crate::solving::with_tile;
use crate::{Assist, Sink, Urgency};

/// Which change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AssistKind {
    /// The marbles go where par is greatest.
    HardestStart,
    /// The walls that do nothing go.
    WithoutIdleWalls,
    /// The one wall is added or taken away that raises par most within the move limit.
    Harder,
    /// A new board of the same size and, where it has them, the same pieces.
    Generated,
}

/// Why there is no change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum AssistError {
    NoWinnableStart,
    GaveUp(GaveUp),
    NotGenerated(GenerateError),
}

impl Assist {
    pub(crate) fn work(self, control: &Control, reply: Sink<Result<Grid, AssistError>>) {
        reply(with_solver(Urgency::Player, control, |solver| {
            let changed = match (self.kind, Board::new(self.grid.clone())) {
                (AssistKind::Generated, _) => {
                    return self.generated(control).map_err(AssistError::NotGenerated);
                }
                (_, Err(_)) => Ok(None),
                (AssistKind::HardestStart, Ok(board)) => {
                    solver.hardest_start(&board).map(|it| it.map(Grid::from))
                }
                (AssistKind::WithoutIdleWalls, Ok(board)) => {
                    without_idle_walls(&board, solver).map(Some)
                }
                (AssistKind::Harder, Ok(board)) => self.harder(board, solver).map(Some),
            };
            changed.map_err(AssistError::GaveUp)?.ok_or(AssistError::NoWinnableStart)
        }));
    }

    fn harder(&self, board: Board, solver: &mut Solver) -> Result<Grid, GaveUp> {
        let grid = &self.grid;
        // What is too much for the board as it is would be so for each change.
        solver.route_within(&board, board.start(), u32::MAX)?;
        let is_exposed = |cell: marble_core::Cell| {
            Direction::ALL.iter().any(|&way| grid.tile(cell.step(way)) != Tile::Wall)
        };
        let inside = grid.cells().filter(|&cell| !grid.is_framed() || !grid.is_outermost(cell));
        let toggled = inside.filter_map(|cell| match grid[cell] {
            Tile::Floor => with_tile(grid, cell, Tile::Wall),
            Tile::Wall if is_exposed(cell) => with_tile(grid, cell, Tile::Floor),
            _ => None,
        });
        let with_par = |board: Board| {
            let par = solver.solve(&board).par()?;
            (par <= self.move_limit.unwrap_or(par)).then_some((par, board))
        };
        // The board as it is comes last, so that it wins a tie.
        let hardest = toggled.chain([board]).filter_map(with_par).max_by_key(|(par, _)| *par);
        Ok(hardest.map_or(grid.clone(), |(_, board)| board.into()))
    }

    fn generated(&self, control: &Control) -> Result<Grid, GenerateError> {
        let grid = &self.grid;
        let (rows, columns) = (grid.rows().max(5), grid.columns().max(5));
        let most =
            ((rows + columns) as u32 * 3 / 4).min(20).min(self.move_limit.unwrap_or(u32::MAX));
        let [reds, blues, holes] =
            [Tile::Red, Tile::Blue, Tile::Hole].map(|tile| grid.count(tile).clamp(1, 3));
        let pieces: Vec<Piece> = grid.cells().filter_map(|cell| grid[cell].piece()).collect();
        let request = Request::new(rows, columns, most.div_ceil(2)..=most)
            .with_counts(reds, blues, holes)
            .needing(&pieces);
        Ok(Generator::new(request, self.seed)?.with_control(control.clone()).board()?.into())
    }
}

fn without_idle_walls(board: &Board, solver: &mut Solver) -> Result<Grid, GaveUp> {
    let mut grid = board.grid().clone();
    solver.idle_walls(board)?.into_iter().for_each(|cell| grid[cell] = Tile::Floor);
    Ok(grid)
}
