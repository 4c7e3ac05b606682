//! What an author wants to know of someone's attempt.

use serde::{Deserialize, Serialize};

use crate::{Cell, Colour, GaveUp, MarbleEvent, Proof, Replay, Roll, Solver, Status};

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
    /// Judges one attempt.
    pub fn judge(&mut self, attempt: &Replay) -> Result<Judgement, GaveUp> {
        let (board, moves) = (attempt.level().board(), attempt.moves());
        if attempt.status() == Status::Won {
            let events = Vec::from_iter(
                board.tilts(board.start(), moves).flat_map(|it| MarbleEvent::all_in(board, &it)),
            );
            let mut intended = attempt.level().idea().to_vec();
            if intended.is_empty() {
                let stages = self
                    .plan(&Replay::unplayed(attempt.level().clone()))?
                    .into_iter()
                    .flat_map(|plan| plan.stages);
                intended.extend(
                    stages
                        .filter(|it| it.proof == Proof::EveryShortestWin)
                        .map(|it| it.proved_event()),
                );
            }
            return Ok(Judgement {
                fatal: None,
                skips_the_idea: intended.iter().any(|it| !it.is_among(&events)),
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
