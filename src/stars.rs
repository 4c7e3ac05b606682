//! How good a win is.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::{Board, Level};

use crate::interface::Element;
use crate::jobs::{Job, Jobs, solver};
use crate::phase::Phase;
use crate::saving::Saved;
use crate::theme::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pars>().add_systems(Update, find_pars.in_set(Phase::Stage));
}

/// The most moves that earn two stars.
pub fn near_par(par: u32) -> u32 {
    par + (par / 4).max(2)
}

/// One star where par is not known.
pub fn stars(moves: u32, par: Option<u32>) -> u8 {
    match par {
        Some(par) if moves <= par => 3,
        Some(par) if moves <= near_par(par) => 2,
        _ => 1,
    }
}

pub fn star_row(stars: u8, size: f32) -> Element {
    row(2.0).children((0..3).map(|place| star(size, place < stars)))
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
        pars.known.extend(found);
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

    /// For a win of `level` in so many moves.
    pub fn stars_for(&mut self, level: &Level, moves: u32) -> u8 {
        let par = self.pars.known.get(level.board()).copied().unwrap_or_else(|| {
            self.pars.known.insert(level.board().clone(), None);
            self.pars.wanted.push(level.board().clone());
            None
        });
        stars(moves, par)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn two_stars_reach_two_moves_or_a_quarter_past_par() {
        assert_eq!([4, 5, 6, 7].map(|moves| super::stars(moves, Some(4))), [3, 2, 2, 1]);
        assert_eq!([22, 27, 28].map(|moves| super::stars(moves, Some(22))), [3, 2, 1]);
    }
}
