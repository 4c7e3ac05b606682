//! The card beside the board when a game is over.

use bevy::prelude::*;
use marble_core::{Loss, Status};

use super::{go_on, what_follows};
use crate::animation::LandingStar;
use crate::campaign::Campaign;
use crate::game::Game;
use crate::ghosts::Advice;
use crate::interface::{Element, Kind};
use crate::stars::{near_par, stars};
use crate::theme::*;

const STAR_SIZE: f32 = 56.0;

pub(super) fn card(game: &Game, advice: &Advice, campaign: &Campaign) -> Option<Element> {
    let restart = |text: &str| {
        button(Icon::RotateCcw, text, Kind::Plain)
            .on_press(|world| world.resource_mut::<Game>().restart())
    };
    let (summary, buttons) = match game.session().status() {
        Status::Playing => return None,
        Status::Lost(loss) => {
            let undo = button(Icon::Undo2, "Undo", Kind::Primary)
                .on_press(|world| world.resource_mut::<Game>().undo());
            (
                heading(if loss == Loss::BlueFell { "Blue fell in" } else { "Out of moves" })
                    .centred(),
                [undo, restart("Restart")],
            )
        }
        Status::Won => {
            let next = button(Icon::ArrowRight, what_follows(game, campaign), Kind::Primary)
                .on_press(go_on);
            (praise(game, advice.par(game)), [next, restart("Play again")])
        }
    };
    let watch = button(Icon::Film, "Watch a replay", Kind::Plain).on_press(|world| {
        let game = world.resource::<Game>();
        let (replay, origin) = (game.session().replay(), game.origin.clone());
        crate::replay::offer_replays(world, &replay.level().clone(), &origin, Some(replay));
    });
    Some(
        panel()
            .with("ending", ())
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
    let next_star = par.filter(|_| earned < 3).map(|par| {
        format!("{} or fewer for another star", if earned == 2 { par } else { near_par(par) })
    });
    column(space::TINY)
        .centred()
        .children([
            row(space::SMALL).children((0..3).map(slot)),
            heading(["Escaped!", "Well done!", "Perfect!"][usize::from(earned) - 1]),
            body(counted(moves, "move") + &par.map_or(String::new(), |par| format!(", par {par}"))),
        ])
        .children(next_star.map(caption))
        .children(game.has_seen_ghosts().then(|| {
            row(space::TINY)
                .children([icon(Icon::Ghost, 14.0).coloured(MUTED), caption("Won with ghosts")])
        }))
}
