//! Fits the board into the space that the interface leaves.

use bevy::camera::ScalingMode;
use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::system::SystemParam;
use bevy::light::cluster::{ClusterConfig, GlobalClusterSettings};
use bevy::prelude::*;
use bevy::render::view::NoIndirectDrawing;
use bevy::window::PrimaryWindow;

use super::geometry::{FRAME_HEIGHT, FRAME_WIDTH, THICKNESS};
use super::{Look, Stage, Viewpoint, above};
use crate::idle::Awake;
use crate::interface::Element;
use crate::phase::Phase;

/// Steep enough that no wall hides a cell.
const PITCH: f32 = 67.0_f32.to_radians();
const FIELD_OF_VIEW: f32 = 26.0_f32.to_radians();
/// A small board is not blown up past this many cells to the window's height.
const FEWEST_CELLS_IN_VIEW: f32 = 7.5;
/// How quickly the board follows a change of its space, per second.
const GLIDE: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(
            Update,
            aim.run_if(resource_exists::<Stage>)
                .after(Phase::Animation)
                .before(Phase::Presentation),
        )
        .add_systems(PostUpdate, (choose_finish, hide_if_covered));
}

#[derive(Component)]
pub struct BoardSpace;

/// An empty element that the board is fitted into.
pub fn board_space() -> Element {
    Element::new(Node { align_self: AlignSelf::Stretch, ..default() })
        .grow()
        .with("board", (BoardSpace, Pickable::default()))
}

fn spawn(mut commands: Commands, clusters: Option<ResMut<GlobalClusterSettings>>) {
    // There are no lights to sort, and `ClusterConfig::None` fails validation in Bevy 0.19.
    if let Some(mut clusters) = clusters {
        clusters.gpu_clustering = None;
    }
    commands.spawn((
        Camera3d::default(),
        Msaa::Sample4,
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::Single,
        NoIndirectDrawing,
        Lens::default(),
        RenderLayers::default(),
    ));
}

/// The camera as plain numbers, so that labels and clicks need not wait a frame for Bevy's matrices.
#[derive(Component, Clone, Copy, Default)]
struct Lens {
    /// The point of the floor in the middle of the window.
    target: Vec2,
    /// How many cells span the window's height at the target.
    span: f32,
    flat: bool,
    window: Vec2,
}

impl Lens {
    fn transform(self) -> Transform {
        let pitch = if self.flat { std::f32::consts::FRAC_PI_2 } else { PITCH };
        let rotation = Quat::from_rotation_x(-pitch);
        Transform::from_translation(above(self.target, 0.0) + rotation * Vec3::Z * self.distance())
            .with_rotation(rotation)
    }

    fn distance(self) -> f32 {
        self.span / 2.0 / (FIELD_OF_VIEW / 2.0).tan()
    }

    fn projection(self) -> Projection {
        let (near, far) = (self.distance() * 0.3, self.distance() * 3.0);
        if self.flat {
            let scaling_mode = ScalingMode::FixedVertical { viewport_height: self.span };
            Projection::Orthographic(OrthographicProjection {
                scaling_mode,
                far,
                ..OrthographicProjection::default_3d()
            })
        } else {
            Projection::Perspective(PerspectiveProjection {
                fov: FIELD_OF_VIEW,
                near,
                far,
                ..default()
            })
        }
    }

    fn to_window(self, point: Vec3) -> Vec2 {
        let camera = self.transform();
        let seen = camera.rotation.inverse() * (point - camera.translation);
        let nearness = if self.flat { 1.0 } else { self.distance() / -seen.z };
        self.window / 2.0 + Vec2::new(seen.x, -seen.y) * nearness * self.window.y / self.span
    }

    fn to_floor(self, point: Vec2) -> Vec2 {
        let camera = self.transform();
        let aside = (point - self.window / 2.0) * self.span / self.window.y;
        let through = above(self.target, 0.0) + camera.rotation * Vec3::new(aside.x, -aside.y, 0.0);
        let ray = if self.flat { Vec3::NEG_Y } else { through - camera.translation };
        (through - ray * through.y / ray.y).xz()
    }

    fn zoomed(self, zoom: f32, centre: Vec2) -> Self {
        Self { target: self.target / zoom + centre, span: self.span / zoom, ..self }
    }

