//! The place: its table behind everything, and the pictures that the board is drawn with.

use bevy::camera::visibility::{NoFrustumCulling, RenderLayers};
use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::palette::Palette;
use super::surface::SurfaceKind;
use super::view::BoardView;
use super::{BoardSpace, Fade, Look, MeshBuilder, Stage, Surface};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::model::places::{Place, file_of};
use crate::scene::animation::Pace;
use crate::ui::interface::Element;
use crate::ui::pictures::Pictures;

/// The board and all that is on it are on layer 0.
const TABLE_LAYER: usize = 1;
/// How long a table takes to fade in.
const DAWN_SECONDS: f32 = 0.3;
/// The part of a table's height that is shown when things lie all over it. It leaves the props at the edges.
const CLEAR_OF_PROPS: f32 = 0.75;

pub(super) fn plugin(app: &mut App) {
    let scenery = Scenery { place: None, floor: default(), wall: default(), light: default() };
    app.insert_resource(scenery)
        .add_systems(Startup, spawn_table)
        .add_systems(Update, load.after(Phase::Stage).before(Phase::Animation))
        .add_systems(Update, (show_the_table, dim_the_table).after(Phase::Interface));
}

/// The place whose pictures have been loaded. It stays until all those of the next are there.
#[derive(Resource, PartialEq)]
pub struct Scenery {
    place: Option<&'static Place>,
    pub(super) floor: Handle<Image>,
    pub(super) wall: Handle<Image>,
    pub(super) light: Handle<Image>,
}

impl Scenery {
    /// Where the shadow of a point one cell high falls.
    pub fn shadow(&self) -> Vec2 {
        self.place.map_or(Vec2::ZERO, |place| Vec2::from(place.shadow).clamp_length_max(1.1))
    }
}

#[derive(Component)]
struct Behind {
    place: &'static Place,
    is_dim: bool,
}

/// An empty element that puts the table of `place` behind a screen, dim enough to read on.
pub fn in_front_of(place: &'static Place) -> Element {
    Element::default().pinned(Vec2::ZERO).with(&place.id, Behind { place, is_dim: true })
}

/// The same in full light, for a screen whose words are all on plaques.
pub fn on_the_table_of(place: &'static Place) -> Element {
    Element::default().pinned(Vec2::ZERO).with(&place.id, Behind { place, is_dim: false })
}

#[derive(Component)]
struct Table {
    is_dark: f32,
}

fn spawn_table(
    mut meshes: ResMut<Assets<Mesh>>,
    mut surfaces: ResMut<Assets<Surface>>,
    mut commands: Commands,
) {
    // One triangle over the whole window, which the shader takes as it is.
    let mut mesh = MeshBuilder::default();
    mesh.fan([Vec2::new(-1.0, -1.0), Vec2::new(3.0, -1.0), Vec2::new(-1.0, 3.0)], 0.0, Vec4::ONE);
    let surface = MeshMaterial2d(surfaces.add(Surface::new(SurfaceKind::Table, false)));
    commands.spawn((
        Table { is_dark: 1.0 },
        Mesh2d(meshes.add(mesh.build())),
        surface,
        MeshTag::default(),
        NoFrustumCulling,
        RenderLayers::layer(TABLE_LAYER),
    ));
}

fn wanted(behind: &Query<&Behind>, stage: Option<&Stage>) -> Option<&'static Place> {
    behind.iter().next().map(|it| it.place).or(stage.map(|it| it.place))
}

/// The place whose lighting is used. Plain colours always use that of the usual place.
fn lit_as(place: &'static Place, look: Look) -> &'static Place {
    if look.is_pictured() { place } else { Place::usual() }
}

fn load(
    behind: Query<&Behind>,
    stage: Option<Res<Stage>>,
    look: Res<Look>,
    table: Single<(&mut Table, &MeshMaterial2d<Surface>)>,
    mut scenery: ResMut<Scenery>,
    mut surfaces: ResMut<Assets<Surface>>,
    mut pictures: Pictures,
) {
    let Some(place) = wanted(&behind, stage.as_deref()).map(|it| lit_as(it, *look)) else { return };
    let part = if behind.iter().any(|it| !it.is_dim) { CLEAR_OF_PROPS } else { 1.0 };
    let picture =
        pictures.middle_of(&file_of(place, "table.jpg"), crate::ui::theme::window_room(), part);
    let parts =
        ["floor.jpg", "wall.jpg", "light.jpg"].map(|name| pictures.whole(&file_of(place, name)));
    let ([Some(floor), Some(wall), Some(light)], Some(_)) = (parts, &picture) else { return };
    let (mut table, surface) = table.into_inner();
    if scenery.set_if_neq(Scenery { place: Some(place), floor, wall, light }) {
        table.is_dark = 1.0;
    }
    if surfaces.get(surface).is_some_and(|it| it.picture != picture) {
        _ = surfaces
            .insert(surface, Surface { picture, ..Surface::new(SurfaceKind::Table, false) });
    }
}

fn show_the_table(
    behind: Query<&Behind>,
    spaces: Query<(), With<BoardSpace>>,
    stage: Option<Res<Stage>>,
    look: Res<Look>,
    scenery: Res<Scenery>,
    mut layers: Single<&mut RenderLayers, With<BoardView>>,
    mut background: ResMut<ClearColor>,
) {
    let Some(place) = wanted(&behind, stage.as_deref()) else { return };
    background.0 = Palette::of(place, *look).table;
    let has_board = !spaces.is_empty() && scenery.place == Some(lit_as(place, *look));
    let has_table = look.is_pictured() && scenery.place.is_some();
    layers.set_if_neq(
        [has_board.then_some(0), has_table.then_some(TABLE_LAYER)].into_iter().flatten().collect(),
    );
}

/// Behind a menu it is dark, and it brightens as a board is laid on it.
fn dim_the_table(
    behind: Query<&Behind>,
    table: Single<(&mut Table, &mut MeshTag)>,
    time: Res<Time>,
    pace: Res<Pace>,
    mut awake: ResMut<Awake>,
) {
    let (mut table, mut tag) = table.into_inner();
    let seconds = if pace.reduced_motion { 0.0 } else { DAWN_SECONDS / pace.speed };
    table.is_dark = (table.is_dark - time.delta_secs().max(0.001) / seconds).max(0.0);
    if tag.set_if_neq(
        Fade {
            darkened: if behind.iter().any(|it| it.is_dim) { 1.0 } else { table.is_dark },
            ..default()
        }
        .tag(),
    ) {
        awake.redraw();
    }
}
