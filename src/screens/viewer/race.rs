//! The optimal solution as ghosts, move for move beside the replay.

use bevy::prelude::*;
use marble_picture::course::Course;

use super::Viewer;
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::model::saving::Saved;
use crate::panels::replay_choice::warn_of_spoiler;
use crate::scene::animation::{Leg, Rehearsal};
use crate::scene::board::{BoardRoot, Materials, Stage};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        keep_pace
            .after(Phase::Stage)
            .before(Phase::Animation)
            .run_if(resource_exists::<Stage>.and_then(resource_exists::<Game>)),
    );
}

#[derive(Component)]
pub struct Racer;

/// The ghosts give the solution away, so on a level not yet won the player is asked first.
pub(super) fn toggle(mut viewer: ResMut<Viewer>, saved: Res<Saved>, mut commands: Commands) {
    if !std::mem::take(&mut viewer.races) {
        warn_of_spoiler(
            &mut commands,
            viewer.replay.level(),
            &saved,
            |mut viewer: ResMut<Viewer>| viewer.races = true,
        );
    }
}

fn keep_pace(
    viewer: Option<Res<Viewer>>,
    game: Res<Game>,
    advice: Res<Advice>,
    stage: Res<Stage>,
    materials: Res<Materials>,
    mut awake: ResMut<Awake>,
    root: Single<Entity, With<BoardRoot>>,
    racers: Query<Entity, With<Racer>>,
    mut shown: Local<Option<(u64, usize)>>,
    mut commands: Commands,
) {
    let route = match advice.at_start(&game) {
        Outlook::Route(route) if viewer.is_some_and(|viewer| viewer.races) => {
            &route[..route.len().min(game.session().steps_done())]
        }
        _ => {
            if shown.take().is_some() {
                racers.iter().for_each(|racer| commands.entity(racer).despawn());
                awake.redraw();
            }
            return;
        }
    };
    let before = shown.replace((game.id(), route.len()));
    if before == *shown {
        return;
    }
    racers.iter().for_each(|racer| commands.entity(racer).despawn());
    awake.redraw();
    let board = game.level().board();
    let last = board.tilts(board.start(), route).last();
    let position = last.as_ref().map_or(board.start(), |outcome| &outcome.position);
    let is_one_step_on =
        before.is_some_and(|(id, moves)| id == game.id() && moves + 1 == route.len());
    for (index, marble) in position.marbles().iter().enumerate() {
        let rolled =
            last.as_ref().filter(|_| is_one_step_on).and_then(|outcome| Leg::of(outcome, index));
        let leg = rolled.unwrap_or(Leg {
            course: Course::still(marble.cell),
            falls: marble.fallen,
            longest: 0.0,
        });
        let look = materials.marble(marble.colour, true);
        commands.spawn((Racer, Rehearsal::race(&stage, leg), look, ChildOf(*root)));
    }
}
