//! What one player did with a pack, for its author to see.

use serde::{Deserialize, Serialize};

use super::level::bounded;
use crate::limits::{MAX_ATTEMPTS, MAX_MOVES, MAX_NAME_CHARS};
use crate::{Direction, Level, LevelError, Pack, Replay};

/// The strongest help that a player was shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    /// Nothing.
    #[default]
    None,
    /// The level's hint, or the next stage of its plan.
    Idea,
    /// The next move, or the route.
    Moves,
}

impl Help {
    /// What files call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Idea => "idea",
            Self::Moves => "moves",
        }
    }
}

/// One line of play from the start of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// An index among the pack's levels.
    pub level: usize,
    /// The moves, cut off before any that cannot be played.
    pub moves: Vec<Direction>,
    /// The strongest help that was shown during this attempt.
    pub help: Help,
}

/// A player's attempts at a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pack: Pack,
    player: String,
    attempts: Vec<Attempt>,
    /// How many moves all the attempts have together.
    moves: usize,
}

impl Results {
    /// Results with no attempts yet. `player` may be empty.
    pub fn new(pack: Pack, player: &str) -> Result<Self, LevelError> {
        Ok(Self {
            pack,
            player: bounded("player", player, MAX_NAME_CHARS)?,
            attempts: Vec::new(),
            moves: 0,
        })
    }

    /// Adds an attempt at the level at `index`, as far as its moves can be played.
    pub fn add(&mut self, index: usize, moves: &[Direction], help: Help) -> Result<(), LevelError> {
        let level = self.pack.levels().get(index).ok_or(LevelError::NoSuchLevel)?;
        if self.moves + moves.len() > MAX_MOVES as usize || self.attempts.len() == MAX_ATTEMPTS {
            return Err(LevelError::TooManyAttempts);
        }
        let moves = Replay::as_far_as_possible(level.clone(), moves).0.moves().to_vec();
        self.moves += moves.len();
        self.attempts.push(Attempt { level: index, moves, help });
        Ok(())
    }

    /// The edition that was played.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// The name that the player gave, if any.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// The attempts, in the order in which they were added.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// The attempts at the level at `index`.
    pub fn attempts_at(&self, index: usize) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(move |it| it.level == index)
    }
}

impl Attempt {
    /// This attempt as a replay. `level` must be the level that it was played on.
    pub fn replay(&self, level: &Level) -> Replay {
        Replay::as_far_as_possible(level.clone(), &self.moves).0
    }
}
