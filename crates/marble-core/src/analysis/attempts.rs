//! What an author wants to know of someone's attempt.

use serde::{Deserialize, Serialize};

use crate::{Cell, Colour, GaveUp, Replay, Roll, Solver, Status};

/// The solver's verdict on an attempt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// The index of the move that threw the win away, and where a marble stood that it moved: a blue
    /// one that it sank, or else a red one if any.
    pub fatal: Option<(usize, Cell)>,
    /// It wins without the [key event](Solver::key_event) of the level's start.
    pub skips_the_idea: bool,
}

impl Solver {
    /// Judges one attempt.
    pub fn judge(&mut self, attempt: &Replay) -> Result<Judgement, GaveUp> {
        let (board, moves) = (attempt.level().board(), attempt.moves());
        if attempt.status() == Status::Won {
            let route = self.route_within(board, board.start(), u32::MAX)?.unwrap_or_default();
            let idea = self.key_event(board, board.start(), &route);
            // Among equally short wins, none is the intended one.
            let is_skipped =
                idea.is_some_and(|it| it.moves_along(board, board.start(), moves).is_none());
            return Ok(Judgement {
                fatal: None,
                skips_the_idea: is_skipped && moves.len() > route.len(),
            });
        }
        let mut session = attempt.session();
        session.seek(usize::MAX);
        let fatal = self.last_winnable(&session)?.and_then(|done| {
            let before = session.position_after(done)?;
            let outcome = board.tilt(before, *moves.get(done as usize)?);
            let rolled = outcome.rolls.iter().filter(|roll| roll.length > 0);
            let blame = |roll: &&Roll| {
                let marble = outcome.position.marbles()[roll.marble];
                (!(marble.fallen && marble.colour == Colour::Blue), marble.colour)
            };
            Some((done as usize, rolled.min_by_key(blame)?.from))
        });
        Ok(Judgement { fatal, skips_the_idea: false })
    }
}
