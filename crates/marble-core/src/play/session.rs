//! One game of one level, with its history.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::limits::MAX_MOVES;
use crate::{Direction, Level, Outcome, Position};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// It goes on.
    Playing,
    /// Every red marble has fallen, and no blue one.
    Won,
    /// It is over without a win.
    Lost(Loss),
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Loss {
    /// A blue marble fell.
    #[error("blue fell in")]
    BlueFell,
    /// The last move that the level allows did not win.
    #[error("out of moves")]
    OutOfMoves,
}

/// Why a tilt was not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("the tilt moves nothing")]
    NothingMoves,
    #[error("the game has already ended")]
    GameOver,
    #[error("the game has reached the limit of {MAX_MOVES} moves")]
    TooManyMoves,
}

/// Something done that can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A move.
    Tilt(Direction),
    /// A return to the start.
    Restart,
    /// A jump to where some moves from the start lead. See [`Session::return_to`].
    Return,
}

/// Moves from the start, and the position before each and after the last.
#[derive(Debug)]
struct Trail {
    moves: Vec<Direction>,
    positions: Vec<Position>,
}

/// The game as it stood after some step.
#[derive(Clone, Debug)]
struct Moment {
    position: Position,
    move_count: u32,
    /// The moves that this attempt began with, if it began with a [`Step::Return`].
    opening: Option<Arc<Trail>>,
}

/// A game in progress. It decides what counts as a move, a win and a loss.
///
/// ```
/// use marble_core::{Board, Direction, Level, Refusal, Session, Status};
/// let mut session = Session::new(Level::new(Board::from_rows(&["R.O"])?));
/// assert_eq!(session.tilt(Direction::Left).err(), Some(Refusal::NothingMoves));
/// session.tilt(Direction::Right)?;
/// assert_eq!(session.status(), Status::Won);
/// session.undo();
/// assert_eq!(session.move_count(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    level: Level,
    steps: Vec<Step>,
    /// The start, then one for each step, so that any point of the history is at hand.
    moments: Vec<Moment>,
    steps_done: usize,
    bookmark: Option<Arc<Trail>>,
}

