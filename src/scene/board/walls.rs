//! Walls as one continuous bevelled shape.
//!
//! A quarter of a wall cell looks only at its three neighbours, so its outline is one of five,
//! and they all meet.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use marble_core::{Cell, Tile};

use super::Stage;
use super::mesh::{Edge, MeshBuilder, Section, arc, grey, section};

/// Low enough that the camera sees most of the cell behind.
pub const WALL_HEIGHT: f32 = 0.36;
const CORNER_RADIUS: f32 = 0.2;
const BEVEL: f32 = 0.09;
pub const SIDE: [Section; 5] = [
    section(0.0, 0.0, 0.0, 0.5),
    section(0.0, WALL_HEIGHT - BEVEL, 0.0, 0.95),
    section(BEVEL * 0.24, WALL_HEIGHT - BEVEL * 0.36, 40.0, 1.2),
    section(BEVEL * 0.62, WALL_HEIGHT - BEVEL * 0.07, 68.0, 1.3),
    section(BEVEL, WALL_HEIGHT, 90.0, 1.0),
];

pub fn walls(stage: &Stage, flat: bool) -> Mesh {
    let mut mesh = MeshBuilder::default();
    let steps = if stage.size().max_element() > 24.0 { 2 } else { 5 };
    let (inset, height) = if flat { (0.0, 0.01) } else { (BEVEL, WALL_HEIGHT) };
    let mut plain_tops = Vec::new();
    for cell in stage.grid.cells_with(Tile::Wall) {
        let centre = stage.centre_of(cell);
        for (right, down) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let is_open = |right: i8, down: i8| {
                let neighbour = Cell::new(
                    cell.row.wrapping_add_signed(down),
                    cell.column.wrapping_add_signed(right),
                );
                stage.grid.tile(neighbour) != Tile::Wall
            };
            let (beside, below) = (is_open(right, 0), is_open(0, down));
            let flip = Vec2::new(right.into(), down.into());
            if (centre + flip / 4.0).abs().cmpgt(stage.extent() / 2.0).any() {
                continue;
            }
            let place = |(at, out): Edge| (centre + at * flip, out * flip);
            let outline: Vec<Edge> = quarter(beside, below, is_open(right, down), steps)
                .into_iter()
                .map(place)
                .collect();
            if !flat {
                mesh.sweep(&outline, &SIDE, grey);
            }
            let mut top = vec![centre];
            top.extend((!beside).then_some(centre + Vec2::X * flip / 2.0));
            top.extend(outline.iter().map(|&(at, out)| at - out * inset));
            top.extend(outline.is_empty().then_some(centre + flip / 2.0));
            top.extend((!below).then_some(centre + Vec2::Y * flip / 2.0));
            match top[..] {
                [_, _, opposite, _] => plain_tops.push(Rect::from_corners(centre, opposite)),
                _ => mesh.fan(top, height, Vec4::ONE),
            }
        }
    }
    mesh.pave(plain_tops, height);
    mesh.build()
}

/// The outline of the lower right quarter of a cell, given which of its neighbours are open.
fn quarter(beside: bool, below: bool, diagonal: bool, steps: usize) -> Vec<Edge> {
    let corner = Vec2::splat(0.5);
    let (right, bottom) = ((Vec2::X / 2.0, Vec2::X), (Vec2::Y / 2.0, Vec2::Y));
    match (beside, below) {
        (true, true) => {
            let round =
                arc(0.0, FRAC_PI_2, steps).map(|out| (corner + (out - 1.0) * CORNER_RADIUS, out));
            [right].into_iter().chain(round).chain([bottom]).collect()
        }
        (true, false) => vec![right, (corner, Vec2::X)],
        (false, true) => vec![(corner, Vec2::Y), bottom],
        (false, false) if diagonal => arc(FRAC_PI_2, 0.0, 2).map(|out| (corner, out)).collect(),
        (false, false) => Vec::new(),
    }
}
