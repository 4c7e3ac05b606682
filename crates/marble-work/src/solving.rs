//! The questions about boards and games as they are.

use marble_core::{
    Answer, Board, Control, DeadEnd, IdeaVerdict, Judgement, KeyEvent, Level, Mark, Plan,
};
use serde::{Deserialize, Serialize};

use crate::Urgency::{Background, Player};
use crate::searches::{solve, solve_many, with_solver};
use crate::{
    FindKeyEvent, FindPlan, Judge, LastWinnable, MarkMove, RateMany, Review, Sink, Solve,
    SolveInOrder, SolveMany, WhyDead,
};

impl Solve {
    /// A request to solve `board` from its start, for a player who is waiting.
    pub fn start_of(board: &Board) -> Self {
        Self { board: board.clone(), position: board.start().clone(), urgency: Player }
    }

    pub(crate) fn work(self, control: &Control, reply: Sink<Answer>) {
        reply(solve(self.urgency, control, &self.board, &self.position));
    }
}

/// What is known of one level of a pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// The solver's answer from the level's start.
    pub answer: Answer,
    /// None where there is no win, or the solver gave up.
    pub difficulty: Option<f32>,
    /// None where it has no idea, or the solver gave up.
    pub idea: Option<IdeaVerdict>,
}

impl SolveInOrder {
    pub(crate) fn work(self, control: &Control, reply: Sink<Vec<Figures>>) {
        let weigh = |level: &Level| {
            let board = level.board();
            let answer = solve(Player, control, board, board.start());
            let rating = answer
                .par()
                .and_then(|_| with_solver(Player, control, |it| it.rate(board)).ok()?);
            let has_an_idea = answer.par().is_some() && !level.idea().is_empty();
            let idea = has_an_idea
                .then(|| with_solver(Player, control, |it| it.judge_idea(level)).ok())
                .flatten();
            Figures { answer, difficulty: rating.map(|it| it.difficulty()), idea }
        };
        reply(self.levels.iter().map(weigh).collect());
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
        let Self { level, position, route, moves_left, told } = &self;
        reply(with_solver(Player, control, |it| {
            it.key_event_within(
                (level.board(), level.idea()),
                position,
                route,
                *moves_left,
                told.as_ref(),
            )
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
