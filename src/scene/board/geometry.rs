//! The floor, the holes, the frame and the table.

use std::f32::consts::TAU;
use std::ops::Range;

use bevy::prelude::*;
use marble_core::{Cell, Direction, Tile};

use super::mesh::{MeshBuilder, Section, circle, grey, rounded_rectangle, section};
use super::walls::WALL_HEIGHT;
use super::{Stage, above, heading};

pub const FRAME_WIDTH: f32 = 0.36;
pub const FRAME_HEIGHT: f32 = WALL_HEIGHT + 0.14;
/// How far the board reaches below its floor.
pub const THICKNESS: f32 = 0.42;
pub const HOLE_RADIUS: f32 = 0.4;
const HOLE_STEPS: usize = 32;

/// How a tile's cell is built.
#[derive(Clone, Copy, PartialEq)]
pub enum Footing {
    Floor,
    Wall,
    /// Floor with a round opening.
    Opening,
}

impl Footing {
    pub fn of(tile: Tile) -> Self {
        match tile {
            Tile::Wall => Self::Wall,
            Tile::Hole | Tile::Cup => Self::Opening,
            Tile::Floor
            | Tile::Red
            | Tile::Blue
            | Tile::Felt
            | Tile::ArrowUp
            | Tile::ArrowRight
            | Tile::ArrowDown
            | Tile::ArrowLeft
            | Tile::Glass
            | Tile::Steel
            | Tile::Plate
            | Tile::Door
            | Tile::Mouth1
            | Tile::Mouth2
            | Tile::Mouth3
            | Tile::Mouth4 => Self::Floor,
        }
    }
}

/// Leaves out what walls hide, since every pixel counts without a GPU.
pub fn floor(stage: &Stage) -> Mesh {
    let mut mesh = MeshBuilder::default();
    let mut squares = Vec::new();
    let is_open = |cell: Cell| Footing::of(stage.grid.tile(cell)) != Footing::Wall;
    for cell in stage.grid.cells() {
        let centre = stage.centre_of(cell);
        if Footing::of(stage.grid[cell]) == Footing::Opening {
            let rim = circle(centre, HOLE_RADIUS, HOLE_STEPS);
            let mut ring = |place: &dyn Fn(Vec2) -> Vec2| -> Vec<u32> {
                rim.iter()
                    .map(|&(_, out)| {
                        mesh.vertex(above(centre + place(out), 0.0), Vec3::Y, Vec4::ONE)
                    })
                    .collect()
            };
            let rings = [
                ring(&|out| out * HOLE_RADIUS),
                ring(&|out| out / out.abs().max_element() * 0.501),
            ];
            mesh.stitch(&rings);
        } else if is_open(cell)
            || Direction::ALL.iter().filter(|&&way| is_open(cell.step(way))).count() > 1
        {
            squares.push(Rect::from_center_size(centre, Vec2::ONE));
        }
    }
    mesh.pave(squares, 0.0);
    mesh.build()
}

/// A brass rim around a dark shaft.
pub fn holes(stage: &Stage, flat: bool) -> Mesh {
    const SHAFT: [Section; 8] = [
        section(-0.085, 0.0, 20.0, 0.55),
        section(-0.065, 0.028, 60.0, 1.1),
        section(-0.025, 0.034, 105.0, 1.25),
        section(0.005, 0.01, 160.0, 0.8),
        section(0.005, -0.05, 180.0, 0.4),
        section(0.004, -0.06, 180.0, 0.07),
        section(0.005, -THICKNESS + 0.02, 180.0, 0.004),
        section(HOLE_RADIUS, -THICKNESS + 0.02, 90.0, 0.004),
    ];
    const PRINTED: [Section; 4] = [
        section(-0.06, 0.005, 90.0, 1.0),
        section(0.01, 0.005, 90.0, 1.0),
        section(0.011, 0.005, 90.0, 0.012),
        section(HOLE_RADIUS, 0.005, 90.0, 0.012),
    ];
    let mut mesh = MeshBuilder::default();
    for cell in stage.grid.cells_with(Tile::Hole) {
        let outline = circle(stage.centre_of(cell), HOLE_RADIUS, HOLE_STEPS);
        mesh.sweep(&outline, if flat { &PRINTED } else { &SHAFT }, grey);
    }
    mesh.build()
}

