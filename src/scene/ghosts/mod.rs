//! The ghosts that show the solver's answers, and how a game was lost.

pub mod annotations;
mod trails;

use bevy::prelude::*;
use marble_core::{Colour, Direction, Outcome, Position};

use super::board::BoardMeshes;
use crate::engine::phase::Phase;
use crate::model::game::Game;
use crate::scene::animation::{Leg, Motions, Rehearsal};
use crate::scene::board::{Materials, Stage};

pub fn plugin(app: &mut App) {
    app.init_resource::<Ghosts>().init_resource::<annotations::Annotations>().add_systems(
        Update,
        (spawn_ghosts, annotations::annotate)
            .after(Phase::Stage)
            .before(Phase::Animation)
            .run_if(resource_exists::<Game>.and_then(resource_exists::<Stage>)),
    );
}

/// What ghosts should show. A screen that wants them sets this in every frame, so that none can
/// outlive its reason.
#[derive(Resource, Default)]
pub struct Ghosts(Option<GhostRequest>);

#[derive(Clone, PartialEq)]
struct GhostRequest {
    game: u64,
    /// Where the real marbles are.
    position: Position,
    act: Act,
}

#[derive(Clone, PartialEq)]
enum Act {
    /// The move at this index of a route.
    Step(Vec<Direction>, usize),
    /// The blues that fell in the last move, and how they got there.
    Fall,
}

impl Ghosts {
    /// The move of `route` at `step`, with trails of the next few if they stay clear.
    pub fn show(&mut self, game: &Game, route: &[Direction], step: usize) {
        self.set(
            game,
            Act::Step(route[..route.len().min(step + trails::MOST_MOVES)].to_vec(), step),
        );
    }

    pub fn show_the_fall(&mut self, game: &Game) {
        self.set(game, Act::Fall);
    }

    fn set(&mut self, game: &Game, act: Act) {
        self.0 = Some(GhostRequest {
            game: game.id(),
            position: game.session().position().clone(),
            act,
        });
    }
}

#[derive(Component)]
pub struct Ghost;

fn spawn_ghosts(
    mut wanted: ResMut<Ghosts>,
    mut shown: Local<Option<GhostRequest>>,
    game: Res<Game>,
    stage: Res<Stage>,
    motions: Res<Motions>,
    materials: Res<Materials>,
    old: Query<Entity, With<Ghost>>,
    BoardMeshes { root, mut meshes, mut awake, mut commands }: BoardMeshes,
) {
    let is_current =
        |it: &GhostRequest| it.game == game.id() && it.position == *game.session().position();
    let request = wanted.0.take().filter(|it| is_current(it) && motions.are_over());
    if request == *shown {
        return;
    }
    awake.redraw();
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    shown.clone_from(&request);

    let Some(GhostRequest { position, act, .. }) = request else { return };
    let outcomes: Vec<Outcome> = match &act {
        Act::Step(route, step) => {
            game.level().board().tilts(&position, route).skip(*step).collect()
        }
        Act::Fall => Vec::from_iter(fatal_move(&game)),
    };
    let Some(outcome) = outcomes.first() else { return };
    let trails = meshes.add(trails::mesh(&stage, &outcomes, act != Act::Fall));
    commands.spawn((
        Ghost,
        Mesh2d(trails),
        MeshMaterial2d(materials.decal.clone()),
        ChildOf(*root),
    ));
    for (index, marble) in position.marbles().iter().enumerate() {
        let is_needed =
            |leg: &Leg| leg.course.length() > 0.0 || outcome.position.marbles()[index] != *marble;
        if let Some(leg) = Leg::of(outcome, index).filter(is_needed) {
            let look = materials.marble(marble.colour, true);
            commands.spawn((Ghost, Rehearsal::hint(&stage, leg), look, ChildOf(*root)));
        }
    }
}

/// With only the rolls of the blues that fell.
fn fatal_move(game: &Game) -> Option<Outcome> {
    let session = game.session();
    let before = session.position_after(session.move_count().checked_sub(1)?)?;
    let mut outcome = game.level().board().tilt(before, *session.moves().last()?);
    outcome
        .rolls
        .retain(|roll| roll.stop.is_fall() && before.marbles()[roll.marble].colour == Colour::Blue);
    Some(outcome)
}
