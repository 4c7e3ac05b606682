//! Marbles and their shadows, drawn wherever their poses say.

use bevy::mesh::MeshTag;
use bevy::prelude::*;
use marble_core::{Cell, Colour};
use marble_picture::course::Course;

use super::{BoardRoot, Fade, Look, Materials, Scenery, Stage, above};
use crate::engine::phase::Phase;

pub const MARBLE_RADIUS: f32 = 0.385;
/// How much larger a ghost is where a marble lies inside it.
const HALO: f32 = 0.38;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        set_out
            .run_if(resource_exists_and_changed::<Stage>)
            .after(Phase::Stage)
            .before(Phase::Animation),
    )
    .add_systems(Update, (place_marbles, place_shadows).in_set(Phase::Presentation));
}

/// A real marble, with its index in the position.
#[derive(Component)]
pub struct BoardMarble {
    pub index: usize,
    pub colour: Colour,
}

/// Where a marble or a ghost is. Tweens move this; the transform follows.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(MeshTag, Transform)]
pub struct Pose {
    pub at: Vec2,
    /// From 0 on the floor to 1, gone down a hole.
    pub sunk: f32,
    /// From 0 on the floor to 1, flush in a cup.
    pub seated: f32,
    /// From 0 in the open to 1, in a tunnel's mouth.
    pub hooded: f32,
    /// Height above the floor.
    pub lifted: f32,
    pub faded: f32,
}

impl Pose {
    pub fn resting(stage: &Stage, cell: Cell, fallen: bool) -> Self {
        let (fallen, at) = (f32::from(fallen), stage.centre_of(cell));
        match stage.grid.tile(cell).keeps_its_marble() {
            true => Self { at, seated: fallen, ..default() },
            false => Self { at, sunk: fallen, ..default() },
        }
    }

    /// So many cells along `course`, on a board whose first cell is at `origin`.
    pub fn along(course: &Course, origin: Vec2, cells: f32) -> Self {
        Self {
            at: origin + Vec2::from(course.point(cells)),
            hooded: course.hooded(cells),
            ..default()
        }
    }
}

/// The shadow of this marble.
#[derive(Component)]
struct Shadow(Entity);

fn set_out(
    stage: Res<Stage>,
    materials: Res<Materials>,
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, Or<(With<BoardMarble>, With<Shadow>)>>,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let marbles = stage.grid.cells().filter_map(|cell| Some((cell, stage.grid[cell].marble()?)));
    for (index, (cell, colour)) in marbles.enumerate() {
        let at = stage.centre_of(cell);
        let turned = Quat::from_euler(EulerRot::YXZ, 0.7 + 1.9 * index as f32, 1.2, 0.3);
        let marble = commands.spawn((
            BoardMarble { index, colour },
            Pose::resting(&stage, cell, false),
            Transform::from_translation(above(at, 0.0)).with_rotation(turned),
            materials.marble(colour, false),
            ChildOf(*root),
        ));
        let shadow = (
            Shadow(marble.id()),
            Mesh2d(materials.spot.clone()),
            MeshMaterial2d(materials.shadow.clone()),
        );
        commands.spawn((shadow, MeshTag::default(), ChildOf(*root)));
    }
}

fn place_marbles(
    mut marbles: Query<(&Pose, &mut Transform, &mut MeshTag, Has<BoardMarble>)>,
    look: Res<Look>,
) {
    let real = Vec::from_iter(
        marbles
            .iter()
            .filter(|(pose, .., is_real)| *is_real && pose.sunk + pose.seated < 0.5)
            .map(|(pose, ..)| pose.at),
    );
    for (pose, mut transform, mut tag, is_real) in &mut marbles {
        let nearest = real.iter().map(|at| at.distance(pose.at)).fold(1.0, f32::min);
        let halo = if is_real {
            0.0
        } else {
            EaseFunction::SmoothStep.sample_clamped(1.3 * (1.0 - nearest))
        };
        let rolled = pose.at - transform.translation.xz();
        let turn = Quat::from_scaled_axis(Vec3::new(rolled.y, 0.0, -rolled.x) / MARBLE_RADIUS);
        let (depth, shrinking, shrunk_in_a_cup) =
            if look.flat { (0.0, 0.75, 0.66) } else { (0.62, 0.35, 0.3) };
        let radius = MARBLE_RADIUS * if is_real { 1.0 } else { 0.9 + HALO * halo };
        let radius = radius * (1.0 - 0.9 * pose.hooded) * (1.0 - shrunk_in_a_cup * pose.seated);
        // Its top is level with the floor. The printed cup is flat, so there it only lies lower.
        let seat = pose.seated * radius * if look.flat { 0.8 } else { 1.96 };
        transform.set_if_neq(Transform {
            translation: above(
                pose.at,
                radius.min(MARBLE_RADIUS) + pose.lifted - depth * pose.sunk - seat,
            ),
            rotation: if rolled == Vec2::ZERO {
                transform.rotation
            } else {
                (turn * transform.rotation).normalize()
            },
            scale: Vec3::splat(radius * (1.0 - shrinking * pose.sunk + 0.3 * pose.lifted)),
        });

        tag.set_if_neq(
            Fade {
                faded: pose.faded.max(pose.sunk * 4.0 - 3.0),
                darkened: pose.sunk * 1.1 + pose.seated * 0.25,
                lit: halo,
            }
            .tag(),
        );
    }
}

fn place_shadows(
    mut shadows: Query<(&Shadow, &mut Transform, &mut MeshTag)>,
    poses: Query<&Pose>,
    look: Res<Look>,
    scenery: Res<Scenery>,
) {
    for (shadow, mut transform, mut tag) in &mut shadows {
        let Ok(pose) = poses.get(shadow.0) else { continue };
        let at = above(pose.at + scenery.shadow() * (0.34 + pose.lifted), 0.04);
        transform.set_if_neq(
            Transform::from_translation(at).with_scale(Vec3::splat(MARBLE_RADIUS * 1.22)),
        );
        let faded = if look.flat {
            1.0
        } else {
            (pose.sunk + pose.seated) * 5.0 + pose.hooded + pose.lifted + pose.faded
        };
        tag.set_if_neq(Fade { faded, ..default() }.tag());
    }
}
