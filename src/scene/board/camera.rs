//! Fits the board into the space that the interface leaves.

use bevy::camera::visibility::RenderLayers;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::view::NoIndirectDrawing;
use bevy::window::PrimaryWindow;

use super::view::BoardView;
use super::{Look, Stage, Viewpoint};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::ui::interface::Element;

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
        .add_systems(PostUpdate, choose_finish);
}

pub const BOARD_ID: &str = "board";

#[derive(Component)]
pub struct BoardSpace;

/// An empty element that the board is fitted into, inside any padding.
pub fn board_space() -> Element {
    Element::new(Node { align_self: AlignSelf::Stretch, ..default() })
        .grow()
        .with(BOARD_ID, (BoardSpace, Pickable::default()))
}

fn spawn(mut commands: Commands) {
    commands.spawn((Camera2d, NoIndirectDrawing, BoardView::default(), RenderLayers::default()));
}

fn aim(
    camera: Single<(&mut BoardView, &mut Transform, &mut Projection)>,
    window: Single<&Window, With<PrimaryWindow>>,
    spaces: Query<(&ComputedNode, &UiGlobalTransform), With<BoardSpace>>,
    stage: Res<Stage>,
    look: Res<Look>,
    viewpoint: Res<Viewpoint>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
    transition: Res<super::Transition>,
    mut shown: Local<Option<Rect>>,
) {
    let (mut view, mut transform, mut projection) = camera.into_inner();
    let size = window.size().max(Vec2::ONE);
    let laid_out =
        spaces.iter().find(|(node, _)| node.size().min_element() >= 1.0).map(|(node, place)| {
            let [min, max] = [node.content_box().min, node.content_box().max];
            let [min, max] = [min, max].map(|it| (place.translation + it) / window.scale_factor());
            Rect { min, max }
        });
    let wanted = laid_out.or(*shown).unwrap_or(Rect::from_corners(Vec2::ZERO, size));
    let remaining =
        |from: &Rect| (from.min - wanted.min).length() + (from.max - wanted.max).length();
    let space = match shown.filter(|from| remaining(from) > 1.0 && view.window == size) {
        Some(from) => {
            awake.redraw();
            let part = 1.0 - (-GLIDE * time.delta_secs()).exp();
            Rect { min: from.min.lerp(wanted.min, part), max: from.max.lerp(wanted.max, part) }
        }
        None => wanted,
    };
    *shown = laid_out.or(*shown).map(|_| space);
    *view = BoardView { flat: look.flat, window: size, ..*view }
        .fitted(stage.outer_extent(), space)
        .zoomed(viewpoint.zoom, viewpoint.centre);
    *view = transition.view_towards(*view);
    if transform.set_if_neq(view.transform()) {
        *projection = view.projection();
        awake.redraw();
    }
}

/// At low quality, turns multisampling on only at rest, when jagged edges show. Without a GPU it
/// costs more than half the frame rate.
fn choose_finish(mut msaa: Single<&mut Msaa>, look: Res<Look>, awake: Res<Awake>) {
    msaa.set_if_neq(if look.low_quality && !awake.is_settling() {
        Msaa::Off
    } else {
        Msaa::Sample4
    });
}

/// Where points of the board appear in the interface.
#[derive(SystemParam)]
pub struct BoardCamera<'w, 's> {
    view: Single<'w, 's, &'static BoardView>,
    scale: Res<'w, UiScale>,
}

impl BoardCamera<'_, '_> {
    pub fn to_interface(&self, point: Vec3) -> Vec2 {
        self.view.to_window(point) / self.scale.0
    }

    /// The point of the floor under a point of the window.
    pub fn to_floor(&self, point: Vec2) -> Vec2 {
        self.view.to_floor(point)
    }

    pub fn is_in_window(&self, point: Vec2) -> bool {
        Rect::from_corners(Vec2::ZERO, self.view.window).contains(point * self.scale.0)
    }

    /// About how wide a cell is in the interface.
    pub fn cell_size(&self) -> f32 {
        self.view.window.y / self.view.span / self.scale.0
    }
}
