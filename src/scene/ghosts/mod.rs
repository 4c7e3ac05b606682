//! The ghosts that show the solver's answers.

mod trails;

use bevy::prelude::*;
use marble_core::{Colour, Direction, Outcome, Position, Roll};

use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::model::game::Game;
use crate::scene::animation::{Leg, Motions, Rehearsal};
use crate::scene::board::{
    BoardCamera, BoardRoot, MARBLE_RADIUS, Materials, Stage, above, marble_colour,
};
use crate::ui::interface::{Interface, Layer};
use crate::ui::theme::*;

/// More of a route than this would be a scribble.
const MOST_MOVES_SHOWN: usize = 5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Ghosts>().init_resource::<Shown>().add_systems(
        Update,
        (
            spawn_ghosts.after(Phase::Stage).before(Phase::Animation),
            number_the_stops.in_set(Phase::Presentation),
        )
            .run_if(resource_exists::<Game>.and_then(resource_exists::<Stage>)),
    );
}

/// The moves that ghosts should show, and the position that they start from. A screen that wants
/// ghosts sets this in every frame, so that none can outlive its reason.
#[derive(Resource, Default)]
pub struct Ghosts(Option<GhostRoute>);

#[derive(Clone, PartialEq)]
struct GhostRoute {
    game: u64,
    from: Position,
    moves: Vec<Direction>,
}

impl Ghosts {
    pub fn show(&mut self, game: &Game, route: &[Direction]) {
        let moves = route[..route.len().min(MOST_MOVES_SHOWN)].to_vec();
        self.0 =
            Some(GhostRoute { game: game.id(), from: game.session().position().clone(), moves });
    }
}

#[derive(Resource, Default)]
struct Shown {
    route: Option<GhostRoute>,
    outcomes: Vec<Outcome>,
}

#[derive(Component)]
pub struct Ghost;

fn spawn_ghosts(
    (mut wanted, mut shown): (ResMut<Ghosts>, ResMut<Shown>),
    (game, stage, motions, materials): (Res<Game>, Res<Stage>, Res<Motions>, Res<Materials>),
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<Ghost>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let is_current =
        |route: &GhostRoute| route.game == game.id() && route.from == *game.session().position();
    let route = wanted.0.take().filter(|route| is_current(route) && motions.are_over());
    if route == shown.route {
        return;
    }
    awake.redraw();
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    *shown = Shown { route: route.clone(), outcomes: Vec::new() };
    let Some(GhostRoute { from, moves, .. }) = route else { return };
    shown.outcomes.extend(game.level().board().tilts(&from, &moves));
    let trails = meshes.add(trails::mesh(&stage, &shown.outcomes));
    commands.spawn((
        Ghost,
        Mesh3d(trails),
        MeshMaterial3d(materials.decal.clone()),
        ChildOf(*root),
    ));
    for (index, marble) in from.marbles().iter().enumerate() {
        let legs: Vec<Leg> =
            shown.outcomes.iter().filter_map(|outcome| Leg::of(outcome, index)).collect();
        if legs.iter().any(|leg| leg.course.length() > 0.0) {
            let look = materials.marble(marble.colour, true);
            commands.spawn((Ghost, Rehearsal::hint(&stage, legs), look, ChildOf(*root)));
        }
    }
}

/// Each move is numbered where its longest-rolling red stops, or another marble if no red moves.
fn number_the_stops(
    shown: Res<Shown>,
    stage: Res<Stage>,
    camera: BoardCamera,
    mut interface: ResMut<Interface>,
) {
    if shown.outcomes.len() < 2 {
        return;
    }
    let size = (camera.cell_size() * 0.42).clamp(16.0, 28.0).round();
    let mut taken = Vec::new();
    for (index, outcome) in shown.outcomes.iter().enumerate() {
        let is_red = |marble: usize| outcome.position.marbles()[marble].colour == Colour::Red;
        let moved = outcome.rolls.iter().filter(|roll| roll.distance() > 0);
        let Some(&Roll { to: stop, marble, .. }) = moved.max_by_key(|roll| is_red(roll.marble))
        else {
            continue;
        };
        let earlier_here = taken.iter().filter(|&&cell| cell == stop).count() as f32;
        taken.push(stop);
        let real_marble_here =
            shown.route.iter().flat_map(|route| route.from.marbles()).any(|it| it.cell == stop);
        let height = if real_marble_here { 2.0 * MARBLE_RADIUS } else { 0.0 };
        let corner = camera.to_interface(above(stage.centre_of(stop), height))
            + Vec2::new(earlier_here * 0.9 - 0.5, -0.5) * size;
        let fill =
            ACCENT.mix(&Color::srgb(0.85, 0.83, 0.78), index as f32 / 3.0_f32.max(index as f32));
        let badge = row(0.0)
            .centred()
            .sized(px(size), px(size))
            .rounded(size)
            .fill(fill.with_alpha(trails::strength(index).sqrt()));
        let badge = badge
            .style(|node| node.border = px(2).all())
            .edge(marble_colour(outcome.position.marbles()[marble].colour))
            .child(bold((index + 1).to_string(), (size * 0.6).round()).coloured(ON_ACCENT));
        interface.show(Layer::Board, badge.pinned(corner));
    }
}
