//! The player's best on each level, and what the solver makes of the levels on the screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::{Answer, Level};

use super::findings::Findings;
use super::saving::Saved;
use super::stars::stars;
use crate::locale::say;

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
    /// None until the solver has answered.
    pub stars: Option<u8>,
    pub is_helped: bool,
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
        let is_helped = self.saved.progress().needed_help(level);
        Some(Score { moves, stars: self.stars_for(level, moves), is_helped })
    }

    /// How many of `levels` have been won, won at par, and won unaided.
    pub fn counts<'a>(&mut self, levels: impl IntoIterator<Item = &'a Level>) -> Vec<String> {
        let scores: Vec<Score> = levels.into_iter().filter_map(|level| self.of(level)).collect();
        let count = |counts: fn(&Score) -> bool| scores.iter().filter(|it| counts(it)).count();
        let counts = [
            say!("count-won", count = scores.len()),
            say!("count-at-par", count = count(|it| it.stars == Some(3))),
            say!("count-unaided", count = count(|it| !it.is_helped)),
        ];
        counts.into_iter().filter(|_| !scores.is_empty()).map(String::from).collect()
    }

    /// None until the solver has answered for every level that has been won.
    pub fn stars_in(&mut self, levels: &[Level]) -> Option<u32> {
        // All are asked for, also after the first that is not known.
        let scores: Vec<Score> = levels.iter().filter_map(|level| self.of(level)).collect();
        scores.iter().map(|score| score.stars.map(u32::from)).sum()
    }

    /// For a win of `level` in so many moves. None until the solver has answered.
    pub fn stars_for(&mut self, level: &Level, moves: u32) -> Option<u8> {
        Some(stars(moves, self.findings.answers.of(level.board())?.par()))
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
