//! Saving the game as it goes, and taking it up again.

use bevy::prelude::*;
use marble_core::{Help, Level, Session, Status};
use marble_store::{Change, Progress};

use super::location::origin_name;
use super::screens::BoardUse;
use crate::engine::phase::Phase;
use crate::model::daily;
use crate::model::game::{Game, Origin};
use crate::model::saving::Saved;
use crate::model::screens::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, remember.after(Phase::Stage).before(Phase::Presentation));
}

/// The unfinished game of `level`, or else a new one.
pub fn as_left(progress: &Progress, level: Level, origin: Origin) -> Game {
    let has_seen_the_idea = progress.help_in_attempts(&level) > Some(Help::None);
    let (session, helped_attempts) =
        progress.unfinished(&level).unwrap_or_else(|| (Session::new(level), Vec::new()));
    let mut game = Game::new(session, origin).with_helped_attempts(helped_attempts);
    game.has_seen_the_idea = has_seen_the_idea;
    game
}

pub(super) fn remember(
    game: Option<Res<Game>>,
    screen: Res<Screen>,
    mut saved: ResMut<Saved>,
    mut remembered: Local<(u64, usize, bool)>,
) {
    let Some(game) =
        game.filter(|game| screen.board_use() == BoardUse::Played && !game.is_test_run())
    else {
        return;
    };
    let state = (game.revision(), game.helped_attempts().len(), game.has_seen_the_idea);
    if std::mem::replace(&mut *remembered, state) != state {
        let origin = origin_name(&game);
        saved.record(Change::played(game.session(), game.helped_attempts(), &origin));
        let is_watched =
            game.origin.is_in_a_pack() || saved.progress().help_in_attempts(game.level()).is_some();
        if let Some(attempt) = Change::attempted(game.session(), game.help()).filter(|_| is_watched)
        {
            saved.record(attempt);
        }
        let is_day_won =
            matches!(game.origin, Origin::Daily) && game.session().status() == Status::Won;
        if let Some(date) = daily::date_of(game.level().name()).filter(|_| is_day_won) {
            saved.record(Change::day_won(&date.to_string()));
        }
        let is_endless = matches!(game.origin, Origin::Endless(_));
        let is_current =
            is_endless && saved.progress().endless_level(&origin).as_ref() == Some(game.level());
        if is_current && game.session().status() == Status::Won {
            let change = Change::endless_won(&origin, game.level(), saved.progress());
            saved.record(change);
        }
    }
}
