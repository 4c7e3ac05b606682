//! The player's best on each level, and what the solver makes of the levels on the screen.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::{Answer, Board, Level, Solver};

use super::stars::stars;
use crate::engine::jobs::{Job, Jobs, solver};
use crate::engine::phase::Phase;
use crate::model::saving::Saved;

pub fn plugin(app: &mut App) {
    app.init_resource::<Findings>().add_systems(Update, find.in_set(Phase::Stage));
}

#[derive(Resource, Default)]
struct Findings {
    answers: Found<Answer>,
    difficulties: Found<Option<f32>>,
}

/// One figure for each board that it has been asked for, found off the frame.
struct Found<T> {
    known: HashMap<Board, Option<T>>,
    wanted: Vec<Board>,
    job: Option<Job<Vec<(Board, Option<T>)>>>,
}

impl<T> Default for Found<T> {
    fn default() -> Self {
        Self { known: HashMap::new(), wanted: Vec::new(), job: None }
    }
}

impl<T: Send + 'static> Found<T> {
    /// None until it has been found.
    fn of(&mut self, board: &Board) -> Option<&T> {
        if !self.known.contains_key(board) {
            self.known.insert(board.clone(), None);
            self.wanted.push(board.clone());
        }
        self.known.get(board)?.as_ref()
    }

    fn work(&mut self, jobs: &Jobs, find: fn(&mut Solver, &Board) -> T) {
        if let Some(found) = self.job.as_ref().and_then(Job::take) {
            self.known.extend(found.into_iter().flatten());
            self.job = None;
        }
        if self.job.is_none() && !self.wanted.is_empty() {
            let boards = std::mem::take(&mut self.wanted);
            self.job = Some(jobs.start(move |control| {
                let mut solver = solver(control);
                boards.iter().map(|board| (board.clone(), Some(find(&mut solver, board)))).collect()
            }));
        }
    }
}

fn find(mut findings: ResMut<Findings>, jobs: Res<Jobs>) {
    findings.answers.work(&jobs, |solver, board| solver.solve(board));
    findings.difficulties.work(&jobs, |solver, board| Some(solver.rate(board).ok()??.difficulty()));
}

/// How hard a level is. A figure is None where the solver gave up, or is still at work.
#[derive(Clone, Copy)]
pub struct Weight {
    pub par: Option<u32>,
    pub difficulty: Option<f32>,
    /// It cannot be won, or not within its limit.
    pub is_hopeless: bool,
}

pub struct Score {
    pub moves: u32,
    pub stars: u8,
    pub with_ghosts: bool,
}

#[derive(SystemParam)]
pub struct Scores<'w> {
    saved: Res<'w, Saved>,
    findings: ResMut<'w, Findings>,
}

impl Scores<'_> {
    /// The player's best on `level`, if it has been won.
    pub fn of(&mut self, level: &Level) -> Option<Score> {
        let moves = self.saved.progress().shortest_win(level)?.len() as u32;
        let with_ghosts = self.saved.progress().needed_ghosts(level);
        Some(Score { moves, stars: self.stars_for(level, moves), with_ghosts })
    }

    pub fn stars_in(&mut self, levels: &[Level]) -> u32 {
        levels.iter().filter_map(|level| self.of(level)).map(|score| u32::from(score.stars)).sum()
    }

    /// For a win of `level` in so many moves.
    pub fn stars_for(&mut self, level: &Level, moves: u32) -> u8 {
        stars(moves, self.par(level))
    }

    /// None until it has been found.
    pub fn par(&mut self, level: &Level) -> Option<u32> {
        self.findings.answers.of(level.board())?.par()
    }

    /// None until the solver has answered.
    pub fn weight(&mut self, level: &Level) -> Option<Weight> {
        let answer = self.findings.answers.of(level.board())?;
        let par = answer.par();
        let is_hopeless = *answer == Answer::Unsolvable
            || par.zip(level.move_limit()).is_some_and(|(par, limit)| par > limit);
        let difficulty = par.and_then(|_| *self.findings.difficulties.of(level.board())?);
        Some(Weight { par, difficulty, is_hopeless })
    }
}
