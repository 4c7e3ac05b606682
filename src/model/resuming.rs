//! Saving the game as it goes, and taking it up again.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Document, Help, Level, Session, Status};
use marble_store::{Change, DataFolder, FileName, Progress};

use crate::engine::phase::Phase;
use crate::model::campaign::Chapter;
use crate::model::daily;
use crate::model::endless::Endless;
use crate::model::game::{Game, Origin};
use crate::model::navigation::Screen;
use crate::model::saving::Saved;

const IN_PACK: &str = "Pack ";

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

/// The word that is stored with the level that was played last. It names no file outside the data
/// folder, since an export would give that path away.
fn name_of(origin: &Origin) -> String {
    match origin {
        Origin::Endless(kind) => kind.id(),
        Origin::Daily => daily::ORIGIN.to_owned(),
        Origin::Chapter(chapter, _) if chapter.built_in.is_some() => Progress::CAMPAIGN.to_owned(),
        Origin::Chapter(chapter, _)
            if let Some(file) = chapter.file.as_ref().filter(|it| it.is_own()) =>
        {
            format!("{IN_PACK}{file}")
        }
        Origin::Chapter(..) | Origin::Single | Origin::File(_) | Origin::TestRun => String::new(),
    }
}

/// A level that is no longer in its pack, or whose pack is not among the player's, stands alone.
pub fn origin_named(word: &str, level: &Level, data: &DataFolder) -> Origin {
    let in_its_pack = || {
        let file = Some(FileName::new(word.strip_prefix(IN_PACK)?)).filter(FileName::is_own)?;
        let Document::Pack(pack) = data.read_document(&file).ok()?.0 else { return None };
        let index = pack.levels().iter().position(|it| it.plays_like(level))?;
        Some(Origin::Chapter(Arc::new(Chapter::of_pack(pack, &file.stem(), Some(file))), index))
    };
    match word {
        daily::ORIGIN => Origin::Daily,
        _ => Endless::with_id(word)
            .map(Origin::Endless)
            .or_else(in_its_pack)
            .unwrap_or(Origin::Single),
    }
}

pub(super) fn remember(
    (game, screen): (Option<Res<Game>>, Res<Screen>),
    mut saved: ResMut<Saved>,
    mut remembered: Local<(u64, usize, bool)>,
) {
    let Some(game) = game.filter(|game| *screen == Screen::Play && !game.is_test_run()) else {
        return;
    };
    let state = (game.revision(), game.helped_attempts().len(), game.has_seen_the_idea);
    if std::mem::replace(&mut *remembered, state) != state {
        let origin = name_of(&game.origin);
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
