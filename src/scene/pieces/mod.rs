//! The pieces that lie on the board: felt, arrows, glass, cups, plates, doors and tunnels.
//!
//! Each is drawn from its [`Posture`] alone. Meshes for the steps of that are made once for each
//! tile, so an action only exchanges them.

mod models;
mod printed;

use std::collections::HashMap;

use bevy::prelude::*;
use marble_core::{Cell, Tile};
use marble_picture::pieces::Drawing;

use crate::engine::phase::Phase;
use crate::scene::board::{BoardRoot, Look, Materials, MeshBuilder, Stage, above};

const STEPS: usize = 24;

pub fn plugin(app: &mut App) {
    app.init_resource::<Models>().add_systems(
        Update,
        (
            set_out
                .run_if(resource_exists_and_changed::<Stage>)
                .after(Phase::Stage)
                .before(Phase::Animation),
            dress.in_set(Phase::Presentation),
        ),
    );
}

#[derive(Component)]
#[require(Posture, Visibility)]
pub struct BoardPiece {
    pub cell: Cell,
    pub tile: Tile,
}

/// 0 as a piece was laid, and 1 when it is broken, full, pressed, open, dipped or lit. Tweens move this.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Posture(pub f32);

/// A piece at one posture.
#[derive(Default)]
struct Model {
    solid: MeshBuilder,
    clear: MeshBuilder,
}

/// Which of a model's two meshes a piece's child shows.
#[derive(Component, Clone, Copy)]
enum Part {
    Solid,
    Clear,
}

/// None for a mesh with nothing in it.
type Meshes = [Option<Handle<Mesh>>; 2];

/// For each tile that has been on a board in this look, its meshes at each step.
#[derive(Resource, Default)]
struct Models(HashMap<Tile, Vec<Meshes>>);

fn set_out(
    (stage, materials): (Res<Stage>, Res<Materials>),
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<BoardPiece>>,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let tiles = stage.grid.cells().map(|cell| (cell, stage.grid[cell]));
    for (cell, tile) in tiles.filter(|(_, tile)| tile.piece().is_some() && tile.marble().is_none())
    {
        commands.spawn((
            BoardPiece { cell, tile },
            Transform::from_translation(above(stage.centre_of(cell), 0.0)),
            ChildOf(*root),
            children![
                (Part::Solid, Mesh3d::default(), MeshMaterial3d(materials.painted.clone())),
                (Part::Clear, Mesh3d::default(), MeshMaterial3d(materials.decal.clone())),
            ],
        ));
    }
}

fn dress(
    pieces: Query<(&BoardPiece, Ref<Posture>, &Children)>,
    mut parts: Query<(&Part, &mut Mesh3d, &mut Visibility)>,
    (look, mut models, mut meshes): (Res<Look>, ResMut<Models>, ResMut<Assets<Mesh>>),
) {
    if look.is_changed() {
        models.0.clear();
    }
    for (piece, posture, children) in
        pieces.iter().filter(|it| it.1.is_changed() || look.is_changed())
    {
        let steps =
            models.0.entry(piece.tile).or_insert_with(|| steps_of(piece.tile, *look, &mut meshes));
        let step = &steps[(posture.0.clamp(0.0, 1.0) * STEPS as f32).round() as usize];
        let mut own = parts.iter_many_mut(children);
        while let Some((&part, mut mesh, mut visibility)) = own.fetch_next() {
            let wanted = &step[part as usize];
            visibility.set_if_neq(if wanted.is_some() {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            mesh.set_if_neq(Mesh3d(wanted.clone().unwrap_or_default()));
        }
    }
}

fn steps_of(tile: Tile, look: Look, meshes: &mut Assets<Mesh>) -> Vec<Meshes> {
    let at_step = |step: usize| {
        let drawing = Drawing {
            tile,
            posture: step as f32 / STEPS as f32,
            high_contrast: look.high_contrast,
        };
        let mut model = Model::default();
        if look.flat {
            model.print(drawing)
        } else {
            model.carve(drawing)
        }
        [model.solid, model.clear].map(|mesh| (!mesh.is_empty()).then(|| meshes.add(mesh.build())))
    };
    (0..=STEPS).map(at_step).collect()
}
