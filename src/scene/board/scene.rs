//! Lays the board, and leans it.

use bevy::prelude::*;

use super::materials::SurfaceKind;
use super::textures::SHADOW_OFFSET;
use super::{Look, Materials, Stage, Surface, Transition, above, geometry, textures, walls};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;

const BRASS: Color = Color::srgb(0.86, 0.66, 0.26);

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((
        BoardRoot,
        Lean::default(),
        Transform::default(),
        Visibility::default(),
    ));
    let outdated = resource_exists::<Stage>
        .and_then(resource_changed::<Stage>.or_eager(resource_changed::<Look>));
    app.add_systems(
        Update,
        (lay.run_if(outdated), lean, spread_the_cloth).chain().in_set(Phase::Presentation),
    );
}

/// The parent of everything that leans with the board.
#[derive(Component)]
pub struct BoardRoot;

/// The side that is down, with the angle in radians as its length.
#[derive(Component, Clone, Copy, Default)]
pub struct Lean(pub Vec2);

#[derive(Component)]
struct Woodwork;

/// The cloth under a board, with its place. A copy that slides off has none.
#[derive(Component)]
pub(super) struct Table(pub Option<Vec3>);

/// The colour of the table, far from the board.
#[derive(Resource)]
struct Cloth(Color);

#[expect(clippy::too_many_arguments, reason = "it writes three kinds of asset")]
fn lay(
    (stage, look, shared): (Res<Stage>, Res<Look>, Res<Materials>),
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<Woodwork>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut surfaces: ResMut<Assets<Surface>>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    awake.redraw();
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let flat = look.flat;
    let palette = match (look.high_contrast, flat) {
        (true, _) => stage.palette.contrasted(),
        (_, true) => stage.palette.printed(),
        _ => stage.palette,
    };
    let far_cloth =
        if look.low_quality && !flat { palette.table.darker(0.012) } else { palette.backdrop() };
    commands.insert_resource(Cloth(far_cloth));

    // Grain finer than a pixel would only sparkle.
    let grain = if look.high_contrast { 0.2 } else { (20.0 / stage.size().max_element()).min(1.0) };
    let wood = |colour: Color, figure: f32, glint: f32| {
        let colours = [colour, colour.mix(&Color::WHITE, 0.45)];
        Surface::new(SurfaceKind::Wood, flat, colours, Vec4::new(figure * grain, glint, 0.0, 0.0))
    };
    let shade = if flat { palette.wall } else { Color::srgb(0.36, 0.24, 0.16) };
    let lines = if look.high_contrast { 0.5 } else { 0.24 };
    let shape = Vec2::new(0.3 * grain, lines).extend(stage.size().x).extend(stage.size().y);
    let mut floor = Surface::new(SurfaceKind::Floor, flat, [palette.floor, shade], shape);
    floor.daylight = (!flat).then(|| images.add(textures::daylight(&stage)));

    let mut spawn = |mesh: Mesh, mut surface: Surface| {
        surface.grain = Some(shared.grain.clone());
        commands
            .spawn((Woodwork, Mesh3d(meshes.add(mesh)), MeshMaterial3d(surfaces.add(surface))))
            .id()
    };
    let parts = [
        spawn(walls::walls(&stage, flat), wood(palette.wall, 1.0, 0.5)),
        spawn(geometry::frame(&stage, flat), wood(palette.frame, 0.9, 0.5)),
        spawn(geometry::holes(&stage, flat), wood(BRASS, 0.0, 0.9)),
        spawn(geometry::floor(&stage), floor),
    ];
    if !flat {
        let table = spawn(geometry::table(&stage, !look.low_quality), Surface::table(far_cloth));
        // Low enough for the board to lean without cutting through it.
        let depth = geometry::THICKNESS + 0.065 * (stage.size().max_element() + 1.0);
        let under_the_board = Vec2::new(0.0, -0.36 * (depth - geometry::THICKNESS)) + SHADOW_OFFSET;
        commands.entity(table).insert(Table(Some(above(under_the_board, -depth))));
    }
    commands.entity(*root).add_children(&parts);
}

fn lean(root: Single<(&Lean, &mut Transform)>, look: Res<Look>, transition: Res<Transition>) {
    let (&Lean(lean), mut transform) = root.into_inner();
    // Seen from straight above a lean shows nothing, so the printed board shifts instead.
    let leaning = match look.flat {
        true => Transform::from_translation(above(lean * 0.6, 0.0)),
        false => Transform::from_rotation(Quat::from_scaled_axis(Vec3::new(lean.y, 0.0, -lean.x))),
    };
    transform.set_if_neq(Transform::from_translation(transition.offset()) * leaning);
}

fn spread_the_cloth(
    mut tables: Query<(Ref<Table>, &mut Transform, &MeshMaterial3d<Surface>)>,
    (cloth, transition): (If<Res<Cloth>>, Res<Transition>),
    (mut background, mut surfaces): (ResMut<ClearColor>, ResMut<Assets<Surface>>),
) {
    let colour = transition.cloth_towards(cloth.0.0);
    let has_changed = std::mem::replace(&mut background.0, colour) != colour;
    for (table, mut transform, surface) in &mut tables {
        if let Some(place) = table.0 {
            transform.set_if_neq(Transform::from_translation(place + transition.offset()));
        }
        if has_changed || table.is_added() {
            _ = surfaces.insert(surface, Surface::table(colour));
        }
    }
}
