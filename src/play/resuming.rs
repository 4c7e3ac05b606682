//! Saving the game as it goes, and taking it up again.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Level, Session};
use marble_store::{Change, Progress};

use crate::campaign::Campaign;
use crate::difficulty::Difficulty;
use crate::game::{Game, Origin};
use crate::saving::Saved;

/// Plays `level`, from where it was left if it was left unfinished.
pub fn open(world: &mut World, level: Level, origin: Origin) {
    let (session, haunted) = as_left(world.resource(), level);
    super::start(world, Game::new(session, origin).haunted_at(haunted));
}

/// The unfinished game of `level` and where it saw ghosts, or else a new one.
pub fn as_left(saved: &Saved, level: Level) -> (Session, Vec<usize>) {
    saved.progress().unfinished(&level).unwrap_or_else(|| (Session::new(level), Vec::new()))
}

/// The unfinished game that was played last, or else the next level of the campaign not yet won.
pub fn where_to_continue(progress: &Progress, campaign: &Campaign) -> (Level, Origin) {
    let in_order = || {
        campaign.0.iter().flat_map(|chapter| {
            chapter.levels.iter().enumerate().map(move |(index, level)| (chapter, index, level))
        })
    };
    let last = progress.last_played();
    let is_last = |level: &Level| {
        last.as_ref().is_some_and(|(last, _)| {
            (last.board(), last.move_limit()) == (level.board(), level.move_limit())
        })
    };
    let place = in_order().position(|(.., level)| is_last(level));
    let is_unfinished = last.as_ref().is_some_and(|(level, _)| progress.has_unfinished(level));
    if let (Some((level, origin)), None, true) = (&last, place, is_unfinished) {
        let origin = if *origin == "Daily" {
            Origin::Daily
        } else {
            Difficulty::named(origin).map_or(Origin::Single, Origin::Endless)
        };
        return (level.clone(), origin);
    }
    let mut onwards = in_order().skip(place.unwrap_or(0)).chain(in_order());
    let next = onwards.find(|(.., level)| {
        is_unfinished && is_last(level) || progress.best_moves(level).is_none()
    });
    let (chapter, index) = next.map_or((&campaign.0[0], 0), |(chapter, index, _)| (chapter, index));
    (chapter.levels[index].clone(), Origin::Chapter(Arc::clone(chapter), index))
}

pub(super) fn remember(
    game: Res<Game>,
    mut saved: ResMut<Saved>,
    mut remembered: Local<(u64, usize)>,
) {
    let state = (game.revision(), game.haunted.len());
    if std::mem::replace(&mut *remembered, state) != state && !game.is_test_run() {
        let origin = match game.origin {
            Origin::Endless(difficulty) => difficulty.name,
            Origin::Daily => "Daily",
            _ => "",
        };
        saved.record(Change::played(game.session(), &game.haunted, origin));
    }
}
