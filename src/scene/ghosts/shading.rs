//! A tint on cells of the floor.

use bevy::prelude::*;
use marble_core::Cell;

use crate::engine::idle::Awake;
use crate::scene::board::{BoardRoot, Materials, MeshBuilder, Stage};

/// Over felt, arrows and plates.
const HEIGHT: f32 = 0.1;

/// A screen that wants cells tinted sets this in every frame.
#[derive(Resource, Default)]
pub struct Shading(pub Vec<Cell>);

#[derive(Component)]
pub struct Shade;

pub(super) fn shade(
    mut wanted: ResMut<Shading>,
    mut shown: Local<Vec<Cell>>,
    stage: Res<Stage>,
    materials: Res<Materials>,
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<Shade>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let cells = std::mem::take(&mut wanted.0);
    if cells == *shown {
        return;
    }
    awake.redraw();
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let (mut mesh, tint) =
        (MeshBuilder::default(), Color::srgba(0.95, 0.2, 0.15, 0.35).to_linear().to_vec4());
    for &cell in &cells {
        mesh.rectangle(
            Rect::from_center_size(stage.centre_of(cell), Vec2::splat(0.9)),
            HEIGHT,
            tint,
        );
    }
    if !mesh.is_empty() {
        commands.spawn((
            Shade,
            Mesh3d(meshes.add(mesh.build())),
            MeshMaterial3d(materials.decal.clone()),
            ChildOf(*root),
        ));
    }
    *shown = cells;
}
