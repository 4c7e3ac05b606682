//! The questions about boards and games as they are.

use marble_core::{
    Answer, BlueRole, Board, Cell, Control, DeadEnd, GaveUp, Grid, Judgement, KeyEvent, Mark,
    Piece, PieceRole, Plan, Rating, Tile,
};
use serde::{Deserialize, Serialize};

use crate::Urgency::{Background, Player};
use crate::searches::{solve, solve_many, with_solver};
use crate::{
    Examine, FindKeyEvent, FindPlan, Judge, LastWinnable, MarkMove, RateMany, Review, Sink, Solve,
    SolveInOrder, SolveMany, WhatIf, WhyDead,
};

impl Solve {
    /// For a player who waits.
    pub fn start_of(board: &Board) -> Self {
        Self { board: board.clone(), position: board.start().clone(), urgency: Player }
    }

    pub(crate) fn work(self, control: &Control, reply: Sink<Answer>) {
        reply(solve(self.urgency, control, &self.board, &self.position));
    }
}

impl SolveInOrder {
    pub(crate) fn work(self, control: &Control, reply: Sink<Vec<(Answer, Option<f32>)>>) {
        let weigh = |board: &Board| {
            let answer = solve(Player, control, board, board.start());
            let rating = answer
                .par()
                .and_then(|_| with_solver(Player, control, |it| it.rate(board)).ok()?);
            (answer, rating.map(|it| it.difficulty()))
        };
        reply(self.boards.iter().map(weigh).collect());
    }
}

impl Judge {
    pub(crate) fn work(self, control: &Control, reply: Sink<Option<Judgement>>) {
        for attempt in &self.attempts {
            reply(with_solver(Background, control, |solver| solver.judge(attempt)).ok());
        }
    }
}

impl SolveMany {
    pub(crate) fn work(self, control: &Control, reply: Sink<(Board, Answer)>) {
        let solved = |board: &Board, answer: Option<Answer>| {
            answer.into_iter().for_each(|it| reply((board.clone(), it)))
        };
        for heavy in solve_many(&self.boards, |board| Some(board.clone()), control, &solved) {
            solved(&heavy, Some(solve(Background, control, &heavy, heavy.start())));
        }
    }
}

impl RateMany {
    pub(crate) fn work(mut self, control: &Control, reply: Sink<(Board, Option<f32>)>) {
        self.boards.sort_by_key(|board| board.start().marbles().len());
        for board in self.boards {
            let rating = with_solver(Background, control, |solver| solver.rate(&board));
            reply((board, rating.ok().flatten().map(|it| it.difficulty())));
        }
    }
}

impl LastWinnable {
    pub(crate) fn work(self, control: &Control, reply: Sink<Option<u32>>) {
        let mut session = self.game.session();
        session.seek(usize::MAX);
        reply(with_solver(Player, control, |it| it.last_winnable(&session)).ok().flatten());
    }
}

impl FindKeyEvent {
    pub(crate) fn work(self, control: &Control, reply: Sink<Option<KeyEvent>>) {
        let Self { board, position, route, moves_left, told } = &self;
        reply(with_solver(Player, control, |it| {
            it.key_event_within(board, position, route, *moves_left, told.as_ref())
        }));
    }
}

impl FindPlan {
    pub(crate) fn work(self, control: &Control, reply: Sink<Option<Plan>>) {
        reply(with_solver(Player, control, |it| it.plan(&self.game)).ok().flatten());
    }
}

impl MarkMove {
    pub(crate) fn work(self, control: &Control, reply: Sink<Mark>) {
        let Self { board, position, moves_left, direction } = &self;
        reply(with_solver(Player, control, |it| it.mark(board, position, *moves_left, *direction)));
    }
}

impl WhyDead {
    pub(crate) fn work(self, control: &Control, reply: Sink<Option<DeadEnd>>) {
        reply(with_solver(Player, control, |it| it.why_dead(&self.game)).ok().flatten());
    }
}

impl Review {
    pub(crate) fn work(self, control: &Control, reply: Sink<Mark>) {
        let goes_on =
            |mark: &Mark| !control.is_cancelled() && (self.insists || *mark != Mark::Unknown);
        with_solver(Background, control, |solver| {
            let marks = solver
                .review(&self.replay)
                .take_while(goes_on)
                .chain(std::iter::repeat(Mark::Unknown));
            marks.take(self.replay.moves().len()).for_each(reply);
        });
    }
}

/// Each is None, or empty, where the solver gave up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is what the solver's method of that name gives")]
pub struct Findings {
    pub rating: Option<Rating>,
    pub shortest_solutions: Option<u64>,
    pub blue_role: Option<BlueRole>,
    pub piece_roles: Vec<(Piece, PieceRole)>,
}

impl Examine {
    pub(crate) fn work(self, control: &Control, reply: Sink<Findings>) {
        reply(with_solver(Background, control, |solver| {
            let rating = solver.rate(&self.board).ok().flatten();
            Findings {
                rating,
                blue_role: solver.blue_role(&self.board).ok().flatten(),
                piece_roles: solver.piece_roles(&self.board).unwrap_or_default(),
                shortest_solutions: rating
                    .and_then(|_| solver.shortest_solutions(&self.board).ok()),
            }
        }));
    }
}

impl WhatIf {
    pub(crate) fn work(self, control: &Control, reply: Sink<(Cell, Option<Answer>)>) {
        let cells: Vec<Cell> = self.grid.cells().collect();
        let changed = |&cell: &Cell| with_tile(&self.grid, cell, self.brush);
        for heavy in solve_many(&cells, changed, control, &|&cell, answer| reply((cell, answer))) {
            reply((heavy, Some(Answer::GaveUp(GaveUp::OutOfMemory))));
        }
    }
}

/// The board with `tile` at `cell`, if that is a change and can be played.
pub(crate) fn with_tile(grid: &Grid, cell: Cell, tile: Tile) -> Option<Board> {
    let mut changed = grid.clone();
    changed[cell] = tile;
    Board::new(changed).ok().filter(|_| grid[cell] != tile)
}
