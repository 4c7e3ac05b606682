//! An author's idea: events that every win should have.

use serde::{Deserialize, Serialize};

use super::{MarbleEvent, Proofs};
use crate::{Board, Direction, GaveUp, Level, Solver};

/// What has been proved of a level's idea, for wins within its move limit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IdeaVerdict {
    /// Whether there is any win.
    pub can_be_won: bool,
    /// A shortest win that lacks one of its events.
    pub win_without: Option<Vec<Direction>>,
    /// Its events that cannot come about at all, unless a blue marble falls.
    pub impossible: Vec<MarbleEvent>,
}

impl IdeaVerdict {
    /// Whether there is a win, and every win has the whole idea.
    pub fn is_sound(&self) -> bool {
        self.can_be_won && self.win_without.is_none()
    }
}

impl Solver {
    /// Looks for a way round the idea of `level`.
    pub fn judge_idea(&mut self, level: &Level) -> Result<IdeaVerdict, GaveUp> {
        let board = level.board();
        let shortest = self.route_within(board, board.start(), level.most_moves())?;
        let mut proofs = Proofs::new(board, board.start(), self)?;
        let mut verdict = IdeaVerdict {
            can_be_won: shortest.is_some(),
            win_without: None,
            impossible: Vec::new(),
        };
        if let Some(shortest) = shortest {
            let in_the_shortest = proofs.events_of(&shortest);
            verdict.win_without =
                level.idea().iter().any(|it| !in_the_shortest.contains(it)).then_some(shortest);
            let rest = if verdict.win_without.is_some() { &[] } else { level.idea() };
            for &event in rest {
                let most = verdict
                    .win_without
                    .as_ref()
                    .map_or(level.most_moves(), |it| it.len() as u32 - 1);
                verdict.win_without = proofs.win_without(event, most)?.or(verdict.win_without);
            }
        }
        // The verdict is still returned if this search gives up.
        let doubtful = level.idea().iter().filter(|_| !verdict.is_sound());
        verdict.impossible =
            doubtful.copied().filter(|&it| proofs.can_happen(it) == Ok(false)).collect();
        Ok(verdict)
    }

    /// Whether the idea of `level` [is sound](IdeaVerdict::is_sound) on `board`, with less work.
    pub fn is_idea_sound(&mut self, level: &Level, board: &Board) -> Result<bool, GaveUp> {
        let Some(shortest) = self.route_within(board, board.start(), level.most_moves())? else {
            return Ok(false);
        };
        let mut proofs = Proofs::new(board, board.start(), self)?;
        let in_the_shortest = proofs.events_of(&shortest);
        if level.idea().iter().any(|it| !in_the_shortest.contains(it)) {
            return Ok(false);
        }
        for &event in level.idea() {
            if proofs.win_without(event, level.most_moves())?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether `level` has a sound idea, which no change that is offered may then spoil.
    pub fn has_a_sound_idea(&mut self, level: &Level) -> Result<bool, GaveUp> {
        Ok(!level.idea().is_empty() && self.is_idea_sound(level, level.board())?)
    }
}
