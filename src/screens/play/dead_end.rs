//! When the player is told that the game can no longer be won.

use bevy::prelude::*;
use marble_core::Status;

use super::Play;
use super::help::HelpStep;
use crate::model::advice::{Advice, Outlook};
use crate::model::game::{Game, Origin};
use crate::model::saving::Preferences;
use crate::panels::pointing::Pointing;
use crate::platform::jobs::Jobs;
use crate::scene::animation::Motions;

/// Told at once, a player can probe in place of thinking. So by default so many more moves pass.
const MOVES_OF_GRACE: u32 = 3;
/// These are for learning, and tell at once.
const GENTLE_CHAPTERS: usize = 2;

/// What the player is being told.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Obstacle {
    #[default]
    None,
    Unwinnable,
    DeadEnd,
    /// That would give the puzzle away, so it waits for a request for help.
    TooFewMoves,
}

pub(super) fn tell(
    mut play: ResMut<Play>,
    game: Res<Game>,
    advice: Res<Advice>,
    settings: Res<Preferences>,
    jobs: Res<Jobs>,
) {
    let Play { help, obstacle, reason, told_of_dead_end, .. } = &mut *play;
    let is_gentle = match &game.origin {
        Origin::Chapter(chapter, _) => {
            chapter.built_in.as_ref().is_some_and(|it| it.index < GENTLE_CHAPTERS)
        }
        other => matches!(other, Origin::TestRun),
    };
    let is_asked = help.step != HelpStep::None;
    let is_overdue = advice.moves_to_rewind(&game).is_some_and(|moves| moves > MOVES_OF_GRACE);
    // Once told it stays told, or an undo within the dead end would seem to have mended it.
    let is_due = settings.dead_end_at_once
        || is_gentle
        || is_overdue
        || *told_of_dead_end == Some(game.id());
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
        *told_of_dead_end = (*obstacle == Obstacle::DeadEnd).then(|| game.id());
    }
    let moves = (*obstacle == Obstacle::DeadEnd).then(|| game.session().moves());
    reason.look_at(&game, moves, &jobs, |it: &mut Play| &mut it.reason);
}

pub(super) fn mark(play: Res<Play>, motions: Res<Motions>, mut pointing: Pointing) {
    if motions.are_over() {
        play.reason.point(&mut pointing);
    }
}
