//! Building meshes from triangles.

use std::f32::consts::TAU;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::above;

/// Hides the cracks that open where a corner meets the middle of another triangle's edge.
const OVERLAP: f32 = 0.001;

/// A point of an outline on the floor, with the direction that leads out of the shape.
pub type Edge = (Vec2, Vec2);

/// A point of the section that is swept along an outline.
#[derive(Clone, Copy)]
pub struct Section {
    /// How far inside the outline.
    pub inset: f32,
    pub height: f32,
    /// The surface's slope: 0 faces out, 90 faces up and 180 faces in.
    pub degrees: f32,
    pub shade: f32,
}

pub const fn section(inset: f32, height: f32, degrees: f32, shade: f32) -> Section {
    Section { inset, height, degrees, shade }
}

/// Directions from angle `from` to angle `to`, both included.
pub fn arc(from: f32, to: f32, steps: usize) -> impl Iterator<Item = Vec2> + Clone {
    (0..=steps).map(move |step| Vec2::from_angle(from.lerp(to, step as f32 / steps as f32)))
}

pub fn circle(centre: Vec2, radius: f32, steps: usize) -> Vec<Edge> {
    arc(0.0, TAU, steps).map(|out| (centre + out * radius, out)).collect()
}

/// A closed outline around the origin.
pub fn rounded_rectangle(half_size: Vec2, radius: f32) -> Vec<Edge> {
    let corner = |quarter: usize| {
        let start = quarter as f32 * TAU / 4.0;
        let centre = (half_size - radius) * Vec2::from_angle(start + TAU / 8.0).signum();
        arc(start, start + TAU / 4.0, 6).map(move |out| (centre + out * radius, out))
    };
    (0..4).flat_map(corner).chain(corner(0).take(1)).collect()
}

#[derive(Default)]
pub struct MeshBuilder {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    colours: Vec<Vec4>,
    indices: Vec<u32>,
}

impl MeshBuilder {
    pub fn vertex(&mut self, position: Vec3, normal: Vec3, colour: Vec4) -> u32 {
        self.positions.push(position);
        self.normals.push(normal);
        self.colours.push(colour);
        self.positions.len() as u32 - 1
    }

    /// Wound to face the way that its normals do, so that no caller has to think about order.
    pub fn triangle(&mut self, corners: [u32; 3]) {
        let [a, b, c] = corners.map(|index| self.positions[index as usize]);
        let facing: Vec3 = corners.iter().map(|&index| self.normals[index as usize]).sum();
        match (b - a).cross(c - a).dot(facing) {
            agreement if agreement > 1e-9 => self.indices.extend(corners),
            agreement if agreement < -1e-9 => {
                self.indices.extend([corners[0], corners[2], corners[1]])
            }
            _ => {}
        }
    }

    /// A level polygon, every corner of which can be seen from the first.
    pub fn fan(&mut self, corners: impl IntoIterator<Item = Vec2>, height: f32, colour: Vec4) {
        let corners: Vec<u32> =
            corners.into_iter().map(|at| self.vertex(above(at, height), Vec3::Y, colour)).collect();
        for pair in corners.windows(2).skip(1) {
            self.triangle([corners[0], pair[0], pair[1]]);
        }
    }

    pub fn rectangle(&mut self, area: Rect, height: f32, colour: Vec4) {
        let Rect { min, max } = area;
        self.fan([min, min.with_x(max.x), max, min.with_y(max.y)], height, colour);
    }

    /// Covers `areas` with few rectangles: in software, pixels near an edge are shaded twice.
    pub fn pave(&mut self, areas: Vec<Rect>, height: f32) {
        let turned = |area: Rect| Rect { min: area.min.yx(), max: area.max.yx() };
        let rows = join_sideways(areas).into_iter().map(turned).collect();
        for area in join_sideways(rows) {
            self.rectangle(turned(area).inflate(OVERLAP), height, Vec4::ONE);
        }
    }

    /// Joins rows of vertices of one length into a surface.
    pub fn stitch(&mut self, rows: &[Vec<u32>]) {
        for pair in rows.windows(2) {
            for (near, far) in pair[0].windows(2).zip(pair[1].windows(2)) {
                self.triangle([near[0], near[1], far[1]]);
                self.triangle([near[0], far[1], far[0]]);
            }
        }
    }

    /// Sweeps `sections` along `outline`. `colour` turns a section's shade into its colour.
    pub fn sweep(&mut self, outline: &[Edge], sections: &[Section], colour: impl Fn(f32) -> Vec4) {
        let mut rows = Vec::with_capacity(sections.len());
        for section in sections {
            let slope = Vec2::from_angle(section.degrees.to_radians());
            let vertex = |&(at, out): &Edge| {
                let position = above(at - out * section.inset, section.height);
                self.vertex(position, above(out * slope.x, slope.y), colour(section.shade))
            };
            rows.push(outline.iter().map(vertex).collect());
        }
        self.stitch(&rows);
    }

    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    pub fn build(mut self) -> Mesh {
        // The renderer cannot allocate a mesh with nothing in it.
        if self.indices.is_empty() {
            let nowhere = self.vertex(Vec3::ZERO, Vec3::Y, Vec4::ZERO);
            self.indices.extend([nowhere; 3]);
        }
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, self.normals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
            .with_inserted_indices(Indices::U32(self.indices))
    }
}

fn join_sideways(mut areas: Vec<Rect>) -> Vec<Rect> {
    let in_steps = |length: f32| (length / OVERLAP).round() as i32;
    let band = |area: &Rect| [area.min.y, area.max.y].map(in_steps);
    areas.sort_by_key(|area| (band(area), in_steps(area.min.x)));
    areas.dedup_by(|next, last| {
        let touches = band(next) == band(last) && next.min.x - last.max.x < OVERLAP;
        if touches {
            *last = last.union(*next);
        }
        touches
    });
    areas
}

/// An opaque grey.
pub fn grey(shade: f32) -> Vec4 {
    Vec3::splat(shade).extend(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paving_joins_squares_and_leaves_the_gaps_between_them() {
        let rows = ["##.#", "##.#", "...#"];
        let squares = rows.iter().zip(0..).flat_map(|(row, y)| {
            let filled = row.chars().zip(0..).filter(|&(mark, _)| mark == '#');
            filled.map(move |(_, x)| IRect::new(x, y, x + 1, y + 1).as_rect())
        });
        let mut mesh = MeshBuilder::default();
        mesh.pave(squares.collect(), 0.0);
        let corners: Vec<_> = mesh.positions.iter().map(|at| at.xz().round().as_ivec2()).collect();
        let paved: Vec<_> = corners.chunks(4).map(|it| IRect::from_corners(it[0], it[2])).collect();
        assert_eq!(paved, [IRect::new(0, 0, 2, 2), IRect::new(3, 0, 4, 3)]);
    }
}
