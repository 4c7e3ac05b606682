//! From one level to the next: the old board slides off the table as the new one slides on.
//!
//! What slides off is only a copy of the meshes, so the new level can be played at once.

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::scene::CastShadow;
use super::view::BoardView;
use super::{BoardRoot, Surface};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;

const SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transition>().add_systems(Update, advance.in_set(Phase::Animation));
}

#[derive(Resource, Default)]
pub struct Transition(Option<Slide>);

struct Slide {
    seconds: f32,
    view: BoardView,
    departing: Entity,
}

impl Slide {
    fn part(&self) -> f32 {
        EaseFunction::SmootherStep.sample_clamped(self.seconds / SECONDS)
    }

    fn width(&self) -> f32 {
        self.view.span * self.view.window.x / self.view.window.y
    }
}

impl Transition {
    /// To be queued just before the stage is replaced.
    pub fn begin(commands: &mut Commands) {
        commands.run_system_cached(copy_the_board);
    }

    pub fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    /// How far the new board still is from its place.
    pub(super) fn offset(&self) -> Vec3 {
        self.0.as_ref().map_or(Vec3::ZERO, |slide| Vec3::X * slide.width() * (1.0 - slide.part()))
    }

    pub(super) fn view_towards(&self, view: BoardView) -> BoardView {
        self.0.as_ref().map_or(view, |slide| BoardView {
            target: slide.view.target.lerp(view.target, slide.part()),
            span: slide.view.span.lerp(view.span, slide.part()),
            ..view
        })
    }
}

fn copy_the_board(
    parts: Query<(
        &Mesh2d,
        &MeshMaterial2d<Surface>,
        &GlobalTransform,
        &InheritedVisibility,
        Option<&MeshTag>,
    )>,
    root: Single<Entity, With<BoardRoot>>,
    shadow: Query<Entity, With<CastShadow>>,
    children: Query<&Children>,
    view: Single<&BoardView>,
    mut transition: ResMut<Transition>,
    mut commands: Commands,
) {
    let departing = commands.spawn((Transform::default(), Visibility::default())).id();
    for entity in children.iter_descendants(*root).chain(&shadow) {
        if let Ok((mesh, surface, place, visibility, tag)) = parts.get(entity)
            && visibility.get()
        {
            let copy = (
                mesh.clone(),
                surface.clone(),
                place.compute_transform(),
                tag.cloned().unwrap_or_default(),
            );
            commands.spawn((copy, ChildOf(departing)));
        }
    }
    let earlier = transition.0.replace(Slide { seconds: 0.0, view: **view, departing });
    earlier.into_iter().for_each(|slide| commands.entity(slide.departing).despawn());
}

fn advance(
    mut transition: ResMut<Transition>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let Some(slide) = &mut transition.0 else { return };
    awake.redraw();
    slide.seconds += time.delta_secs();
    commands.entity(slide.departing).insert(Transform::from_xyz(
        -slide.width() * slide.part(),
        0.0,
        0.0,
    ));
    if slide.seconds >= SECONDS {
        commands.entity(slide.departing).despawn();
        transition.0 = None;
    }
}
