//! The card beside the board when a game is over.

use std::f32::consts::TAU;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::{Loss, Status};

use super::Play;
use super::going_on::{Onwards, go_on};
use crate::locale::{Words, say};
use crate::model::advice::{Advice, Outlook};
use crate::model::campaign::{Chapter, Kind};
use crate::model::game::{Game, Origin};
use crate::model::navigation::{Destination, Navigate, goes_to};
use crate::model::scores::Scores;
use crate::model::stars::{Stars, near_par, stars};
use crate::panels::calendar::daily_result;
use crate::panels::copying::PutOnClipboard;
use crate::panels::emblem::emblem;
use crate::panels::rating::{earned, rating};
use crate::panels::replay_choice::offer_replays;
use crate::scene::animation::{LandingStar, Motions, Sparks};
use crate::scene::audio::Sound;
use crate::scene::board::Stage;
use crate::ui::interface::{Element, Emphasis, Role, triggers};
use crate::ui::pictures::Pictures;
use crate::ui::theme::*;

pub(super) const WIDTH: f32 = 272.0;

#[derive(SystemParam)]
pub(super) struct Ending<'w, 's> {
    game: Res<'w, Game>,
    advice: Res<'w, Advice>,
    onwards: Onwards<'w>,
    scores: Scores<'w>,
    pictures: Pictures<'w, 's>,
}

/// The chapter of the campaign that this game, if it is won, brings to its end.
fn chapter_ended(game: &Game) -> Option<&Arc<Chapter>> {
    let Origin::Chapter(chapter, index) = &game.origin else { return None };
    let is_won = game.session().status() == Status::Won;
    (is_won && chapter.built_in.is_some() && index + 1 == chapter.main_length()).then_some(chapter)
}

impl Ending<'_, '_> {
    pub fn card(&mut self) -> Option<Element> {
        let (game, par) = (Res::clone(&self.game), self.advice.par(&self.game));
        let restart = |text: Words| {
            tile(Icon::RotateCcw, text)
                .id("again")
                .on_press(|mut game: ResMut<Game>| game.restart())
        };
        let replays = tile(Icon::Film, say!("watch-a-replay")).on_press(watch);
        let (summary, first, others) = match game.session().status() {
            Status::Playing => return None,
            Status::Lost(loss) => {
                let undo = button(Icon::Undo2, say!("undo"), Emphasis::Primary)
                    .id("take back")
                    .on_press(|mut game: ResMut<Game>| game.undo());
                let cause =
                    if loss == Loss::BlueFell { say!("blue-fell") } else { say!("out-of-moves") };
                let rule =
                    (loss == Loss::BlueFell).then(|| caption(say!("blue-fell-about")).centred());
                (
                    column(space::TINY).child(heading(cause).centred()).children(rule),
                    undo,
                    vec![restart(say!("restart")), replays],
                )
            }
            Status::Won => {
                let next = tall_button(Icon::ArrowRight, self.onwards.words(&game));
                let summary = match chapter_ended(&game) {
                    _ if self.advice.at_start(&game) == Outlook::Thinking => {
                        remark(Icon::Hourglass, say!("stars-pending"), MUTED)
                    }
                    Some(chapter) => self.farewell(chapter, par),
                    None => praise(&game, par),
                };
                let maze = tile(Icon::Waypoints, say!("maze")).on_press(
                    |game: Res<Game>, mut commands: Commands| {
                        commands.trigger(Navigate::To(Destination::Maze(Box::new(game.clone()))))
                    },
                );
                let others = [restart(say!("play-again")), replays, maze]
                    .into_iter()
                    .chain(own_choice(&game, par));
                (summary, next.on_press(go_on), others.collect())
            }
        };
        let others = row(space::TINY)
            .wrapped()
            .style(|node| node.align_items = AlignItems::Stretch)
            .children(others);
        let card = panel()
            .id("ending")
            .sized(px(WIDTH), auto())
            .padded(snug(space::MEDIUM), snug(space::MEDIUM))
            .style(|node| node.row_gap = px(snug(space::MEDIUM)));
        Some(card.children([
            column(0.0).announced().child(summary),
            column(space::TINY).children([first, others]),
        ]))
    }

    fn farewell(&mut self, chapter: &Chapter, par: Option<u32>) -> Element {
        let levels = &chapter.levels[..chapter.main_length()];
        let left = levels.iter().filter(|level| self.scores.of(level).is_none()).count();
        let moves = self.game.session().move_count();
        let picture = Element::default().with("emblem", LandingStar(0)).child(emblem(
            chapter.place,
            ornament(84.0),
            &mut self.pictures,
        ));
        let all = self.scores.tally(&chapter.levels);
        let tally = say!("chapter-stars", stars = earned(all), most = all.most);
        let words = column(snug(2.0)).centred().children([
            heading(say!("title-with-name", name = chapter.title())).coloured(ACCENT).shortened(),
            label(say!("chapter-ended", left = left)).centred(),
            caption(tally),
            row(space::SMALL)
                .children([
                    rating(Stars::of(moves, par), 16.0),
                    caption(result(moves, par)).coloured(INK),
                ])
                .children(self.game.is_a_helped_win().then(|| caption(say!("won-helped")))),
        ]);
        picture_and_words(picture, words.style(|node| node.max_width = percent(100)))
    }
}