    /// Perspective makes this non-linear, so it closes in over a few rounds.
    fn fitted(mut self, board: Vec2, space: Rect) -> Self {
        let half = board / 2.0 + FRAME_WIDTH + 0.1;
        let corners = [(half, FRAME_HEIGHT), (half, -THICKNESS), (-half, FRAME_HEIGHT)]
            .map(|(at, height)| [above(at, height), above(at.with_x(-at.x), height)]);
        let on_screen = |lens: Self| {
            corners
                .as_flattened()
                .iter()
                .fold(Rect::EMPTY, |all, &it| all.union_point(lens.to_window(it)))
        };
        (self.target, self.span) = (Vec2::ZERO, 2.0 * half.max_element() + FEWEST_CELLS_IN_VIEW);
        for _ in 0..8 {
            self.span = (self.span * (on_screen(self).size() / space.size()).max_element())
                .max(FEWEST_CELLS_IN_VIEW);
            self.target += (on_screen(self).center() - space.center()) * self.span / self.window.y;
        }
        self
    }
}

fn aim(
    camera: Single<(&mut Lens, &mut Transform, &mut Projection)>,
    window: Single<&Window, With<PrimaryWindow>>,
    spaces: Query<(&ComputedNode, &UiGlobalTransform), With<BoardSpace>>,
    (stage, look, viewpoint, time): (Res<Stage>, Res<Look>, Res<Viewpoint>, Res<Time>),
    mut awake: ResMut<Awake>,
    mut shown: Local<Option<Rect>>,
) {
    let (mut lens, mut transform, mut projection) = camera.into_inner();
    let size = window.size().max(Vec2::ONE);
    let laid_out =
        spaces.iter().find(|(node, _)| node.size().min_element() >= 1.0).map(|(node, place)| {
            Rect::from_center_size(
                place.translation / window.scale_factor(),
                node.size() / window.scale_factor(),
            )
        });
    let wanted = laid_out.or(*shown).unwrap_or(Rect::from_corners(Vec2::ZERO, size));
    let remaining =
        |from: &Rect| (from.min - wanted.min).length() + (from.max - wanted.max).length();
    let space = match shown.filter(|from| remaining(from) > 1.0 && lens.window == size) {
        Some(from) => {
            awake.redraw();
            let part = 1.0 - (-GLIDE * time.delta_secs()).exp();
            Rect { min: from.min.lerp(wanted.min, part), max: from.max.lerp(wanted.max, part) }
        }
        None => wanted,
    };
    *shown = laid_out.or(*shown).map(|_| space);
    *lens = Lens { flat: look.flat, window: size, ..*lens }
        .fitted(stage.extent(), space)
        .zoomed(viewpoint.zoom, viewpoint.centre);
    if transform.set_if_neq(lens.transform()) {
        *projection = lens.projection();
        awake.redraw();
    }
}

/// A screen with no space for the board covers it, so it need not be drawn.
fn hide_if_covered(
    mut layers: Single<&mut RenderLayers, With<Lens>>,
    spaces: Query<(), With<BoardSpace>>,
) {
    layers.set_if_neq(if spaces.is_empty() {
        RenderLayers::none()
    } else {
        RenderLayers::default()
    });
}

/// Multisampling costs more than half the frame rate without a GPU, and jagged edges show only at rest.
fn choose_finish(mut msaa: Single<&mut Msaa>, look: Res<Look>, awake: Res<Awake>) {
    msaa.set_if_neq(if look.frugal && !awake.is_settling() { Msaa::Off } else { Msaa::Sample4 });
}

/// Where points of the board appear in the interface.
#[derive(SystemParam)]
pub struct BoardCamera<'w, 's> {
    lens: Single<'w, 's, &'static Lens>,
    scale: Res<'w, UiScale>,
}

impl BoardCamera<'_, '_> {
    pub fn to_interface(&self, point: Vec3) -> Vec2 {
        self.lens.to_window(point) / self.scale.0
    }

    /// The point of the floor under a point of the window.
    pub fn to_floor(&self, point: Vec2) -> Vec2 {
        self.lens.to_floor(point)
    }

    pub fn is_in_window(&self, point: Vec2) -> bool {
        Rect::from_corners(Vec2::ZERO, self.lens.window).contains(point * self.scale.0)
    }

    /// About how wide a cell is in the interface.
    pub fn cell_size(&self) -> f32 {
        self.lens.window.y / self.lens.span / self.scale.0
    }
}
