//! Saving the game as it goes, and taking it up again.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Level, Session, Status};
use marble_store::{Change, Progress};

use crate::engine::phase::Phase;
use crate::model::campaign::{Campaign, Chapter, WhatFollows};
use crate::model::daily;
use crate::model::endless::Endless;
use crate::model::game::{Game, Origin};
use crate::model::navigation::{ReturnStack, Screen};
use crate::model::saving::Saved;

pub(super) fn plugin(app: &mut App) {
    let (saved, campaign) = (app.world().resource::<Saved>(), app.world().resource());
    let up_next = UpNext::of(saved, campaign);
    app.insert_resource(up_next).add_systems(
        Update,
        (remember, look_ahead).chain().after(Phase::Stage).before(Phase::Presentation),
    );
}

/// The unfinished game of `level`, or else a new one.
pub fn as_left(progress: &Progress, level: Level, origin: Origin) -> Game {
    let (session, helped_attempts) =
        progress.unfinished(&level).unwrap_or_else(|| (Session::new(level), Vec::new()));
    Game::new(session, origin).with_helped_attempts(helped_attempts)
}

/// Where the menus offer to go on.
#[derive(Resource)]
pub struct UpNext {
    /// The unfinished game that was played last, or else the next level of the campaign.
    pub game: (Level, Origin),
    pub in_campaign: (Arc<Chapter>, usize),
    pub has_played: bool,
    /// Of the progress that this is for.
    revision: u64,
}

impl UpNext {
    pub fn of(saved: &Saved, campaign: &Campaign) -> Self {
        let (progress, played) = (saved.progress(), saved.progress().last_played());
        let (chapter, index) =
            next_in_campaign(progress, campaign, played.as_ref().map(|it| &it.0));
        let has_played = played.is_some();
        let game = match played {
            Some((level, origin))
                if progress.has_unfinished(&level) && !is_same(&level, &chapter.levels[index]) =>
            {
                let endless = || Endless::with_id(origin).map_or(Origin::Single, Origin::Endless);
                (level, if origin == daily::ORIGIN { Origin::Daily } else { endless() })
            }
            _ => (chapter.levels[index].clone(), Origin::Chapter(Arc::clone(&chapter), index)),
        };
        Self { game, in_campaign: (chapter, index), has_played, revision: saved.revision() }
    }
}

fn look_ahead(
    (saved, campaign, screen): (Res<Saved>, Res<Campaign>, Res<Screen>),
    mut next: ResMut<UpNext>,
) {
    if next.revision != saved.revision() && *screen != Screen::Play {
        *next = UpNext::of(&saved, &campaign);
    }
}

fn is_same(one: &Level, other: &Level) -> bool {
    (one.board(), one.move_limit()) == (other.board(), other.move_limit())
}

/// The level that was left unfinished, or the first not yet won: onwards from the last that was
/// played, then from the furthest win, then on the main path, then anywhere.
fn next_in_campaign(
    progress: &Progress,
    campaign: &Campaign,
    played: Option<&Level>,
) -> (Arc<Chapter>, usize) {
    let all = || {
        campaign.0.iter().flat_map(|chapter| {
            (0..chapter.levels.len()).map(move |index| (chapter.clone(), index))
        })
    };
    let is_won = |(chapter, index): &(Arc<Chapter>, usize)| {
        progress.shortest_win(&chapter.levels[*index]).is_some()
    };
    let main_path = || {
        all().filter(|(chapter, index)| {
            chapter.is_on_the_main_path() && *index < chapter.main_length()
        })
    };
    let last = all()
        .find(|(chapter, index)| progress.is_last_in_campaign(&chapter.levels[*index]))
        .or_else(|| {
            all().find(|(chapter, index)| {
                played.is_some_and(|it| is_same(&chapter.levels[*index], it))
            })
        });
    if let Some(last) =
        last.clone().filter(|(chapter, index)| progress.has_unfinished(&chapter.levels[*index]))
    {
        return last;
    }
    let onwards = |from: Option<(Arc<Chapter>, usize)>| {
        std::iter::successors(from, |(chapter, index)| match campaign.after(chapter, *index) {
            WhatFollows::Level(next) => Some((Arc::clone(chapter), next)),
            WhatFollows::Chapter(next) => Some((next, 0)),
            WhatFollows::Finale | WhatFollows::Map | WhatFollows::List => None,
        })
    };
    let furthest = main_path().rfind(is_won);
    let mut candidates = onwards(last).chain(onwards(furthest)).chain(main_path()).chain(all());
    candidates.find(|it| !is_won(it)).unwrap_or((Arc::clone(&campaign.0[0]), 0))
}

/// A game that waits behind the viewer is saved too, since moves seen there count as help.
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
    let state = (game.revision(), game.helped_attempts().len());
    if std::mem::replace(&mut *remembered, state) != state {
        let origin = match &game.origin {
            Origin::Endless(kind) => kind.id(),
            Origin::Daily => daily::ORIGIN.to_owned(),
            Origin::Chapter(chapter, _) if chapter.built_in.is_some() => {
                Progress::CAMPAIGN.to_owned()
            }
            Origin::Chapter(..) | Origin::Single | Origin::File(_) | Origin::TestRun => {
                String::new()
            }
        };
        saved.record(Change::played(game.session(), game.helped_attempts(), &origin));
        if matches!(&game.origin, Origin::Chapter(chapter, _) if chapter.pack.is_some()) {
            Change::attempted(game.session(), game.help())
                .into_iter()
                .for_each(|change| saved.record(change));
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
        } else if is_endless && !is_current && saved.progress().shortest_win(game.level()).is_none()
        {
            saved.record(Change::endless_begun(&origin, game.level()));
        }
    }
}
