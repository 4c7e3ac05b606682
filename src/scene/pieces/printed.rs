//! The pieces as flat shapes. Meshes for the steps of a posture are made once, and then exchanged.

use std::collections::HashMap;

use bevy::prelude::*;
use marble_core::Tile;
use marble_picture::pieces::Drawing;

use super::{BoardPiece, PieceShape, Posture, choose_form};
use crate::engine::phase::Phase;
use crate::scene::board::{Look, Materials, MeshBuilder, colour_of};

const STEPS: f32 = 24.0;
/// From one shape to the next above it.
const LAYER: f32 = 0.0008;
/// Over the floor, and under a ghost's trail.
const ON_THE_FLOOR: f32 = 0.004;
const OVER_THE_MARBLES: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, print.after(choose_form).in_set(Phase::Presentation));
}

/// The opaque mesh and the translucent one. None where there is nothing in it.
type Meshes = [Option<Handle<Mesh>>; 2];

fn print(
    pieces: Query<
        (Entity, &BoardPiece, &Posture, &PieceShape),
        Or<(Changed<Posture>, Changed<PieceShape>)>,
    >,
    look: Res<Look>,
    materials: Res<Materials>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut made: Local<HashMap<(Tile, u8), Meshes>>,
    mut commands: Commands,
) {
    if look.is_changed() {
        made.clear();
    }
    for (entity, &BoardPiece { tile, .. }, posture, _) in
        pieces.iter().filter(|it| *it.3 == PieceShape::Printed)
    {
        let step = (posture.0.clamp(0.0, 1.0) * STEPS).round();
        let drawing = Drawing { tile, posture: step / STEPS, high_contrast: look.high_contrast };
        let own = made
            .entry((tile, step as u8))
            .or_insert_with(|| meshes_of(drawing, look.flat, &mut meshes));
        commands.entity(entity).despawn_children();
        for (mesh, surface) in own.iter().zip([&materials.print, &materials.decal]) {
            if let Some(mesh) = mesh {
                commands.spawn((
                    Mesh2d(mesh.clone()),
                    MeshMaterial2d(surface.clone()),
                    ChildOf(entity),
                ));
            }
        }
    }
}

fn meshes_of(drawing: Drawing, is_flat: bool, meshes: &mut Assets<Mesh>) -> Meshes {
    let height = if is_flat && Tile::MOUTHS.contains(&drawing.tile) {
        OVER_THE_MARBLES
    } else {
        ON_THE_FLOOR
    };
    let mut built = [MeshBuilder::default(), MeshBuilder::default()];
    for (shape, layer) in drawing.shapes().into_iter().zip(1_u8..) {
        let colour = colour_of(shape.colour).to_linear().to_vec4().with_w(shape.opacity);
        built[usize::from(shape.opacity < 1.0)].fan(
            shape.corners.into_iter().map(Vec2::from),
            height + LAYER * f32::from(layer),
            colour,
        );
    }
    built.map(|mesh| (!mesh.is_empty()).then(|| meshes.add(mesh.build())))
}
