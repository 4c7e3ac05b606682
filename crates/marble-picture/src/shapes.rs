//! Flat shapes within one cell, whose middle is the origin.

use std::f32::consts::TAU;

/// Red, green and blue, as in sRGB.
pub type Rgb = [u8; 3];
/// To the right, and down.
pub type Point = [f32; 2];

/// A polygon, every corner of which can be seen from the first.
#[derive(Clone, Debug)]
pub struct Shape {
    /// In order.
    pub corners: Vec<Point>,
    /// Its colour.
    pub colour: Rgb,
    /// From 0 for clear to 1.
    pub opacity: f32,
}

/// `part` of the way from one colour to another.
pub fn blend(from: Rgb, to: Rgb, part: f32) -> Rgb {
    [0, 1, 2]
        .map(|at| (f32::from(from[at]) * (1.0 - part) + f32::from(to[at]) * part).round() as u8)
}

/// `radius` from the origin, `turns` of a circle clockwise from the right.
pub(crate) fn polar(radius: f32, turns: f32) -> Point {
    [radius * (turns * TAU).cos(), radius * (turns * TAU).sin()]
}

impl Shape {
    /// An opaque shape with these corners.
    pub fn new(corners: impl IntoIterator<Item = Point>, colour: Rgb) -> Self {
        Self { corners: corners.into_iter().collect(), colour, opacity: 1.0 }
    }

    pub(crate) fn disc(radius: f32, colour: Rgb) -> Self {
        Self::new((0..36).map(|step| polar(radius, step as f32 / 36.0)), colour)
    }

    /// A rectangle with rounded corners. `half` is half its width and half its height.
    pub(crate) fn slab(half: Point, radius: f32, colour: Rgb) -> Self {
        let corner = |(quarter, sign): (usize, Point)| {
            (0..=4).map(move |step| {
                let out = polar(radius, (quarter as f32 + step as f32 / 4.0) / 4.0);
                [0, 1].map(|axis| sign[axis] * (half[axis] - radius) + out[axis])
            })
        };
        let signs = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]];
        Self::new(signs.into_iter().enumerate().flat_map(corner), colour)
    }

    /// A straight stroke.
    pub fn line(from: Point, to: Point, width: f32, colour: Rgb) -> Self {
        let along = [to[0] - from[0], to[1] - from[1]];
        let scale = width / 2.0 / along[0].hypot(along[1]).max(f32::EPSILON);
        let beside =
            |[x, y]: Point, side: f32| [x - along[1] * scale * side, y + along[0] * scale * side];
        Self::new(
            [beside(from, 1.0), beside(to, 1.0), beside(to, -1.0), beside(from, -1.0)],
            colour,
        )
    }

    /// A star with `points` points, the first upwards, and with notches `inner` of the way out.
    pub(crate) fn star(points: usize, radius: f32, inner: f32, colour: Rgb) -> Self {
        let corner = |step: usize| {
            polar(radius * [1.0, inner][step % 2], step as f32 / (2 * points) as f32 - 0.25)
        };
        Self::new([[0.0; 2]].into_iter().chain((0..=2 * points).map(corner)), colour)
    }

    fn mapped(self, change: impl Fn(Point) -> Point) -> Self {
        Self { corners: self.corners.into_iter().map(change).collect(), ..self }
    }

    pub(crate) fn moved(self, [right, down]: Point) -> Self {
        self.mapped(|[x, y]| [x + right, y + down])
    }

    /// The shape scaled about the origin.
    pub fn scaled(self, factor: f32) -> Self {
        self.mapped(|point| point.map(|part| part * factor))
    }

    /// The shape rotated clockwise about the origin.
    pub fn turned(self, turns: f32) -> Self {
        let [cos, sin] = polar(1.0, turns);
        self.mapped(|[x, y]| [x * cos - y * sin, x * sin + y * cos])
    }

    /// The shape with another opacity.
    pub(crate) fn faint(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}
