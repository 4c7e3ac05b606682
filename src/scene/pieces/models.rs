//! The pieces as the meshes of `assets/models/pieces.glb`, and how those move.

use std::collections::HashMap;
use std::f32::consts::{PI, TAU};

use bevy::mesh::MeshTag;
use bevy::prelude::*;
use marble_core::Tile;
use marble_picture::pieces::{CRACKED, Drawing};

use super::model_file::{ModelFile, ModelLoader};
use super::{BoardPiece, PieceShape, Posture, choose_form};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::scene::board::{Fade, Look, Materials, Scenery, above};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<ModelFile>().init_asset_loader::<ModelLoader>();
    app.init_resource::<Models>().add_systems(Startup, load).add_systems(
        Update,
        (take_in.before(choose_form), (assemble, pose).chain().after(choose_form))
            .in_set(Phase::Presentation),
    );
}

/// The meshes by name. Empty until the file is loaded.
#[derive(Resource, Default)]
pub(super) struct Models(HashMap<String, Handle<Mesh>>);

#[derive(Resource)]
struct Loading(Handle<ModelFile>);

fn load(server: Res<AssetServer>, mut commands: Commands) {
    commands.insert_resource(Loading(server.load("models/pieces.glb")));
}

fn take_in(
    loading: If<Res<Loading>>,
    server: Res<AssetServer>,
    files: Res<Assets<ModelFile>>,
    mut models: ResMut<Models>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    awake.redraw();
    let Loading(file) = &**loading;
    if server.load_state(file).is_loading() {
        return;
    }
    models.0 = files.get(file).map(|it| it.0.clone()).unwrap_or_default();
    commands.remove_resource::<Loading>();
}

