//! What an author wants to know of someone's attempt.

use serde::{Deserialize, Serialize};

use super::Proofs;
use crate::{Cell, Colour, GaveUp, Level, MarbleEvent, Replay, Roll, Solver, Status};

/// The solver's verdict on an attempt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// The index of the move that threw the win away, and where a marble stood that it moved: a blue
    /// one that it sank, or else a red one if any.
    pub fatal: Option<(usize, Cell)>,
    /// It wins without an event of the level's idea or, if it has none, one of the plan that every shortest win has.
    pub skips_the_idea: bool,
}

impl Solver {
    fn is_skipped_by(&mut self, level: &Level, events: &[MarbleEvent]) -> Result<bool, GaveUp> {
        if !level.idea().is_empty() {
            return Ok(level.idea().iter().any(|it| !it.is_among(events)));
        }
        let Some(plan) = self.plan(&Replay::unplayed(level.clone()))? else { return Ok(false) };
        let mut proofs = Proofs::new(level.board(), level.board().start(), self)?;
        for event in plan
            .stages
            .iter()
            .flat_map(|it| [it.event.anywhere(), it.event])
            .filter(|it| !it.is_among(events))
        {
            if proofs.win_without(event, plan.route.len() as u32)?.is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Judges one attempt.
    pub fn judge(&mut self, attempt: &Replay) -> Result<Judgement, GaveUp> {
        let (board, moves) = (attempt.level().board(), attempt.moves());
        if attempt.status() == Status::Won {
            let events = Vec::from_iter(
                board.tilts(board.start(), moves).flat_map(|it| MarbleEvent::all_in(board, &it)),
            );
            return Ok(Judgement {
                fatal: None,
                skips_the_idea: self.is_skipped_by(attempt.level(), &events)?,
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
