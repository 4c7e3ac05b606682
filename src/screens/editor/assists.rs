//! Changes that the solver makes for the author, each one step.

use bevy::prelude::*;
use marble_core::{Board, Control, Direction, Generator, Grid, Piece, Request, Solver, Tile};

use super::what_if::with_tile;
use super::{Editor, Sketch};
use crate::engine::searches::{Urgency, with_solver};
use crate::locale::{Explain, Words, say};
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for;

type Assist = fn(&Sketch, &mut Solver, &Control) -> Result<Grid, Words>;

const ASSISTS: [(Icon, fn() -> Words, Assist); 4] = [
    (Icon::Crosshair, || say!("assist-hardest-start"), hardest_start),
    (Icon::Eraser, || say!("assist-idle-walls"), without_idle_walls),
    (Icon::TrendingUp, || say!("assist-harder"), harder),
    (Icon::Dices, || say!("assist-generate"), generated),
];

pub(super) fn offer(mut commands: Commands) {
    let choices = ASSISTS.map(|(symbol, name, assist)| {
        Choice::new(symbol, name(), move |editor: Res<Editor>, mut commands: Commands| {
            let sketch = Sketch::clone(&editor.sketch);
            wait_for(
                &mut commands,
                say!("thinking"),
                move |control, _| {
                    with_solver(Urgency::Player, &control, |solver| {
                        assist(&sketch, solver, &control)
                    })
                },
                apply,
            );
        })
    });
    question::ask(&mut commands, say!("assists"), say!("assists-about"), choices);
}

fn apply(In(grid): In<Grid>, mut editor: ResMut<Editor>, mut notices: ResMut<Notices>) {
    match editor.sketch.grid == grid {
        true => notices.tell(say!("assist-no-change")),
        false => editor.edit(|sketch| sketch.grid = grid),
    }
}

fn gave_up(reason: marble_core::GaveUp) -> Words {
    say!("assist-gave-up", cause = reason.explain())
}

fn hardest_start(sketch: &Sketch, solver: &mut Solver, _: &Control) -> Result<Grid, Words> {
    let hardest = solver.hardest_start(sketch.level()?.board()).map_err(gave_up)?;
    Ok(hardest.ok_or(say!("assist-no-start"))?.grid().clone())
}

fn without_idle_walls(sketch: &Sketch, solver: &mut Solver, _: &Control) -> Result<Grid, Words> {
    let mut grid = sketch.grid.clone();
    solver
        .idle_walls(sketch.level()?.board())
        .map_err(gave_up)?
        .into_iter()
        .for_each(|cell| grid[cell] = Tile::Floor);
    Ok(grid)
}

/// The one wall, added or taken away, that raises par most within the move limit.
fn harder(sketch: &Sketch, solver: &mut Solver, _: &Control) -> Result<Grid, Words> {
    let grid = &sketch.grid;
    // What is too much for the board as it is would be so for each change.
    solver
        .route_within(sketch.level()?.board(), sketch.level()?.board().start(), u32::MAX)
        .map_err(gave_up)?;
    let toggled = grid
        .cells()
        .filter(|&cell| !grid.is_framed() || !grid.is_outermost(cell))
        .filter_map(|cell| match grid[cell] {
            Tile::Floor => with_tile(grid, cell, Tile::Wall),
            Tile::Wall
                if Direction::ALL.iter().any(|&way| grid.tile(cell.step(way)) != Tile::Wall) =>
            {
                with_tile(grid, cell, Tile::Floor)
            }
            _ => None,
        });
    // The board as it is comes last, so that it wins a tie.
    let candidates = toggled.chain([sketch.level()?.board().clone()]);
    let with_par = |board: Board| {
        Some((
            solver.solve(&board).par().filter(|&par| par <= sketch.move_limit.unwrap_or(par))?,
            board,
        ))
    };
    Ok(candidates
        .filter_map(with_par)
        .max_by_key(|(par, _)| *par)
        .map_or(grid.clone(), |(_, board)| board.grid().clone()))
}

/// A new board of the same size and, where it has them, the same pieces.
fn generated(sketch: &Sketch, _: &mut Solver, control: &Control) -> Result<Grid, Words> {
    let (rows, columns) = (sketch.grid.rows().max(5), sketch.grid.columns().max(5));
    let most = ((rows + columns) as u32 * 3 / 4).min(20).min(sketch.move_limit.unwrap_or(u32::MAX));
    let [reds, blues, holes] =
        [Tile::Red, Tile::Blue, Tile::Hole].map(|tile| sketch.grid.count(tile).clamp(1, 3));
    let pieces: Vec<Piece> =
        sketch.grid.cells().filter_map(|cell| sketch.grid[cell].piece()).collect();
    let request = Request::new(rows, columns, most.div_ceil(2)..=most)
        .with_pieces(reds, blues, holes)
        .needing(&pieces);
    let board = Generator::new(request, crate::engine::host::fresh_id())
        .and_then(|it| it.with_control(control.clone()).board());
    Ok(board.map_err(|error| error.explain())?.grid().clone())
}
