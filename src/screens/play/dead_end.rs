//! When the player is told that the game can no longer be won.

use bevy::prelude::*;
use marble_core::Status;

use super::help::{Help, Step};
use crate::model::advice::{Advice, Outlook};
use crate::model::game::{Game, Origin};
use crate::model::reasons::Reasons;
use crate::model::saving::Preferences;
use crate::panels::dead_end::ReasonShown;

/// Told at once, a player can probe in place of thinking. So by default so many more moves pass.
const MOVES_OF_GRACE: u32 = 3;
/// These are for learning, and tell at once.
const GENTLE_CHAPTERS: usize = 2;

/// What the player is being told.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Obstacle {
    #[default]
    None,
    Unwinnable,
    DeadEnd,
    /// That would give the puzzle away, so it waits for a request for help.
    TooFewMoves,
}

pub(super) fn tell(
    (game, advice, help, settings): (Res<Game>, Res<Advice>, Res<Help>, Res<Preferences>),
    (mut obstacle, mut shown, mut reasons): (ResMut<Obstacle>, ResMut<ReasonShown>, Reasons),
    mut has_told: Local<Option<u64>>,
) {
    let is_gentle = match &game.origin {
        Origin::Chapter(chapter, _) => {
            chapter.built_in.as_ref().is_some_and(|it| it.index < GENTLE_CHAPTERS)
        }
        other => matches!(other, Origin::TestRun),
    };
    let is_asked = help.step != Step::None;
    let is_overdue = advice.moves_to_rewind(&game).is_some_and(|moves| moves > MOVES_OF_GRACE);
    // Once told it stays told, or an undo within the dead end would seem to have mended it.
    let is_due =
        settings.dead_end_at_once || is_gentle || is_overdue || *has_told == Some(game.id());
    let outlook = advice.outlook(&game);
    *obstacle = match outlook {
        _ if game.session().status() != Status::Playing
            || !is_asked && !settings.dead_end_notice =>
        {
            Obstacle::None
        }
        Outlook::DeadEnd if advice.at_start(&game) == Outlook::DeadEnd => Obstacle::Unwinnable,
        Outlook::DeadEnd if is_asked || is_due => Obstacle::DeadEnd,
        Outlook::TooFewMoves if is_asked => Obstacle::TooFewMoves,
        _ => Obstacle::None,
    };
    if outlook != Outlook::Thinking {
        *has_told = (*obstacle == Obstacle::DeadEnd).then(|| game.id());
    }
    shown.0 =
        reasons.of(&game, (*obstacle == Obstacle::DeadEnd).then(|| game.session().position()));
}
