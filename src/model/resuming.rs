//! Saving the game as it goes, and taking it up again.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Level, Session};
use marble_store::{Change, Progress};

use crate::engine::phase::Phase;
use crate::model::campaign::Campaign;
use crate::model::difficulty::{DAILY, Difficulty};
use crate::model::game::{Game, Origin};
use crate::model::navigation::{ReturnStack, Screen};
use crate::model::saving::Saved;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, remember.after(Phase::Stage).before(Phase::Presentation));
}

/// The unfinished game of `level`, or else a new one.
pub fn as_left(progress: &Progress, level: Level, origin: Origin) -> Game {
    let (session, hinted_attempts) =
        progress.unfinished(&level).unwrap_or_else(|| (Session::new(level), Vec::new()));
    Game::new(session, origin).with_hinted_attempts(hinted_attempts)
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
        let origin = if *origin == DAILY.id {
            Origin::Daily
        } else {
            Difficulty::with_id(origin).map_or(Origin::Single, Origin::Endless)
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

/// A game that waits behind the viewer is saved too, since ghosts seen there count against it.
fn remember(
    (game, screen, mut stack): (Option<Res<Game>>, Res<Screen>, ResMut<ReturnStack>),
    mut saved: ResMut<Saved>,
    mut remembered: Local<(u64, usize)>,
) {
    let game = match *screen {
        Screen::Play => game.as_deref(),
        _ => stack.waiting_game().map(|game| &*game),
    };
    let Some(game) = game.filter(|game| !game.is_test_run()) else { return };
    let state = (game.revision(), game.hinted_attempts().len());
    if std::mem::replace(&mut *remembered, state) != state {
        let origin = match game.origin {
            Origin::Endless(difficulty) => difficulty.id,
            Origin::Daily => DAILY.id,
            _ => "",
        };
        saved.record(Change::played(game.session(), game.hinted_attempts(), origin));
    }
}
