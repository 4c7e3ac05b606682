//! The celebration of a win: the board dips, sparks and a ring spread from the hole, and stars land one by one.

use std::f32::consts::TAU;

use bevy::mesh::MeshTag;
use bevy::prelude::*;
use bevy_tweening::{Lens, TweenAnim};

use super::lenses::LeanLens;
use super::{Pace, tween};
use crate::scene::audio::Sound;
use crate::scene::board::{BoardRoot, Fade, Materials, MeshBuilder, above};
use crate::ui::theme::ACCENT;

const STAR_SECONDS: f32 = 0.28;
/// How far the board dips under the last marble.
const THUD: f32 = 4.0_f32.to_radians();

/// Sparks should fly from this point of the floor.
#[derive(Message)]
pub struct Sparks(pub Vec2);

#[derive(Component, Default)]
pub(super) struct Burst(f32);

struct BurstLens;

impl Lens<Burst> for BurstLens {
    fn lerp(&mut self, mut burst: Mut<Burst>, ratio: f32) {
        burst.0 = ratio;
    }
}

/// A star in the interface that lands after so many others.
#[derive(Component)]
pub struct LandingStar(pub u8);

/// It waits its turn within the tween, since a delay of nothing would panic.
struct StarLens(f32);

impl Lens<UiTransform> for StarLens {
    fn lerp(&mut self, mut star: Mut<UiTransform>, ratio: f32) {
        let part = ratio * (self.0 + 1.0) - self.0;
        star.scale = Vec2::splat(EaseFunction::BackOut.sample_clamped(part).max(0.001));
        star.rotation =
            Rot2::degrees(-70.0 * (1.0 - EaseFunction::QuadraticOut.sample_clamped(part)));
    }
}

pub(super) fn throw_sparks(
    mut sparks: MessageReader<Sparks>,
    materials: Res<Materials>,
    pace: Res<Pace>,
    root: Single<Entity, With<BoardRoot>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    for &Sparks(at) in sparks.read().filter(|_| !pace.reduced_motion) {
        let mut mesh = MeshBuilder::default();
        for spark in 0..18 {
            let (reach, size, colour) = if spark % 2 == 0 {
                (1.0, 0.13, ACCENT)
            } else {
                (0.66, 0.09, Color::srgb(1.0, 0.55, 0.2))
            };
            let centre = Vec2::from_angle(spark as f32 * TAU / 18.0) * reach;
            let point = |index: i32| {
                centre
                    + Vec2::from_angle(index as f32 * TAU / 8.0)
                        * size
                        * if index % 2 == 0 { 1.0 } else { 0.35 }
            };
            mesh.fan(
                [centre].into_iter().chain((0..=8).map(point)),
                0.0,
                colour.to_linear().to_vec4(),
            );
        }
        for step in 0..48 {
            let corner = |side: i32, radius: f32| {
                Vec2::from_angle((step + side) as f32 * TAU / 48.0) * radius
            };
            let corners = [corner(0, 1.3), corner(0, 1.36), corner(1, 1.36), corner(1, 1.3)];
            mesh.fan(corners, 0.0, ACCENT.to_linear().to_vec4());
        }
        let lean = LeanLens { from: Vec2::ZERO, peak: at.normalize_or(Vec2::Y) * THUD };
        commands.entity(*root).insert(TweenAnim::new(tween(0.5, lean)));
        let look = (
            Mesh2d(meshes.add(mesh.build())),
            MeshMaterial2d(materials.decal.clone()),
            MeshTag::default(),
        );
        let place = Transform::from_translation(above(at, 0.6)).with_scale(Vec3::splat(0.2));
        commands.spawn((
            Burst::default(),
            TweenAnim::new(tween(0.8, BurstLens)),
            look,
            place,
            ChildOf(*root),
        ));
    }
}

pub(super) fn spread_sparks(
    mut bursts: Query<(Entity, &Burst, &mut Transform, &mut MeshTag)>,
    mut commands: Commands,
) {
    for (entity, &Burst(part), mut transform, mut tag) in &mut bursts {
        transform.scale = Vec3::splat(0.2 + 2.6 * EaseFunction::CubicOut.sample_clamped(part));
        transform.rotation = Quat::from_rotation_y(0.5 * part);
        *tag = Fade { faded: part * 2.0 - 1.0, ..default() }.tag();
        if part >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}

pub(super) fn drop_star(
    added: On<Add, LandingStar>,
    stars: Query<&LandingStar>,
    pace: Res<Pace>,
    mut commands: Commands,
) {
    let Ok(&LandingStar(place)) = stars.get(added.entity) else { return };
    if !pace.reduced_motion && pace.speed.is_finite() {
        let turn = 0.5 + f32::from(place);
        let landing = TweenAnim::new(tween(STAR_SECONDS * (turn + 1.0), StarLens(turn)));
        commands
            .entity(added.entity)
            .try_insert((landing, UiTransform::from_scale(Vec2::splat(0.001))));
    }
}

pub(super) fn chime(
    stars: Query<(Entity, &LandingStar, &UiTransform), With<TweenAnim>>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    for (entity, star, _) in stars.iter().filter(|(.., transform)| transform.scale.x > 0.9) {
        sounds.write(Sound::Star(star.0));
        commands.entity(entity).remove::<LandingStar>();
    }
}
