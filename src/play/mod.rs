//! Playing a level: actions go to the session, and wins are saved.

mod ending;
mod status;

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Refusal, Replay, Session, Status};

use crate::animation::Motions;
use crate::campaign::{Campaign, Chapter};
use crate::game::{Game, Origin};
use crate::ghosts::{self, Advice, Ghosts, Outlook};
use crate::hud::Hud;
use crate::input::{Action, Prompts};
use crate::interface::{Interface, Layer};
use crate::notices::Notices;
use crate::phase::Phase;
use crate::screen::{Screen, on};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hints>().add_message::<Won>().add_systems(
        Update,
        (
            act.in_set(Phase::Session),
            offer_ghosts.in_set(Phase::Stage).after(ghosts::consult),
            show.in_set(Phase::Presentation),
        )
            .distributive_run_if(on(Screen::Play)),
    );
}

/// How much of the way the player has asked to see.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum Hints {
    #[default]
    None,
    NextMove,
    WholeRoute,
}

#[derive(Message)]
pub struct Won(pub Replay);

pub fn start(world: &mut World, session: Session, origin: Origin) {
    world.insert_resource(Game::new(session, origin));
    world.insert_resource(Hints::None);
    world.insert_resource(Screen::Play);
}

pub fn start_in_chapter(world: &mut World, chapter: Arc<Chapter>, index: usize) {
    start(world, Session::new(chapter.levels[index].clone()), Origin::Chapter(chapter, index));
}

fn following(game: &Game, campaign: &Campaign) -> Option<(Arc<Chapter>, usize)> {
    match &game.origin {
        Origin::Chapter(chapter, index) => campaign.after(chapter, *index),
        Origin::Single => None,
    }
}

/// What comes after a win: the next level, or this one again.
fn go_on(world: &mut World) {
    match following(world.resource(), world.resource()) {
        Some((chapter, index)) => start_in_chapter(world, chapter, index),
        None => world.resource_mut::<Game>().restart(),
    }
}

fn act(
    mut actions: MessageReader<Action>,
    (mut game, mut hints, advice): (ResMut<Game>, ResMut<Hints>, Res<Advice>),
    mut wins: MessageWriter<Won>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        let toggled = |wanted: Hints| if *hints == wanted { Hints::None } else { wanted };
        match (action, game.session().status()) {
            (Action::Tilt(direction), _) => match game.tilt(direction) {
                Ok(()) if game.session().status() == Status::Won => {
                    drop(wins.write(Won(game.session().replay())))
                }
                Err(refusal @ Refusal::TooManyMoves) => notices.warn(refusal),
                _ => {}
            },
            (Action::Undo, _) | (Action::Confirm, Status::Lost(_)) => game.undo(),
            (Action::Redo, _) => game.redo(),
            (Action::Restart, _) => game.restart(),
            (Action::Hint, _) => *hints = toggled(Hints::NextMove),
            (Action::Route, _) => *hints = toggled(Hints::WholeRoute),
            (Action::Confirm, Status::Won) => commands.queue(go_on),
            (Action::Confirm, Status::Playing) => {
                if let Some(moves) = status::rewind_on_offer(&game, &advice, *hints) {
                    let target = game.session().steps_done() - moves as usize;
                    game.seek(target);
                }
            }
            _ => {}
        }
    }
}

fn offer_ghosts(
    game: Res<Game>,
    hints: Res<Hints>,
    advice: Res<Advice>,
    mut ghosts: ResMut<Ghosts>,
) {
    match (advice.outlook(&game), *hints) {
        (Outlook::Route(route), Hints::NextMove) => ghosts.show(&game, &route[..1]),
        (Outlook::Route(route), Hints::WholeRoute) => ghosts.show(&game, route),
        _ => {}
    }
}

fn show(
    (game, advice, hints): (Res<Game>, Res<Advice>, Res<Hints>),
    (motions, campaign): (Res<Motions>, Res<Campaign>),
    prompts: Prompts,
    mut interface: ResMut<Interface>,
) {
    let session = game.session();
    let mut hud = Hud::of(&game, &advice);
    hud.side = motions.are_over().then(|| ending::card(&game, &advice, &campaign)).flatten();
    hud.news = status::news(&game, &advice, *hints, &prompts);
    hud.keys.push(prompts.chip(Action::Undo, "Undo", false));
    hud.keys.extend(
        (session.steps_done() < session.history().len())
            .then(|| prompts.chip(Action::Redo, "Redo", false)),
    );
    hud.keys.extend([
        prompts.chip(Action::Restart, "Restart", false),
        prompts.chip(Action::Hint, "Hint", *hints == Hints::NextMove),
        prompts.chip(Action::Route, "Route", *hints == Hints::WholeRoute),
    ]);
    interface.show(Layer::Screen, hud.build());
}
