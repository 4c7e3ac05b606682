//! The player's best on each level, and what the solver makes of the levels on the screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::{Answer, Level};

use super::findings::KnownFigures;
use super::saving::Saved;
use super::stars::{Stars, Tally};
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
    /// The moves of the shortest win, which the stars are for.
    pub moves: u32,
    pub stars: Stars,
    /// The moves of the shortest win without help.
    pub unaided_moves: Option<u32>,
}

impl Score {
    /// Whether the shortest win was helped.
    pub fn is_helped(&self) -> bool {
        self.unaided_moves != Some(self.moves)
    }
}

#[derive(SystemParam)]
pub struct Scores<'w> {
    saved: Res<'w, Saved>,
    findings: ResMut<'w, KnownFigures>,
}

impl Scores<'_> {
    /// The player's best on `level`, if it has been won.
    pub fn of(&mut self, level: &Level) -> Option<Score> {
        let moves = self.saved.progress().shortest_win(level)?.len() as u32;
        let unaided_moves =
            self.saved.progress().shortest_unaided_win(level).map(|it| it.len() as u32);
        Some(Score { moves, stars: self.stars_for(level, moves), unaided_moves })
    }

    /// How many of `levels` have been won, won at par, and won unaided.
    pub fn counts<'a>(&mut self, levels: impl IntoIterator<Item = &'a Level>) -> Vec<String> {
        let scores: Vec<Score> = levels.into_iter().filter_map(|level| self.of(level)).collect();
        let count = |counts: fn(&Score) -> bool| scores.iter().filter(|it| counts(it)).count();
        let counts = [
            say!("count-won", count = scores.len()),
            say!("count-at-par", count = count(|it| it.stars == Stars::Earned(3))),
            say!("count-unaided", count = count(|it| it.unaided_moves.is_some())),
        ];
        counts.into_iter().filter(|_| !scores.is_empty()).map(String::from).collect()
    }

    pub fn tally<'a>(&mut self, levels: impl IntoIterator<Item = &'a Level>) -> Tally {
        let mut tally = Tally { earned: Some(0), most: 0 };
        for level in levels {
            match self.of(level).map_or(Stars::Earned(0), |score| score.stars) {
                Stars::Unrated => continue,
                Stars::Pending => tally.earned = None,
                Stars::Earned(stars) => tally.earned = tally.earned.map(|it| it + u32::from(stars)),
            }
            tally.most += 3;
        }
        tally
    }

    /// The stars for a win of `level` in `moves` moves.
    pub fn stars_for(&mut self, level: &Level, moves: u32) -> Stars {
        let answer = self.findings.answers.of(level.board());
        answer.map_or(Stars::Pending, |answer| Stars::of(moves, answer.par()))
    }

    /// The level's par. None until the solver has found it.
    pub fn par(&mut self, level: &Level) -> Option<u32> {
        self.findings.answers.of(level.board())?.par()
    }

    /// How hard the level is. None until the solver has answered.
    pub fn weight(&mut self, level: &Level) -> Option<Weight> {
        let answer = self.findings.answers.of(level.board())?;
        let par = answer.par();
        let is_hopeless = *answer == Answer::Unsolvable
            || par.zip(level.move_limit()).is_some_and(|(par, limit)| par > limit);
        let difficulty = par.and_then(|_| *self.findings.difficulties.of(level.board())?);
        Some(Weight { par, difficulty, is_hopeless })
    }
}