/// One of the lesser choices of a card: two to a line beside the board, and all in one under it.
fn tile(symbol: Icon, words: Words) -> Element {
    let content = column(0.0)
        .centred()
        .grow()
        .padded(2.0, snug(space::TINY))
        .style(|node| node.flex_basis = wide_or(percent(40), px(0)))
        .children([icon(symbol, 18.0), bold(words.clone(), 14.0).centred()]);
    pressable(content, words, Emphasis::Plain)
}

/// What only this kind of win offers.
fn own_choice(game: &Game, par: Option<u32>) -> Option<Element> {
    match (chapter_ended(game), &game.origin) {
        (_, Origin::Chapter(chapter, index))
            if let Some(twin) = chapter.find(Kind::Twin(*index)) =>
        {
            let twin = Destination::level_of(Arc::clone(chapter), twin);
            Some(tile(Icon::Copy, say!("try-the-twin")).on_press(goes_to(twin)))
        }
        (Some(chapter), _) if let Some(expert) = chapter.find(Kind::Expert) => {
            let expert = Destination::level_of(Arc::clone(chapter), expert);
            Some(tile(Icon::Flame, say!("try-the-experts")).on_press(goes_to(expert)))
        }
        (_, Origin::Daily) => {
            let result = daily_result(
                game.level(),
                game.session().move_count(),
                par?,
                game.is_a_helped_win(),
            );
            Some(tile(Icon::Copy, say!("copy-result")).on_press(triggers(result)))
        }
        (_, Origin::TestRun) => None,
        _ => Some(tile(Icon::Share2, say!("share-this-game")).on_press(share)),
    }
}

pub(super) fn share(game: Res<Game>, mut commands: Commands) {
    let text = game.session().replay().to_share_code();
    commands.trigger(PutOnClipboard { text, confirmation: say!("copied-game") });
}

fn watch(game: Res<Game>, mut commands: Commands) {
    let played = (game.level().clone(), game.origin.clone(), Some(game.session().replay()));
    commands.run_system_cached_with(offer_replays, played);
}

/// Sparks all over the board and a fanfare, as a chapter ends.
pub(super) fn celebrate(
    game: Res<Game>,
    motions: Res<Motions>,
    stage: Res<Stage>,
    mut sparks: MessageWriter<Sparks>,
    mut sounds: MessageWriter<Sound>,
    mut play: ResMut<Play>,
) {
    if chapter_ended(&game).is_some()
        && motions.are_over()
        && play.celebrated.replace(game.session().steps_done()) != Some(game.session().steps_done())
    {
        let places =
            (0..7).map(|burst| Vec2::from_angle(burst as f32 * TAU / 7.0) * stage.extent() * 0.4);
        sparks.write_batch(places.map(Sparks));
        sounds.write(Sound::Fanfare);
    }
}

fn result(moves: u32, par: Option<u32>) -> Words {
    match par {
        Some(par) => say!("moves-and-par", count = moves, par = par),
        None => say!("move-count", count = moves),
    }
}

fn praise(game: &Game, par: Option<u32>) -> Element {
    let moves = game.session().move_count();
    let (earned, size) = (par.map_or(1, |par| stars(moves, par)), ornament(56.0));
    let slot = |place: u8| {
        let landed = Element::default()
            .sized(percent(100), percent(100))
            .with("landed", (star_image(size, true), LandingStar(place)));
        star(size, false).children((place < earned).then_some(landed))
    };
    let (stars, remark) = match par {
        None => (rating(Stars::Unrated, size), Some(say!("stars-unrated"))),
        Some(par) => (
            row(snug(space::SMALL))
                .spoken(Role::Image, say!("stars-earned", count = earned))
                .children((0..3).map(slot)),
            (earned < 3)
                .then(|| say!("next-star", moves = if earned == 2 { par } else { near_par(par) })),
        ),
    };
    let words = column(snug(space::TINY))
        .centred()
        .children([
            heading(say!("praise", stars = earned.min(if game.is_a_helped_win() { 2 } else { 3 }))),
            body(result(moves, par)),
        ])
        .children(remark.map(|it| caption(it).centred()))
        .children(game.is_a_helped_win().then(|| {
            row(space::TINY)
                .children([icon(Icon::Ghost, 14.0).coloured(MUTED), caption(say!("won-helped"))])
        }));
    picture_and_words(stars, words)
}
