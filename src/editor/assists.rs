//! Changes that the solver makes for the author, each one step.

use bevy::prelude::*;
use marble_core::{Board, Control, Direction, Generator, Grid, Request, Tile};

use super::sketch::with_tile;
use super::{Editor, Sketch};
use crate::jobs::solver;
use crate::notices::Notices;
use crate::question::{self, Choice};
use crate::theme::Icon;
use crate::waiting::wait_for;

type Assist = fn(&Sketch, Control) -> Result<Grid, String>;

const ASSISTS: [(Icon, &str, Assist); 4] = [
    (Icon::Crosshair, "Move to the hardest start", hardest_start),
    (Icon::Eraser, "Remove idle walls", without_idle_walls),
    (Icon::TrendingUp, "Make it harder", harder),
    (Icon::Dices, "Generate a start", generated),
];

pub(super) fn offer(world: &mut World) {
    let choices = ASSISTS
        .map(|(symbol, name, assist)| Choice::new(symbol, name, move |world| run(world, assist)));
    question::ask(world, "Assists", "Each is one step that can be undone.", choices);
}

fn run(world: &mut World, assist: Assist) {
    let sketch = world.resource::<Editor>().sketch.clone();
    wait_for(
        world,
        "Thinking…",
        move |control, _| assist(&sketch, control),
        |world, grid| match world.resource::<Editor>().sketch.grid == grid {
            true => world.resource_mut::<Notices>().tell("That finds nothing to change."),
            false => world.resource_mut::<Editor>().edit(|sketch| sketch.grid = grid),
        },
    );
}

fn gave_up(reason: marble_core::GaveUp) -> String {
    format!("There are too many positions to try: {reason}.")
}

fn hardest_start(sketch: &Sketch, control: Control) -> Result<Grid, String> {
    let hardest = solver(control).hardest_start(sketch.level()?.board()).map_err(gave_up)?;
    Ok(hardest.ok_or("No start on this layout can be won.")?.grid().clone())
}

fn without_idle_walls(sketch: &Sketch, control: Control) -> Result<Grid, String> {
    let mut grid = sketch.grid.clone();
    solver(control)
        .idle_walls(sketch.level()?.board())
        .map_err(gave_up)?
        .into_iter()
        .for_each(|cell| grid[cell] = Tile::Floor);
    Ok(grid)
}

/// The one wall, added or taken away, that raises par most within the move limit.
fn harder(sketch: &Sketch, control: Control) -> Result<Grid, String> {
    let (grid, mut solver) = (&sketch.grid, solver(control));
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
fn generated(sketch: &Sketch, control: Control) -> Result<Grid, String> {
    let (rows, columns) = (sketch.grid.rows().max(5), sketch.grid.columns().max(5));
    let most = ((rows + columns) as u32 * 3 / 4).min(20).min(sketch.move_limit.unwrap_or(u32::MAX));
    let [reds, blues, holes] =
        [Tile::Red, Tile::Blue, Tile::Hole].map(|tile| sketch.grid.count(tile).clamp(1, 3));
    let request =
        Request::new(rows, columns, most.div_ceil(2)..=most).with_pieces(reds, blues, holes);
    let board = Generator::new(request, crate::host::microseconds_now())
        .and_then(|it| it.with_control(control).board());
    Ok(board.map_err(|error| error.to_string())?.grid().clone())
}
