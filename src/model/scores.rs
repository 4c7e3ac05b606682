//! The player's best on each level, and the pars that its stars depend on.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::{Board, Level};

use super::stars::stars;
use crate::engine::jobs::{Job, Jobs, solver};
use crate::engine::phase::Phase;
use crate::model::saving::Saved;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pars>().add_systems(Update, find_pars.in_set(Phase::Stage));
}

/// Par for the boards whose stars have been asked for, found off the frame.
#[derive(Resource, Default)]
struct Pars {
    known: HashMap<Board, Option<u32>>,
    wanted: Vec<Board>,
    job: Option<Job<Vec<(Board, Option<u32>)>>>,
}

fn find_pars(mut pars: ResMut<Pars>, jobs: Res<Jobs>) {
    if let Some(found) = pars.job.as_ref().and_then(Job::take) {
        pars.known.extend(found.into_iter().flatten());
        pars.job = None;
    }
    if pars.job.is_none() && !pars.wanted.is_empty() {
        let boards = std::mem::take(&mut pars.wanted);
        pars.job = Some(jobs.start(move |control| {
            let mut solver = solver(control);
            boards.iter().map(|board| (board.clone(), solver.solve(board).par())).collect()
        }));
    }
}

pub struct Score {
    pub moves: u32,
    pub stars: u8,
    pub with_ghosts: bool,
}

#[derive(SystemParam)]
pub struct Scores<'w> {
    saved: Res<'w, Saved>,
    pars: ResMut<'w, Pars>,
}

impl Scores<'_> {
    /// The player's best on `level`, if it has been won.
    pub fn of(&mut self, level: &Level) -> Option<Score> {
        let moves = self.saved.progress().best_moves(level)?.len() as u32;
        let with_ghosts = self.saved.progress().is_won_only_with_ghosts(level);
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
        self.pars.known.get(level.board()).copied().unwrap_or_else(|| {
            self.pars.known.insert(level.board().clone(), None);
            self.pars.wanted.push(level.board().clone());
            None
        })
    }
}
