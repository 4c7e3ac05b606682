//! The floor, the edge of the board, and the shadows.

use std::f32::consts::TAU;

use bevy::prelude::*;
use marble_core::{Cell, Direction, Tile};

use super::mesh::{MeshBuilder, Section, circle, grey, rounded_rectangle, section};
use super::walls::{SIDE, WALL_HEIGHT};
use super::{Stage, above, heading};

/// How far the board reaches below its floor.
pub const THICKNESS: f32 = 0.42;
const HOLE_RADIUS: f32 = 0.4;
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

/// The floor's mesh. It leaves out what walls hide, since every pixel counts without a GPU.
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

/// The outer face of the walls, down to the underside. Where they are not trimmed it is a frame of its own.
pub fn edge(stage: &Stage, flat: bool) -> Mesh {
    let (mut mesh, out) = (MeshBuilder::default(), -stage.rim());
    let inside = SIDE.map(|it| section(-it.inset, it.height, 180.0 - it.degrees, it.shade));
    let top = if stage.trimmed { &[section(0.0, WALL_HEIGHT, 90.0, 1.0)][..] } else { &inside };
    let face = SIDE[1..].iter().rev().map(|it| Section { inset: out + it.inset, ..*it });
    let foot = [
        section(out, -0.08, 0.0, 0.9),
        section(out + 0.025, -0.1, -30.0, 0.3),
        section(out, -0.13, 30.0, 0.9),
        section(out, 0.08 - THICKNESS, 0.0, 0.7),
        section(out + 0.07, -THICKNESS, -40.0, 0.35),
    ];
    let sections = match flat {
        true => vec![section(0.0, 0.02, 90.0, 1.0), section(out.max(-0.2), 0.02, 90.0, 1.0)],
        false => top.iter().copied().chain(face).chain(foot).collect(),
    };
    // A little inside the cells, so that no gap shows at the corners.
    mesh.sweep(&rounded_rectangle(stage.extent() / 2.0 - 0.002, 0.001), &sections, grey);
    mesh.build()
}

/// A line that is let into the top of the frame.
pub fn inlay(stage: &Stage) -> Mesh {
    let (mut mesh, top) = (MeshBuilder::default(), WALL_HEIGHT + 0.002);
    let bead = [
        section(0.0, top, 50.0, 0.6),
        section(0.014, top + 0.01, 72.0, 1.25),
        section(0.03, top + 0.01, 108.0, 1.25),
        section(0.044, top, 130.0, 0.6),
    ];
    mesh.sweep(&rounded_rectangle(stage.outer_extent() / 2.0 - 0.18, 0.1), &bead, grey);
    mesh.build()
}

/// A level rectangle whose edge fades over `soft`, half of that inside it.
pub fn soft_rectangle(size: Vec2, soft: f32) -> Mesh {
    let outline = rounded_rectangle(size / 2.0 + soft / 2.0, soft + 0.01);
    let sections = [(0.0, 0.0), (0.25, 0.14), (0.7, 0.84), (1.0, 1.0)]
        .map(|(part, alpha)| section(part * soft, 0.0, 90.0, alpha));
    let mut mesh = MeshBuilder::default();
    mesh.sweep(&outline, &sections, |alpha| Vec3::ONE.extend(alpha));
    mesh.fan(outline.iter().map(|&(at, out)| at - out * soft), 0.0, Vec4::ONE);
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
    let sections = [(0.0, 0.0), (0.1, 0.25), (0.26, 0.8), (1.0, 1.0)]
        .map(|(inset, alpha)| section(inset, 0.0, 90.0, alpha));
    let mut mesh = MeshBuilder::default();
    mesh.sweep(&circle(Vec2::ZERO, 1.0, 20), &sections, |alpha| Vec3::ONE.extend(alpha));
    mesh.build()
}

/// Adds an arrow on the side of the board that `direction` tilts down.
pub fn edge_arrow(mesh: &mut MeshBuilder, stage: &Stage, direction: Direction, colour: Color) {
    let way = heading(direction);
    let size = (stage.size().max_element() / 12.0).max(0.8);
    let tip = way * (stage.outer_extent() / 2.0 - 0.03);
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
        mesh.fan(corners, WALL_HEIGHT + height, colour.to_linear().to_vec4());
    }
}