impl Session {
    /// A game at the start of `level`.
    pub fn new(level: Level) -> Self {
        let start =
            Moment { position: level.board().start().clone(), move_count: 0, opening: None };
        Self { level, steps: Vec::new(), moments: vec![start], steps_done: 0, bookmark: None }
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Where the marbles are.
    pub fn position(&self) -> &Position {
        &self.moments[self.steps_done].position
    }

    /// The number of moves since the start or the last restart.
    pub fn move_count(&self) -> u32 {
        self.moments[self.steps_done].move_count
    }

    /// The moves that the level's limit still allows, if it has one.
    pub fn moves_left(&self) -> Option<u32> {
        self.level.move_limit().map(|limit| limit - self.move_count())
    }

    /// The moves since the start or the last restart.
    pub fn moves(&self) -> Vec<Direction> {
        let direction = |step: &Step| match *step {
            Step::Tilt(direction) => Some(direction),
            Step::Restart | Step::Return => None,
        };
        let since = self.steps[self.attempt_start()..self.steps_done].iter().filter_map(direction);
        self.opening_at(self.steps_done).iter().copied().chain(since).collect()
    }

    /// The position after the first `move_count` of [`Session::moves`].
    pub fn position_after(&self, move_count: u32) -> Option<&Position> {
        let opening = self.moments[self.steps_done].opening.as_ref();
        match (move_count as usize).checked_sub(self.opening_at(self.steps_done).len()) {
            Some(since) => (move_count <= self.move_count())
                .then(|| &self.moments[self.attempt_start() + since].position),
            None => opening?.positions.get(move_count as usize),
        }
    }

    /// Whether the game is won, lost or still going.
    pub fn status(&self) -> Status {
        if self.position().is_lost() {
            Status::Lost(Loss::BlueFell)
        } else if self.position().is_won() {
            Status::Won
        } else if self.moves_left() == Some(0) {
            Status::Lost(Loss::OutOfMoves)
        } else {
            Status::Playing
        }
    }

    /// Makes a move. What could have been redone is forgotten.
    pub fn tilt(&mut self, direction: Direction) -> Result<Outcome, Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::GameOver);
        }
        let outcome = self.level.board().tilt(self.position(), direction);
        if !outcome.moved() {
            return Err(Refusal::NothingMoves);
        }
        if self.move_count() == MAX_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        let after = Moment {
            position: outcome.position.clone(),
            move_count: self.move_count() + 1,
            opening: self.moments[self.steps_done].opening.clone(),
        };
        self.record(Step::Tilt(direction), after);
        Ok(outcome)
    }

    /// Returns to the start, as a step that can be undone. False if no move has been made.
    pub fn restart(&mut self) -> bool {
        let under_way = self.move_count() > 0;
        if under_way {
            self.record(Step::Restart, self.moments[0].clone());
        }
        under_way
    }

    /// Remembers the moves that led here, in place of any earlier bookmark.
    pub fn set_bookmark(&mut self) {
        self.bookmark = self.trail(&self.moves());
    }

    /// The game with a bookmark after `moves`, or with none if they cannot be played.
    pub fn with_bookmark(self, moves: &[Direction]) -> Self {
        Self { bookmark: self.trail(moves), ..self }
    }

    /// The moves that lead to the bookmark, if there is one.
    pub fn bookmark(&self) -> Option<&[Direction]> {
        Some(&self.bookmark.as_ref()?.moves)
    }

    /// Makes `moves` the moves played, as one step that can be undone. False if they cannot be
    /// played, or are the moves already.
    pub fn return_to(&mut self, moves: &[Direction]) -> bool {
        let known = self.bookmark.clone().filter(|it| it.moves == moves);
        let Some(trail) = known.or_else(|| self.trail(moves)).filter(|_| self.moves() != moves)
        else {
            return false;
        };
        let position = trail.positions[moves.len()].clone();
        self.record(
            Step::Return,
            Moment { position, move_count: moves.len() as u32, opening: Some(trail) },
        );
        true
    }

    /// The moves that the attempt under way after `steps_done` steps began with: those of its
    /// [`Step::Return`], or none.
    pub fn opening_at(&self, steps_done: usize) -> &[Direction] {
        self.moments
            .get(steps_done)
            .and_then(|it| it.opening.as_ref())
            .map_or(&[], |trail| &trail.moves)
    }

    fn trail(&self, moves: &[Direction]) -> Option<Arc<Trail>> {
        let mut fresh = Self::new(self.level.clone());
        moves.iter().try_for_each(|&direction| fresh.tilt(direction).map(drop)).ok()?;
        let positions = fresh.moments.into_iter().map(|moment| moment.position).collect();
        Some(Arc::new(Trail { moves: moves.to_vec(), positions }))
    }

    /// Takes back the last step, and says which it was.
    pub fn undo(&mut self) -> Option<Step> {
        self.steps_done = self.steps_done.checked_sub(1)?;
        Some(self.steps[self.steps_done])
    }

    /// Repeats the last step that was undone, and says which it was.
    pub fn redo(&mut self) -> Option<Step> {
        let step = *self.steps.get(self.steps_done)?;
        self.steps_done += 1;
        Some(step)
    }

    /// Every step: those that stand, then those that can be redone.
    pub fn history(&self) -> &[Step] {
        &self.steps
    }

    /// How many steps of [`Session::history`] stand.
    pub fn steps_done(&self) -> usize {
        self.steps_done
    }

    /// Undoes or redoes, in constant time, until `steps_done` steps stand or the history ends.
    pub fn seek(&mut self, steps_done: usize) {
        self.steps_done = steps_done.min(self.steps.len());
    }

    /// How many steps stood just after the last restart or return.
    pub fn attempt_start(&self) -> usize {
        self.steps_done + self.opening_at(self.steps_done).len() - self.move_count() as usize
    }

    fn record(&mut self, step: Step, after: Moment) {
        self.steps.truncate(self.steps_done);
        self.moments.truncate(self.steps_done + 1);
        self.steps.push(step);
        self.moments.push(after);
        self.steps_done += 1;
    }
}
