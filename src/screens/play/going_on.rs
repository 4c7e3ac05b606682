//! What follows a win, and the way to a lesson and back.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::Status;

use super::Play;
use crate::locale::{Words, say};
use crate::model::campaign::{Campaign, Chapter, WhatFollows};
use crate::model::edited_pack::EditedPack;
use crate::model::game::{Game, Origin};
use crate::model::navigation::{Destination, Navigate};
use crate::model::resuming::as_left;
use crate::model::saving::Saved;
use crate::panels::calendar;
use crate::panels::endless::make_endless;
use crate::ui::dialogs::{self, Dialog};

#[derive(SystemParam)]
pub(super) struct Onwards<'w> {
    campaign: Res<'w, Campaign>,
    saved: Res<'w, Saved>,
    play: Res<'w, Play>,
}

impl Onwards<'_> {
    /// The win that completes the main path leads to the ending, wherever on it that was.
    fn after(&self, chapter: &Arc<Chapter>, index: usize) -> WhatFollows {
        match !self.play.was_campaign_won && self.campaign.is_won(self.saved.progress()) {
            true => WhatFollows::Finale,
            false => self.campaign.after(chapter, index),
        }
    }

    /// The words for what [`go_on`] does.
    pub fn words(&self, game: &Game) -> Words {
        match &game.origin {
            Origin::Chapter(..) if game.leads_to.is_some() => say!("back-to-the-puzzle"),
            Origin::TestRun if game.leads_to.is_some() => say!("next-level"),
            Origin::Chapter(chapter, index) => match self.after(chapter, *index) {
                WhatFollows::Level(_) => say!("next-level"),
                WhatFollows::Chapter(next) => say!("on-to-chapter", chapter = next.title()),
                WhatFollows::Finale => say!("to-the-finale"),
                WhatFollows::Map => say!("to-the-map"),
                WhatFollows::List => say!("levels"),
            },
            Origin::Endless(_) => say!("next-level"),
            Origin::TestRun => say!("back-to-editor"),
            Origin::Daily => say!("to-the-calendar"),
            Origin::File(_) | Origin::Single => say!("main-menu"),
        }
    }
}

pub(super) fn go_on(
    game: Res<Game>,
    onwards: Onwards,
    pack: Option<Res<EditedPack>>,
    mut commands: Commands,
) {
    // A second press can reach the button when the next level is already laid.
    if game.session().status() != Status::Won && game.leads_to.is_none() {
        return;
    }
    commands.trigger(match game.origin.clone() {
        Origin::Chapter(chapter, _) if let Some(puzzle) = game.leads_to => {
            Navigate::To(Destination::level_of(chapter, puzzle))
        }
        Origin::Chapter(chapter, index) => Navigate::To(match onwards.after(&chapter, index) {
            WhatFollows::Level(next) => Destination::level_of(chapter, next),
            WhatFollows::Chapter(next) => Destination::Onward(next),
            WhatFollows::Finale => Destination::Finale,
            WhatFollows::Map => Destination::Map(Some(chapter)),
            WhatFollows::List => Destination::Levels(chapter, Some(index)),
        }),
        Origin::Endless(kind) => return make_endless(&mut commands, kind),
        Origin::TestRun => game
            .leads_to
            .and_then(|next| pack?.test_run(next, None))
            .map_or(Navigate::Back, Navigate::To),
        Origin::File(_) | Origin::Single | Origin::Daily => Navigate::To(Destination::Title),
    });
    if matches!(game.origin, Origin::Daily) {
        commands.run_system_cached(calendar::open);
    }
}

/// To where the game was chosen.
pub(super) fn go_back(game: Res<Game>, mut commands: Commands) {
    commands.trigger(Navigate::To(match game.origin.clone() {
        Origin::Chapter(chapter, _) if let Some(puzzle) = game.leads_to => {
            Destination::level_of(chapter, puzzle)
        }
        Origin::Chapter(chapter, index) => Destination::Levels(chapter, Some(index)),
        Origin::File(file) if file.is_own() => Destination::Library,
        Origin::Endless(_) | Origin::Daily | Origin::File(_) | Origin::Single | Origin::TestRun => {
            Destination::Title
        }
    }));
    match game.origin {
        Origin::Endless(_) => dialogs::open(&mut commands, Dialog::Endless),
        Origin::Daily => commands.run_system_cached(calendar::open),
        Origin::Chapter(..) | Origin::File(_) | Origin::Single | Origin::TestRun => {}
    }
}

/// The level of its chapter that teaches this one's trick.
pub(super) fn lesson(game: &Game) -> Option<usize> {
    let Origin::Chapter(chapter, index) = &game.origin else { return None };
    chapter.lesson_for(*index)
}

pub(super) fn take_the_lesson(game: Res<Game>, saved: Res<Saved>, mut commands: Commands) {
    let (Origin::Chapter(chapter, puzzle), Some(index)) = (&game.origin, lesson(&game)) else {
        return;
    };
    let mut lesson = as_left(
        saved.progress(),
        chapter.levels[index].clone(),
        Origin::Chapter(chapter.clone(), index),
    );
    lesson.leads_to = Some(*puzzle);
    commands.trigger(Navigate::To(Destination::Play(Box::new(lesson))));
}
