//! Rings around marbles too small to find, and markers for those outside the window.

use bevy::prelude::*;

use super::{
    BoardCamera, BoardMarble, BoardSpace, MARBLE_RADIUS, MarbleLook, Marks, Pose, Viewpoint, above,
};
use crate::engine::phase::Phase;
use crate::ui::interface::{Element, Interface, Layer};

const EASILY_SEEN_CELL: f32 = 18.0;
const RING: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation));
}

fn show(
    marbles: Query<(&BoardMarble, &Pose)>,
    space: Single<(&ComputedNode, &UiGlobalTransform), With<BoardSpace>>,
    camera: BoardCamera,
    viewpoint: Res<Viewpoint>,
    mut interface: ResMut<Interface>,
) {
    let (node, place) = *space;
    let seen = Rect::from_center_size(
        place.translation * node.inverse_scale_factor,
        node.size() * node.inverse_scale_factor,
    );
    for (marble, pose) in marbles.iter().filter(|(_, pose)| pose.sunk + pose.seated < 0.5) {
        let at = camera.to_interface(above(pose.at, MARBLE_RADIUS));
        let is_outside = viewpoint.is_zoomed() && !seen.contains(at);
        if is_outside || camera.cell_size() < EASILY_SEEN_CELL {
            let corner = at.min(seen.max - RING / 2.0).max(seen.min + RING / 2.0) - RING / 2.0;
            let look = MarbleLook::of(marble.colour);
            let radius = match look.marks {
                Marks::Stripes => RING,
                Marks::Dots => 5.0,
                Marks::Polish => 0.0,
            };
            let ring = Element::default()
                .sized(px(RING), px(RING))
                .rounded(radius)
                .pinned(corner)
                .style(|node| node.border = px(3).all());
            let colour = look.body;
            interface.show(
                Layer::Board,
                if is_outside { ring.fill(colour).edge(Color::WHITE) } else { ring.edge(colour) },
            );
        }
    }
}
