//! Plays a replay through, by the same session and tweens as play.

use bevy::prelude::*;
use marble_core::{Replay, Session};

use crate::animation::Motions;
use crate::game::{Game, Origin};
use crate::ghosts::Advice;
use crate::hud::Hud;
use crate::idle::Awake;
use crate::input::{Action, Prompts};
use crate::interface::{Interface, Layer};
use crate::phase::Phase;
use crate::play;
use crate::screen::{Screen, on};

const PAUSE_BETWEEN_MOVES: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (advance.in_set(Phase::Session), show.in_set(Phase::Presentation))
            .distributive_run_if(on(Screen::Replay)),
    );
}

pub fn watch(world: &mut World, replay: &Replay, origin: Origin) {
    world.insert_resource(Game::new(replay.session(), origin));
    world.insert_resource(Screen::Replay);
}

fn advance(
    mut game: ResMut<Game>,
    mut actions: MessageReader<Action>,
    (motions, time): (Res<Motions>, Res<Time>),
    mut awake: ResMut<Awake>,
    mut rested: Local<f32>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match action {
            Action::Restart => game.seek(0),
            Action::Confirm => {
                let session = Session::new(game.level().clone());
                commands.queue(|world: &mut World| {
                    play::start(world, Game::new(session, Origin::Single))
                });
            }
            _ => {}
        }
    }
    if game.session().steps_done() < game.session().history().len() {
        awake.redraw();
        *rested = if motions.are_over() { *rested + time.delta_secs() } else { 0.0 };
        if *rested > PAUSE_BETWEEN_MOVES {
            game.redo();
        }
    }
}

fn show(game: Res<Game>, advice: Res<Advice>, prompts: Prompts, mut interface: ResMut<Interface>) {
    let keys = vec![
        prompts.chip(Action::Restart, "Watch again", false),
        prompts.chip(Action::Confirm, "Play this level", false),
    ];
    interface.show(
        Layer::Screen,
        Hud { subtitle: "Replay".to_owned(), keys, ..Hud::of(&game, &advice) }.build("replay"),
    );
}
