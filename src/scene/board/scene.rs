//! Lays the board, and leans it.

use bevy::prelude::*;

use super::daylight::daylight;
use super::palette::Palette;
use super::surface::SurfaceKind;
use super::{
    BoardMeshes, Look, Materials, Scenery, Stage, Surface, Transition, above, geometry, walls,
};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::model::saving::Preferences;

/// The colour of the floor where no light but the walls' reaches it.
const SHADE: Color = Color::srgb(0.3, 0.27, 0.3);
const HELD_ANGLE: f32 = 4.0_f32.to_radians();
const BRASS: Color = Color::srgb(0.8, 0.62, 0.3);

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((
        BoardRoot,
        Lean::default(),
        Transform::default(),
        Visibility::default(),
    ));
    app.init_resource::<HeldLean>();
    let has_changed = resource_changed::<Stage>
        .or_eager(resource_changed::<Look>)
        .or_eager(resource_changed::<Scenery>);
    app.add_systems(
        Update,
        (lay.run_if(resource_exists::<Stage>.and_then(has_changed)), follow_the_hand, lean)
            .chain()
            .in_set(Phase::Presentation),
    );
}

/// The parent of everything that leans with the board.
#[derive(Component)]
pub struct BoardRoot;

/// The side that is down, with the angle in radians as its length.
#[derive(Component, Clone, Copy, Default)]
pub struct Lean(pub Vec2);

/// How far the player is leaning the board, where 1 is just enough for a move.
#[derive(Resource, Default)]
pub struct HeldLean {
    pub by_finger: Vec2,
    pub by_phone: Vec2,
    /// The lean that is drawn, in radians. It smoothly follows `by_finger` and `by_phone`.
    pub shown: Vec2,
}

#[derive(Component)]
struct Woodwork;

/// The board's shadow on the table, with where it lies while the board is level.
#[derive(Component)]
pub(super) struct CastShadow(Vec3);

fn lay(
    stage: Res<Stage>,
    look: Res<Look>,
    shared: Res<Materials>,
    scenery: Res<Scenery>,
    old: Query<Entity, With<Woodwork>>,
    mut surfaces: ResMut<Assets<Surface>>,
    mut images: ResMut<Assets<Image>>,
    BoardMeshes { root, mut meshes, mut awake, mut commands }: BoardMeshes,
) {
    awake.redraw();
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let (flat, palette, longest) =
        (look.flat, Palette::of(stage.place, *look), stage.size().max_element());
    // Grain finer than a pixel would only sparkle.
    let grain = if look.is_pictured() { (14.0 / longest).min(1.0).powi(2) } else { 0.0 };
    let sunward = (-scenery.shadow().normalize_or_zero() / longest).extend(0.0).extend(0.0);
    let surface =
        |kind: SurfaceKind, colours: [Color; 2], picture: &Handle<Image>, strength: f32| {
            Surface { picture: Some(picture.clone()), ..Surface::lit(kind, flat, &scenery) }
                .coloured(colours)
                .shaped([Vec4::new(grain, strength, stage.size().x, stage.size().y), sunward])
        };
    let wood =
        |colour: Color| surface(SurfaceKind::Wall, [colour; 2], &scenery.wall, stage.place.gloss);
    let shade = if flat { palette.wall } else { SHADE.mix(&palette.wall, 0.3) };
    let mut floor = surface(
        SurfaceKind::Floor,
        [palette.floor, shade],
        &scenery.floor,
        if look.high_contrast { 0.5 } else { 0.42 },
    );
    floor.daylight = (!flat).then(|| images.add(daylight(&stage, scenery.shadow())));
    for (mesh, surface) in [
        (walls::walls(&stage, flat), wood(palette.wall)),
        (geometry::edge(&stage, flat), wood(palette.frame)),
        (geometry::floor(&stage), floor),
    ] {
        commands.spawn((
            Woodwork,
            Mesh2d(meshes.add(mesh)),
            MeshMaterial2d(surfaces.add(surface)),
            ChildOf(*root),
        ));
    }
    if look.is_pictured() {
        let brass = Surface::lit(SurfaceKind::Wall, false, &scenery)
            .coloured([BRASS; 2])
            .shaped([Vec4::Y, sunward]);
        commands.spawn((
            Woodwork,
            Mesh2d(meshes.add(geometry::inlay(&stage))),
            MeshMaterial2d(surfaces.add(brass)),
            ChildOf(*root),
        ));
        // Low enough for the board to lean without cutting through it, and moved so as to seem close under it.
        let (sunk, height) = (0.065 * (longest + 1.0), 0.35 + 0.035 * longest);
        let place =
            above(scenery.shadow() * height - Vec2::Y * 0.42 * sunk, -geometry::THICKNESS - sunk);
        let mesh = geometry::soft_rectangle(stage.outer_extent() * 1.06 + 0.1, 0.9 * height);
        commands.spawn((
            Woodwork,
            CastShadow(place),
            Mesh2d(meshes.add(mesh)),
            MeshMaterial2d(shared.shadow.clone()),
        ));
    }
}

fn follow_the_hand(
    mut held: ResMut<HeldLean>,
    time: Res<Time>,
    settings: Res<Preferences>,
    mut awake: ResMut<Awake>,
) {
    let angle = if settings.reduced_motion { 0.0 } else { HELD_ANGLE };
    let wanted = (held.by_finger + held.by_phone).clamp_length_max(1.0) * angle;
    if held.shown.distance(wanted) > 0.001 {
        awake.redraw();
        held.shown.smooth_nudge(&wanted, 20.0, time.delta_secs());
    } else {
        held.shown = wanted;
    }
}

fn lean(
    root: Single<(&Lean, &mut Transform), Without<CastShadow>>,
    mut shadows: Query<(&CastShadow, &mut Transform)>,
    look: Res<Look>,
    transition: Res<Transition>,
    stage: If<Res<Stage>>,
    held: Res<HeldLean>,
) {
    let (&Lean(lean), mut transform) = root.into_inner();
    let lean = lean + held.shown;
    // Seen from straight above a lean shows nothing, so the printed board shifts instead.
    let leaning = match look.flat {
        true => Transform::from_translation(above(lean * 0.6, 0.0)),
        false => Transform::from_rotation(Quat::from_scaled_axis(Vec3::new(lean.y, 0.0, -lean.x))),
    };
    transform.set_if_neq(Transform::from_translation(transition.offset()) * leaning);
    for (shadow, mut transform) in &mut shadows {
        // It shows more on the side that is lifted.
        let shift = above(-0.2 * lean * stage.extent(), 0.0);
        transform.set_if_neq(Transform::from_translation(shadow.0 + transition.offset() + shift));
    }
}
