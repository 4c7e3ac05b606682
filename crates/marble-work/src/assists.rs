//! Changes that the solver makes for an author.

use marble_core::{Control, GaveUp, Grid, Level, Solver, Tile};
use serde::{Deserialize, Serialize};

use crate::searches::with_solver;
use crate::{Assist, Sink, Urgency};

/// Which change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AssistKind {
    /// The marbles go where par is greatest.
    HardestStart,
    /// The walls that do nothing go.
    WithoutIdleWalls,
}

/// Why there is no change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum AssistError {
    NoWinnableStart,
    GaveUp(GaveUp),
}

impl Assist {
    pub(crate) fn work(self, control: &Control, reply: Sink<Result<Grid, AssistError>>) {
        let changed = with_solver(Urgency::Player, control, |solver| match self.kind {
            AssistKind::HardestStart => {
                solver.hardest_start_of(&self.level).map(|it| it.map(Grid::from))
            }
            AssistKind::WithoutIdleWalls => without_idle_walls(&self.level, solver).map(Some),
        });
        reply(
            changed
                .map_err(AssistError::GaveUp)
                .and_then(|it| it.ok_or(AssistError::NoWinnableStart)),
        );
    }
}

fn without_idle_walls(level: &Level, solver: &mut Solver) -> Result<Grid, GaveUp> {
    let mut grid = level.board().grid().clone();
    solver.idle_walls_of(level)?.into_iter().for_each(|cell| grid[cell] = Tile::Floor);
    Ok(grid)
}
