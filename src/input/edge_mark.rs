//! Shows which way a click would tilt.

use bevy::prelude::*;
use marble_core::Direction;

use super::IsPointing;
use super::pointer::Gesture;
use crate::engine::phase::Phase;
use crate::scene::board::{BoardMeshes, Materials, MeshBuilder, Stage, edge_arrow};
use crate::ui::interface::Focus;
use crate::ui::theme::INK;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_edge.in_set(Phase::Presentation).run_if(resource_exists::<Stage>));
}

fn mark_edge(
    gesture: Res<Gesture>,
    stage: Res<Stage>,
    pointing: Res<IsPointing>,
    focus: Res<Focus>,
    materials: Res<Materials>,
    mut shown: Local<Option<(Direction, Entity)>>,
    BoardMeshes { root, mut meshes, mut awake, mut commands }: BoardMeshes,
) {
    let wanted = gesture.hovered_edge.filter(|_| pointing.0 && focus.current().is_none());
    if wanted == shown.map(|(direction, _)| direction) && !stage.is_changed() {
        return;
    }
    awake.redraw();
    if let Some((_, old)) = shown.take() {
        commands.entity(old).despawn();
    }
    *shown = wanted.map(|direction| {
        let mut arrow = MeshBuilder::default();
        edge_arrow(&mut arrow, &stage, direction, INK.with_alpha(0.55));
        (
            direction,
            commands
                .spawn((
                    Mesh2d(meshes.add(arrow.build())),
                    MeshMaterial2d(materials.decal.clone()),
                    ChildOf(*root),
                ))
                .id(),
        )
    });
}