pub fn frame(stage: &Stage, flat: bool) -> Mesh {
    const RAISED: [Section; 9] = [
        section(-0.01, 0.0, 180.0, 0.5),
        section(-0.01, FRAME_HEIGHT - 0.06, 180.0, 0.9),
        section(-0.03, FRAME_HEIGHT - 0.02, 135.0, 1.2),
        section(-0.07, FRAME_HEIGHT, 90.0, 1.0),
        section(0.12 - FRAME_WIDTH, FRAME_HEIGHT, 90.0, 1.0),
        section(0.035 - FRAME_WIDTH, FRAME_HEIGHT - 0.035, 45.0, 1.25),
        section(-FRAME_WIDTH, FRAME_HEIGHT - 0.12, 0.0, 1.1),
        section(-FRAME_WIDTH, 0.1 - THICKNESS, 0.0, 0.85),
        section(0.08 - FRAME_WIDTH, -THICKNESS, -40.0, 0.4),
    ];
    const PRINTED: [Section; 2] = [section(0.0, 0.02, 90.0, 1.0), section(-0.22, 0.02, 90.0, 1.0)];
    let mut mesh = MeshBuilder::default();
    // A little inside the cells, so that no gap shows at the rounded corners.
    let outline = rounded_rectangle(stage.extent() / 2.0 - 0.025, 0.04);
    mesh.sweep(&outline, if flat { &PRINTED } else { &RAISED }, grey);
    mesh.build()
}

/// The cloth around the board: its shadow, then a pool of light that fades to the clear colour.
pub fn table(stage: &Stage, with_pool: bool) -> Mesh {
    let lit: f32 = if with_pool { 1.75 } else { 1.0 };
    let reach = stage.size().max_element() + 2.0;
    let soft = 0.5 + reach * 0.05;
    let outline = rounded_rectangle(stage.extent() / 2.0 + FRAME_WIDTH - 0.1, 0.9);
    let mut mesh = MeshBuilder::default();
    // The shader eases across a band, since each further band costs pixels along both its edges.
    let mut band = |inner: f32, fade: Range<f32>, [from, to]: [f32; 2]| {
        let ring =
            |out: f32| section(-out, 0.0, 90.0, f32::inverse_lerp(fade.start, fade.end, out));
        mesh.sweep(&outline, &[ring(inner), ring(fade.end)], |part| Vec4::new(part, from, to, 1.0));
    };
    band(-0.9, 0.0..soft, [0.2, lit]);
    if with_pool {
        band(soft, soft..soft + reach * 0.54, [lit, 1.0]);
    }
    mesh.build()
}

/// Of unit radius.
pub fn sphere() -> Mesh {
    const RINGS: usize = 14;
    let latitude = |ring: usize| {
        let degrees = ring as f32 / RINGS as f32 * 180.0 - 90.0;
        let slope = Vec2::from_angle(degrees / 360.0 * TAU);
        section(1.0 - slope.x, slope.y, degrees, 1.0)
    };
    let mut mesh = MeshBuilder::default();
    mesh.sweep(
        &circle(Vec2::ZERO, 1.0, 2 * RINGS),
        &(0..=RINGS).map(latitude).collect::<Vec<_>>(),
        grey,
    );
    mesh.build()
}

/// A soft spot of unit radius.
pub fn spot() -> Mesh {
    let sections = [(0.0, 0.0), (0.2, 0.2), (0.45, 0.72), (1.0, 1.0)]
        .map(|(inset, alpha)| section(inset, 0.0, 90.0, alpha));
    let mut mesh = MeshBuilder::default();
    mesh.sweep(&circle(Vec2::ZERO, 1.0, 20), &sections, |alpha| Vec3::ONE.extend(alpha));
    mesh.build()
}

/// Adds an arrow on the side of the board that `direction` tilts down.
pub fn edge_arrow(mesh: &mut MeshBuilder, stage: &Stage, direction: Direction, colour: Color) {
    let way = heading(direction);
    let size = (stage.size().max_element() / 12.0).max(0.8);
    let tip = way * (stage.extent() / 2.0 + FRAME_WIDTH - 0.03);
    for (grown, height, colour) in
        [(1.0, 0.02, Color::srgba(0.1, 0.06, 0.02, 0.9)), (0.0, 0.03, colour)]
    {
        let point = |back: f32, aside: f32| tip + (way.perp() * aside - way * back) * size;
        let (head, neck) = (0.52 + 0.05 * grown, 0.17 + 0.05 * grown);
        let side = |sign: f32| {
            [
                point(head, sign * (0.46 + 0.11 * grown)),
                point(head, sign * neck),
                point(head + 0.3, sign * neck),
            ]
        };
        let corners = [point(0.07 - 0.07 * grown, 0.0)]
            .into_iter()
            .chain(side(1.0))
            .chain(side(-1.0).into_iter().rev());
        mesh.fan(corners, FRAME_HEIGHT + height, colour.to_linear().to_vec4());
    }
}
