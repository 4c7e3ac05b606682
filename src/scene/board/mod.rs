//! The board as an object on a table: its meshes, materials, marbles and camera.
//!
//! One unit is one cell. The floor's centre is the origin, with x to the right and z down the rows.

mod beacons;
mod camera;
mod daylight;
mod geometry;
mod marbles;
mod materials;
mod mesh;
mod palette;
mod scene;
mod scenery;
mod surface;
mod transition;
mod view;
mod viewpoint;
mod walls;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::{Board, Cell, Direction, Grid};

use crate::engine::idle::Awake;
use crate::model::places::Place;

pub use camera::{BOARD_ID, BoardCamera, BoardSpace, board_space};
pub use geometry::edge_arrow;
pub use marbles::{BoardMarble, MARBLE_RADIUS, Pose};
pub use materials::Materials;
pub use mesh::MeshBuilder;
pub use palette::{MarbleLook, Marks, colour_of, marble_colour};
pub use scene::{BoardRoot, HeldLean, Lean};
pub use scenery::{Scenery, in_front_of, on_the_table_of};
pub use surface::{Fade, Surface};
pub use transition::Transition;
pub use viewpoint::Viewpoint;
pub use walls::WALL_HEIGHT;

pub fn plugin(app: &mut App) {
    app.init_resource::<Look>().add_plugins((
        surface::plugin,
        materials::plugin,
        scene::plugin,
        scenery::plugin,
        marbles::plugin,
        camera::plugin,
        viewpoint::plugin,
        beacons::plugin,
        transition::plugin,
    ));
}

/// How the board is drawn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    /// The 2D view.
    pub flat: bool,
    pub high_contrast: bool,
    /// Smooth edges only at rest.
    pub low_quality: bool,
    /// The index of the red marble's design.
    pub design: usize,
}

impl Look {
    /// Whether the place's pictures are shown, and not only its colours.
    fn is_pictured(self) -> bool {
        !self.flat && !self.high_contrast
    }
}

/// What is on the table. Replacing it lays the board afresh, with a marble on each marble's tile.
#[derive(Resource, Clone)]
pub struct Stage {
    pub grid: Grid,
    /// None for a sketch that cannot be played.
    pub board: Option<Board>,
    pub place: &'static Place,
    /// Whether the outer half of the outermost cells is left off.
    trimmed: bool,
}

impl Stage {
    /// A board with a wall all round has it drawn thinner, to leave more room for the floor.
    pub fn new(grid: Grid, place: &'static Place) -> Self {
        Self { trimmed: grid.is_framed(), ..Self::whole(grid, place) }
    }

    /// With every cell drawn in full, for editing.
    pub fn whole(grid: Grid, place: &'static Place) -> Self {
        Self { board: Board::new(grid.clone()).ok(), grid, place, trimmed: false }
    }

    /// The width and depth inside the frame.
    pub fn extent(&self) -> Vec2 {
        self.size() - f32::from(self.trimmed)
    }

    /// How far the board reaches past its extent. Where there are no outer walls, that is its frame.
    fn rim(&self) -> f32 {
        if self.trimmed { 0.12 } else { 0.36 }
    }

    /// The width and depth of the whole object.
    fn outer_extent(&self) -> Vec2 {
        self.extent() + 2.0 * self.rim()
    }

    /// Columns and rows.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.grid.columns() as f32, self.grid.rows() as f32)
    }

    /// The centre of the first cell.
    pub fn origin(&self) -> Vec2 {
        self.centre_of(Cell::default())
    }

    pub fn centre_of(&self, cell: Cell) -> Vec2 {
        Vec2::new(cell.column.into(), cell.row.into()) + 0.5 - self.size() / 2.0
    }
}

/// A tilt as a unit step across the floor.
pub fn heading(direction: Direction) -> Vec2 {
    let (down, right) = direction.offset();
    Vec2::new(right.into(), down.into())
}

/// The point at `height` over a point of the floor.
pub fn above(floor: Vec2, height: f32) -> Vec3 {
    Vec3::new(floor.x, height, floor.y)
}

/// The tilt that a movement across the floor or the screen is closest to.
pub fn nearest_direction(movement: Vec2) -> Direction {
    let agreement = |direction: &Direction| heading(*direction).dot(movement);
    Direction::ALL
        .into_iter()
        .max_by(|one, other| agreement(one).total_cmp(&agreement(other)))
        .unwrap_or(Direction::Up)
}

/// For a system that puts meshes of its own on the board.
#[derive(SystemParam)]
pub struct BoardMeshes<'w, 's> {
    pub root: Single<'w, 's, Entity, With<BoardRoot>>,
    pub meshes: ResMut<'w, Assets<Mesh>>,
    pub awake: ResMut<'w, Awake>,
    pub commands: Commands<'w, 's>,
}
