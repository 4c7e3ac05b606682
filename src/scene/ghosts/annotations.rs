//! What explains a stage: ghosts where its marbles will be, and trails of where they have been.
//! Unlike advice, these stay while the marbles roll.

use bevy::prelude::*;
use marble_core::{Cell, Colour, Outcome};

use super::trails;
use crate::scene::board::{BoardMeshes, Materials, Pose, Stage};

/// A screen that wants them sets this in every frame, in `Phase::Stage`.
#[derive(Resource, Default, PartialEq)]
pub struct Annotations {
    pub ghosts: Vec<(Colour, Cell)>,
    /// The latest first.
    pub past_moves: Vec<Outcome>,
}

#[derive(Component)]
pub struct Annotation;

pub(super) fn annotate(
    mut wanted: ResMut<Annotations>,
    mut shown: Local<Annotations>,
    stage: Res<Stage>,
    materials: Res<Materials>,
    old: Query<Entity, With<Annotation>>,
    BoardMeshes { root, mut meshes, mut awake, mut commands }: BoardMeshes,
) {
    let wanted = std::mem::take(&mut *wanted);
    if wanted == *shown && !stage.is_changed() {
        return;
    }
    awake.redraw();
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for &(colour, cell) in &wanted.ghosts {
        commands.spawn((
            Annotation,
            Pose::resting(&stage, cell, false),
            materials.marble(colour, true),
            ChildOf(*root),
        ));
    }
    if !wanted.past_moves.is_empty() {
        let mesh = Mesh2d(meshes.add(trails::lines(&stage, &wanted.past_moves).build()));
        commands.spawn((Annotation, mesh, MeshMaterial2d(materials.decal.clone()), ChildOf(*root)));
    }
    *shown = wanted;
}
