//! A level with the moves that were played on it.

use serde::{Deserialize, Serialize};

use crate::{Direction, Level, Refusal, Session, Status};

/// A move that a replay cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {} cannot be made: {refusal}", index + 1)]
pub struct ReplayError {
    pub(crate) index: usize,
    refusal: Refusal,
}

/// A level and legal moves on it. It may end in a win, a loss or mid-game.
///
/// ```
/// use marble_core::{Board, Document, Level, Replay, parse_moves};
/// let level = Level::new(Board::from_rows(&["R.", "#O"])?);
/// let replay = Replay::new(level, &parse_moves("RD")?)?;
/// assert_eq!(Document::parse(replay.to_share_code().as_bytes())?, Document::Replay(replay));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    level: Level,
    moves: Vec<Direction>,
    status: Status,
}

impl Replay {
    /// Plays `moves` on `level`. Tilts that move nothing are left out; a tilt after the end is an error.
    pub fn new(level: Level, moves: &[Direction]) -> Result<Self, ReplayError> {
        match Self::as_far_as_possible(level, moves) {
            (replay, None) => Ok(replay),
            (_, Some(error)) => Err(error),
        }
    }

    /// Like [`Replay::new`], but stops where the game does, and gives the first move left over.
    pub fn as_far_as_possible(level: Level, moves: &[Direction]) -> (Self, Option<ReplayError>) {
        let mut session = Session::new(level);
        let left_over = moves.iter().enumerate().find_map(|(index, &direction)| {
            let refusal = session.tilt(direction).err()?;
            (refusal != Refusal::NothingMoves).then_some(ReplayError { index, refusal })
        });
        (session.replay(), left_over)
    }

    /// A game of `level` in which no move has been made.
    pub fn unplayed(level: Level) -> Self {
        Session::new(level).replay()
    }

    /// A replay of a solver's route. Where that is longer than the level's move limit, the replay's
    /// level has no limit, so that the route can be seen to its end.
    pub fn lifting_the_limit(level: Level, route: &[Direction]) -> Self {
        let is_too_long = level.move_limit().is_some_and(|limit| route.len() > limit as usize);
        let level =
            if is_too_long { level.clone().with_move_limit(None).unwrap_or(level) } else { level };
        Self::as_far_as_possible(level, route).0
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The moves, each of which moves a marble.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// How the game stands after the last move.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The replay with `fallback` for its level's name if that has none.
    pub fn named_or(self, fallback: &str) -> Self {
        Self { level: self.level.named_or(fallback), ..self }
    }

    /// A game at the start, with every move of the replay waiting to be redone.
    pub fn session(&self) -> Session {
        let mut session = Session::new(self.level.clone());
        for &direction in &self.moves {
            let played = session.tilt(direction);
            debug_assert!(played.is_ok(), "a replay holds only legal moves");
        }
        session.seek(0);
        session
    }
}

impl Session {
    /// The moves since the start or the last restart, as a replay.
    pub fn replay(&self) -> Replay {
        Replay { level: self.level().clone(), moves: self.moves(), status: self.status() }
    }
}
