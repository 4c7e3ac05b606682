//! The questions of an author about the level that is being made.

use marble_core::{
    Answer, BlueRole, Board, Cell, Colour, Control, DeadEnd, Direction, GaveUp, Grid, IdeaVerdict,
    Level, MarbleEvent, PieceWork, Rating, Replay, Tile,
};
use serde::{Deserialize, Serialize};

use crate::Urgency::{Background, Player};
use crate::searches::{solve_many, with_least_memory, with_solver};
use crate::{Examine, JudgeIdea, Sink, WhatIf};

/// An author can step through so many shortest solutions.
const MOST_ROUTES: usize = 50;

/// What a level asks of its wins, whatever its board becomes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is as in a level")]
pub struct Terms {
    pub move_limit: Option<u32>,
    pub idea: Vec<MarbleEvent>,
}

impl Terms {
    /// `board` under these terms, unless a level cannot have them.
    pub fn level(&self, board: Board) -> Option<Level> {
        Level::new(board).with_move_limit(self.move_limit).ok()?.with_idea(&self.idea).ok()
    }
}

/// Each is None, or empty, where the solver gave up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is what the solver's method of that name gives")]
pub struct Findings {
    pub rating: Option<Rating>,
    pub shortest_solutions: Option<u64>,
    pub shortest_routes: Vec<Vec<Direction>>,
    pub blue_role: Option<BlueRole>,
    pub piece_work: Vec<PieceWork>,
    /// Why the level cannot be won. It is set only if there is no win.
    pub why_dead: Option<DeadEnd>,
    /// The cells that each colour can rest on. They are listed only if there is no win.
    pub resting_places: Vec<(Colour, Cell)>,
}

impl Examine {
    pub(crate) fn work(self, control: &Control, reply: Sink<Findings>) {
        let board = self.level.board();
        reply(with_solver(Background, control, |solver| match solver.rate(board) {
            Ok(None) => Findings {
                why_dead: solver.why_dead(&Replay::unplayed(self.level.clone())).ok().flatten(),
                resting_places: solver.resting_places(board).unwrap_or_default(),
                ..Findings::default()
            },
            rated => {
                let rating = rated.ok().flatten();
                let shortest_solutions = rating.and_then(|_| solver.shortest_solutions(board).ok());
                let has_others = shortest_solutions > Some(1);
                Findings {
                    rating,
                    shortest_solutions,
                    shortest_routes: has_others
                        .then(|| solver.shortest_routes(board, MOST_ROUTES).ok())
                        .flatten()
                        .unwrap_or_default(),
                    blue_role: solver.blue_role(board).ok().flatten(),
                    piece_work: solver.piece_work(&self.level).unwrap_or_default(),
                    ..Findings::default()
                }
            }
        }));
    }
}

impl JudgeIdea {
    pub(crate) fn work(self, control: &Control, reply: Sink<Option<IdeaVerdict>>) {
        reply(with_least_memory(Player, control, |solver| solver.judge_idea(&self.level)).ok());
    }
}

/// What one change would make of a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WouldBe {
    /// The solver's answer from the start of the changed board.
    pub answer: Answer,
    /// Whether it has an idea, and that is proved sound.
    pub is_sound: bool,
}

impl WhatIf {
    pub(crate) fn work(self, control: &Control, reply: Sink<(Cell, Option<WouldBe>)>) {
        let cells: Vec<Cell> = self.grid.cells().collect();
        let changed = |&cell: &Cell| with_tile(&self.grid, cell, self.brush);
        let is_sound = |cell: &Cell| {
            let level = changed(cell).and_then(|board| self.terms.level(board));
            level.is_some_and(|it| {
                with_least_memory(Background, control, |solver| solver.has_a_sound_idea(&it))
                    == Ok(true)
            })
        };
        let judge = |cell: &Cell, answer: Answer| WouldBe {
            is_sound: !self.terms.idea.is_empty() && answer.par().is_some() && is_sound(cell),
            answer,
        };
        let hand_over =
            |cell: &Cell, answer: Option<Answer>| reply((*cell, answer.map(|it| judge(cell, it))));
        for heavy in solve_many(&cells, changed, control, &hand_over) {
            hand_over(&heavy, Some(Answer::GaveUp(GaveUp::OutOfMemory)));
        }
    }
}

/// The board with `tile` at `cell`, if that is a change and can be played.
pub(crate) fn with_tile(grid: &Grid, cell: Cell, tile: Tile) -> Option<Board> {
    let mut changed = grid.clone();
    changed[cell] = tile;
    Board::new(changed).ok().filter(|_| grid[cell] != tile)
}
