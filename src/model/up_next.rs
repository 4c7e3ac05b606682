//! Where the menus offer to go on.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::Level;
use marble_store::Progress;

use super::campaign::{Campaign, Chapter, WhatFollows};
use super::daily;
use super::location::GameLocation;
use super::resuming::remember;
use super::saving::Saved;
use super::screens::BoardUse;
use super::screens::Screen;
use crate::engine::phase::Phase;

pub(super) fn plugin(app: &mut App) {
    let (saved, campaign) = (app.world().resource::<Saved>(), app.world().resource());
    let up_next = UpNext::of(saved, campaign);
    app.insert_resource(up_next)
        .add_systems(Update, look_ahead.after(remember).before(Phase::Presentation));
}

#[derive(Resource)]
pub struct UpNext {
    /// The unfinished game that was played last, or else the next level of the campaign.
    pub game: GameLocation,
    pub in_campaign: (Arc<Chapter>, usize),
    pub has_played: bool,
    /// The revision of the progress that this was computed from.
    revision: u64,
}

impl UpNext {
    pub fn of(saved: &Saved, campaign: &Campaign) -> Self {
        let (progress, played) = (saved.progress(), saved.progress().last_played());
        let (chapter, index) =
            next_in_campaign(progress, campaign, played.as_ref().map(|it| &it.0));
        let has_played = played.is_some();
        let game = match played {
            Some((level, origin)) if is_under_way(progress, &level, origin) => {
                GameLocation::new(level, origin)
            }
            _ => GameLocation::new(chapter.levels[index].clone(), Progress::CAMPAIGN),
        };
        Self { game, in_campaign: (chapter, index), has_played, revision: saved.revision() }
    }
}

fn look_ahead(
    saved: Res<Saved>,
    campaign: Res<Campaign>,
    screen: Res<Screen>,
    mut next: ResMut<UpNext>,
) {
    if next.revision != saved.revision() && screen.board_use() != BoardUse::Played {
        *next = UpNext::of(&saved, &campaign);
    }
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
                played.is_some_and(|it| chapter.levels[*index].plays_like(it))
            })
        });
    if let Some(last) = last.clone().filter(|(chapter, index)| {
        is_under_way(progress, &chapter.levels[*index], Progress::CAMPAIGN)
    }) {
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

/// Whether a game of `level` counts as unfinished. Playing a won level again counts only from its
/// first move, and on a daily level not at all.
fn is_under_way(progress: &Progress, level: &Level, origin: &str) -> bool {
    progress.unfinished(level).is_some_and(|(session, _)| {
        progress.shortest_win(level).is_none()
            || session.move_count() > 0 && origin != daily::ORIGIN
    })
}