#[derive(Component, Clone, Copy)]
enum Part {
    Fixed(&'static str),
    Mouth(&'static str),
    Flap,
    Pane,
    /// One of three groups of shards.
    Shards(u8),
    Collar,
    Button,
    Gate,
    /// The shadow of a part of this height, which is gone at a posture of 1.
    Shadow(f32),
}

fn parts_of(tile: Tile) -> Vec<Part> {
    use Part::*;
    match tile {
        Tile::Hole => vec![Fixed("hole")],
        Tile::Felt => vec![Fixed("felt")],
        Tile::ArrowUp | Tile::ArrowRight | Tile::ArrowDown | Tile::ArrowLeft => {
            vec![Fixed("arrow-bed"), Flap]
        }
        Tile::Glass => {
            vec![Pane, Shards(0), Shards(1), Shards(2), Shadow(0.2)]
        }
        Tile::Cup => vec![Fixed("cup"), Collar],
        Tile::Plate => vec![Fixed("plate-socket"), Button],
        Tile::Door => vec![Fixed("door-frame"), Gate, Shadow(0.3)],
        Tile::Mouth1 => vec![Mouth("mouth-1")],
        Tile::Mouth2 => vec![Mouth("mouth-2")],
        Tile::Mouth3 => vec![Mouth("mouth-3")],
        Tile::Mouth4 => vec![Mouth("mouth-4")],
        Tile::Floor | Tile::Wall | Tile::Red | Tile::Blue | Tile::Steel => Vec::new(),
    }
}

impl Part {
    /// None for a shadow, which is no model.
    fn mesh(self) -> Option<&'static str> {
        Some(match self {
            Self::Fixed(name) | Self::Mouth(name) => name,
            Self::Flap => "arrow-flap",
            Self::Pane => "glass",
            Self::Shards(_) => "shards",
            Self::Collar => "cup-collar",
            Self::Button => "plate-button",
            Self::Gate => "door-gate",
            Self::Shadow(_) => return None,
        })
    }

    /// The part's transform at `posture`, or None while it is out of sight. `shadow` is the place's.
    fn at(self, posture: f32, shadow: Vec2) -> Option<Transform> {
        let raised = |height: f32| Transform::from_xyz(0.0, height, 0.0);
        let flown = (posture - CRACKED) / (1.0 - CRACKED);
        match self {
            Self::Fixed(_) | Self::Mouth(_) => Some(Transform::IDENTITY),
            Self::Flap => Some(
                Transform::from_xyz(-0.42, 0.03, 0.0)
                    .with_rotation(Quat::from_rotation_z(0.15 * (1.0 - posture))),
            ),
            Self::Pane => {
                (flown <= 0.0).then(|| Transform::from_scale(Vec3::splat(1.0 + 0.25 * posture)))
            }
            Self::Shards(handful) => (flown > 0.0).then(|| {
                let handful = f32::from(handful);
                let part = (flown * (1.5 - 0.25 * handful)).min(1.0);
                let (arc, left) = ((PI * part).sin().max(0.0), 1.0 - part);
                let turn = Quat::from_rotation_y(2.3 * handful + (handful - 1.1) * left * left)
                    * Quat::from_rotation_x(0.3 * arc);
                raised(0.35 * left + 0.3 * arc + 0.002 * handful)
                    .with_rotation(turn)
                    .with_scale(Vec3::splat(1.0 - 0.1 * handful + 0.9 * arc))
            }),
            Self::Collar => (posture > 0.0).then(|| {
                raised(0.05 - 0.3 * (1.0 - posture)).with_scale(Vec3::splat(0.8 + 0.2 * posture))
            }),
            Self::Button => Some(raised(-0.115 * posture)),
            Self::Gate => (posture < 1.0).then(|| raised(-0.42 * posture)),
            Self::Shadow(height) => {
                let left = 1.0 - posture;
                (left > 0.0)
                    .then(|| Transform::from_translation(above(shadow * height * left, 0.002)))
            }
        }
    }

    fn fade(self, posture: f32) -> Fade {
        match self {
            Self::Mouth(_) => Fade { lit: posture, ..default() },
            Self::Shadow(_) => Fade { faded: 0.5 + 2.0 * posture, ..default() },
            _ => default(),
        }
    }
}

fn assemble(
    pieces: Query<(Entity, &BoardPiece, &PieceShape), Changed<PieceShape>>,
    look: Res<Look>,
    models: Res<Models>,
    materials: Res<Materials>,
    mut commands: Commands,
) {
    for (entity, piece, _) in pieces.iter().filter(|it| *it.2 == PieceShape::Model) {
        let outline =
            (look.high_contrast && !piece.tile.swallows()).then_some(Part::Fixed("outline"));
        for part in parts_of(piece.tile).into_iter().chain(outline) {
            let Some(mesh) = part.mesh().map_or(Some(&materials.patch), |name| models.0.get(name))
            else {
                continue;
            };
            let surface = match part {
                Part::Shadow(_) => &materials.shadow,
                Part::Pane | Part::Shards(_) => &materials.glass,
                _ => &materials.piece,
            };
            commands.spawn((
                part,
                Mesh2d(mesh.clone()),
                MeshMaterial2d(surface.clone()),
                MeshTag::default(),
                ChildOf(entity),
            ));
        }
    }
}

fn pose(
    pieces: Query<(&BoardPiece, &Posture, &Children), Or<(Changed<Posture>, Changed<PieceShape>)>>,
    mut parts: Query<(&Part, &mut Transform, &mut MeshTag, &mut Visibility)>,
    scenery: Res<Scenery>,
) {
    for (piece, &Posture(posture), children) in &pieces {
        let turns = Drawing { tile: piece.tile, posture, high_contrast: false }.turns();
        let mut own = parts.iter_many_mut(children);
        while let Some((part, mut transform, mut tag, mut visibility)) = own.fetch_next() {
            let place = part.at(posture, scenery.shadow());
            visibility.set_if_neq(if place.is_some() {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            *transform = Transform::from_rotation(Quat::from_rotation_y(-turns * TAU))
                * place.unwrap_or_default();
            *tag = part.fade(posture).tag();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::model_file::meshes_of;
    use super::*;

    #[test]
    fn the_file_has_a_mesh_for_every_part() {
        let file = gltf::Gltf::from_slice(include_bytes!("../../../assets/models/pieces.glb"));
        let meshes = HashMap::<_, _>::from_iter(meshes_of(&file.unwrap()));
        let parts =
            Tile::ALL.iter().flat_map(|&tile| parts_of(tile)).chain([Part::Fixed("outline")]);
        for name in parts.filter_map(Part::mesh) {
            assert!(meshes.contains_key(name), "{name}");
        }
    }

    #[test]
    fn broken_glass_leaves_shards_on_the_floor_and_an_open_door_its_frame() {
        let seen = |tile| {
            Vec::from_iter(parts_of(tile).into_iter().filter_map(|part| {
                Some((part.mesh()?, part.at(1.0, Vec2::ONE)?.translation.y < 0.01))
            }))
        };
        assert_eq!(seen(Tile::Glass), [("shards", true); 3]);
        assert_eq!(seen(Tile::Door), [("door-frame", true)]);
    }
}
