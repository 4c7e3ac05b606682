//! The card beside the board when a game is over.

use bevy::prelude::*;
use marble_core::{Loss, Status};

use super::{following, go_on};
use crate::campaign::Campaign;
use crate::game::Game;
use crate::ghosts::Advice;
use crate::interface::{Element, Kind};
use crate::theme::*;

pub(super) fn card(game: &Game, advice: &Advice, campaign: &Campaign) -> Option<Element> {
    let moves = game.session().move_count();
    let restart = |text: &str, kind: Kind| {
        button(Icon::RotateCcw, text, kind).on_press(|world| world.resource_mut::<Game>().restart())
    };
    let content = match game.session().status() {
        Status::Playing => return None,
        Status::Lost(loss) => vec![
            heading(if loss == Loss::BlueFell { "Blue fell in" } else { "Out of moves" }).centred(),
            button(Icon::Undo2, "Undo", Kind::Primary)
                .on_press(|world| world.resource_mut::<Game>().undo()),
            restart("Restart", Kind::Plain),
        ],
        Status::Won => {
            let par = advice.par(game);
            let score =
                counted(moves, "move") + &par.map_or(String::new(), |par| format!(", par {par}"));
            let mut content = vec![
                heading(if par == Some(moves) { "Perfect!" } else { "Escaped!" }).centred(),
                body(score).centred(),
            ];
            match following(game, campaign) {
                Some(_) => content.extend([
                    button(Icon::ArrowRight, "Next level", Kind::Primary).on_press(go_on),
                    restart("Play again", Kind::Plain),
                ]),
                None => content.push(restart("Play again", Kind::Primary)),
            }
            content
        }
    };
    Some(panel().sized(px(272), auto()).children(content))
}
