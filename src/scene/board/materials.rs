//! The meshes and materials that every board shares.

use bevy::prelude::*;
use marble_core::Colour;

use super::surface::{Surface, SurfaceKind};
use super::{Look, Scenery, geometry};
use crate::engine::phase::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Materials>().add_systems(
        Update,
        restyle
            .in_set(Phase::Presentation)
            .run_if(resource_changed::<Look>.or_eager(resource_changed::<Scenery>)),
    );
}

#[derive(Resource)]
pub struct Materials {
    sphere: Handle<Mesh>,
    pub(super) spot: Handle<Mesh>,
    /// For the shadow of something that fills a cell.
    pub patch: Handle<Mesh>,
    pub decal: Handle<Surface>,
    pub print: Handle<Surface>,
    pub piece: Handle<Surface>,
    pub glass: Handle<Surface>,
    pub shadow: Handle<Surface>,
    /// For each colour, a marble's and a ghost's.
    marbles: Vec<[Handle<Surface>; 2]>,
}

impl Materials {
    pub fn marble(&self, colour: Colour, ghost: bool) -> impl Bundle + use<> {
        let surface = &self.marbles[colour as usize][usize::from(ghost)];
        (Mesh2d(self.sphere.clone()), MeshMaterial2d(surface.clone()))
    }
}

impl FromWorld for Materials {
    fn from_world(world: &mut World) -> Self {
        let surfaces = world.resource::<Assets<Surface>>();
        let [piece, glass] = [(); 2].map(|()| surfaces.reserve_handle());
        Self {
            marbles: Colour::ALL
                .iter()
                .map(|_| [(); 2].map(|()| surfaces.reserve_handle()))
                .collect(),
            piece,
            glass,
            sphere: world.add_asset(geometry::sphere()),
            spot: world.add_asset(geometry::spot()),
            patch: world.add_asset(geometry::soft_rectangle(Vec2::splat(0.92), 0.16)),
            print: world.add_asset(Surface::new(SurfaceKind::Print, true)),
            decal: world.add_asset(Surface::decal(Color::WHITE)),
            shadow: world.add_asset(Surface::decal(Color::srgba(0.08, 0.05, 0.05, 0.8))),
        }
    }
}

fn restyle(
    look: Res<Look>,
    scenery: Res<Scenery>,
    materials: Res<Materials>,
    mut surfaces: ResMut<Assets<Surface>>,
) {
    _ = surfaces.insert(&materials.piece, Surface::lit(SurfaceKind::Piece, false, &scenery));
    _ = surfaces.insert(&materials.glass, Surface::lit(SurfaceKind::Glass, false, &scenery));
    for (handles, &colour) in materials.marbles.iter().zip(Colour::ALL) {
        for (handle, kind) in handles.iter().zip([SurfaceKind::Marble, SurfaceKind::Ghost]) {
            _ = surfaces.insert(handle, Surface::marble(kind, colour, *look, &scenery));
        }
    }
}
