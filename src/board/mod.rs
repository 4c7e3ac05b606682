//! The board as an object on a table: its meshes, materials, marbles and camera.
//!
//! One unit is one cell. The floor's centre is the origin, with x to the right and z down the rows.

mod camera;
mod geometry;
mod marbles;
mod materials;
mod mesh;
mod palette;
mod scene;
mod textures;
mod walls;

use bevy::prelude::*;
use marble_core::{Cell, Direction, Grid, Tile};

pub use camera::{BoardCamera, board_space};
pub use geometry::edge_arrow;
pub use marbles::{BoardMarble, MARBLE_RADIUS, Pose};
pub use materials::{Fade, Materials, Surface};
pub use mesh::MeshBuilder;
pub use palette::{Palette, marble_colour};
pub use scene::{BoardRoot, Lean};

pub fn plugin(app: &mut App) {
    app.init_resource::<Look>().add_plugins((
        materials::plugin,
        scene::plugin,
        marbles::plugin,
        camera::plugin,
    ));
}

/// How the board is drawn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    /// The 2D view.
    pub flat: bool,
    pub high_contrast: bool,
    /// Smooth edges only while nothing moves.
    pub frugal: bool,
}

/// What is on the table. Replacing it lays the board afresh, with a marble on each marble's tile.
#[derive(Resource, Clone)]
pub struct Stage {
    pub grid: Grid,
    pub palette: Palette,
    /// Whether the outer half of the outermost cells is left off.
    trimmed: bool,
}

impl Stage {
    /// A board with a wall all round has it drawn thinner, to leave more room for the floor.
    pub fn new(grid: Grid, palette: Palette) -> Self {
        let is_outermost =
            |&cell: &Cell| Direction::ALL.iter().any(|&way| !grid.contains(cell.step(way)));
        let trimmed = grid.cells().filter(is_outermost).all(|cell| grid[cell] == Tile::Wall);
        Self { grid, palette, trimmed }
    }

    /// The width and depth inside the frame.
    pub fn extent(&self) -> Vec2 {
        self.size() - f32::from(self.trimmed)
    }

    /// Columns and rows.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.grid.columns() as f32, self.grid.rows() as f32)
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
