//! The card beside the board when a game is over.

use bevy::prelude::*;
use marble_core::{Loss, Status};

use super::{go_on, what_follows};
use crate::locale::{Words, say};
use crate::model::advice::Advice;
use crate::model::campaign::Campaign;
use crate::model::game::Game;
use crate::model::stars::{near_par, stars};
use crate::panels::replay_choice::offer_replays;
use crate::scene::animation::LandingStar;
use crate::ui::interface::{Element, Emphasis};
use crate::ui::theme::*;

const STAR_SIZE: f32 = 56.0;

pub(super) fn card(game: &Game, advice: &Advice, campaign: &Campaign) -> Option<Element> {
    let restart = |text: Words| {
        button(Icon::RotateCcw, text, Emphasis::Plain)
            .on_press(|mut game: ResMut<Game>| game.restart())
    };
    let (summary, buttons) = match game.session().status() {
        Status::Playing => return None,
        Status::Lost(loss) => {
            let undo = button(Icon::Undo2, say!("undo"), Emphasis::Primary)
                .on_press(|mut game: ResMut<Game>| game.undo());
            (
                heading(if loss == Loss::BlueFell {
                    say!("blue-fell")
                } else {
                    say!("out-of-moves")
                })
                .centred(),
                [undo, restart(say!("restart"))],
            )
        }
        Status::Won => {
            let next = button(Icon::ArrowRight, what_follows(game, campaign), Emphasis::Primary)
                .on_press(go_on);
            (praise(game, advice.par(game)), [next, restart(say!("play-again"))])
        }
    };
    let watch = button(Icon::Film, say!("watch-a-replay"), Emphasis::Plain).on_press(
        |game: Res<Game>, mut commands: Commands| {
            let played = (game.level().clone(), game.origin.clone(), Some(game.session().replay()));
            commands.run_system_cached_with(offer_replays, played);
        },
    );
    Some(
        panel()
            .id("ending")
            .sized(px(272), auto())
            .children([summary, column(space::SMALL).children(buttons).child(watch)]),
    )
}

fn praise(game: &Game, par: Option<u32>) -> Element {
    let moves = game.session().move_count();
    let earned = stars(moves, par);
    let slot = |place: u8| {
        let landed = Element::default()
            .sized(percent(100), percent(100))
            .with("landed", (star_image(STAR_SIZE, true), LandingStar(place)));
        star(STAR_SIZE, false).children((place < earned).then_some(landed))
    };
    let next_star = par
        .filter(|_| earned < 3)
        .map(|par| say!("next-star", moves = if earned == 2 { par } else { near_par(par) }));
    column(space::TINY)
        .centred()
        .children([
            row(space::SMALL).children((0..3).map(slot)),
            heading(say!("praise", stars = earned)),
            body(match par {
                Some(par) => say!("moves-and-par", count = moves, par = par),
                None => say!("move-count", count = moves),
            }),
        ])
        .children(next_star.map(caption))
        .children(game.has_seen_ghosts().then(|| {
            row(space::TINY).children([
                icon(Icon::Ghost, 14.0).coloured(MUTED),
                caption(say!("won-with-ghosts")),
            ])
        }))
}
