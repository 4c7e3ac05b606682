//! A stretch of the marble run: two brass rails on sleepers, and dots where it is still to be laid.

use tiny_skia::{LineCap, LineJoin, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use crate::drawing::BRASS;
use crate::drawing::table::paint;
use crate::shapes::{Point, Rgb, blend};

const SLEEPER: Rgb = [0x5A, 0x38, 0x1C];

/// Rows of RGBA bytes. `points` are evenly spaced, in pixels, and the rails are `gauge` apart.
/// They are laid along the first `laid` of the points.
pub fn rail(points: &[Point], [width, height]: [u32; 2], gauge: f32, laid: usize) -> Vec<u8> {
    let Some(mut picture) = Pixmap::new(width, height) else { return Vec::new() };
    let (built, planned) = (&points[..laid.min(points.len())], &points[laid.saturating_sub(1)..]);
    let mut draw = |line: &[Point], stroke: Stroke, drop: f32, colour: Rgb, opacity: f32| {
        let mut path = PathBuilder::new();
        for &[x, y] in line {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let shift = Transform::from_translate(0.5 * drop * gauge, drop * gauge);
        if let Some(path) = path.finish() {
            picture.stroke_path(&path, &paint(colour, opacity), &stroke, shift, None);
        }
    };
    let solid = |width: f32| Stroke {
        width: width * gauge,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    let dashed = |width: f32, dash: f32, gap: f32, line_cap: LineCap| Stroke {
        dash: StrokeDash::new(vec![dash * gauge, gap * gauge], 0.0),
        line_cap,
        ..solid(width)
    };
    draw(planned, dashed(0.66, 0.01, 1.3, LineCap::Round), 0.0, [0; 3], 0.5);
    draw(planned, dashed(0.42, 0.01, 1.3, LineCap::Round), 0.0, [0xFF, 0xF3, 0xD0], 1.0);
    draw(built, dashed(1.9, 0.42, 0.8, LineCap::Butt), 0.22, [0; 3], 0.35);
    draw(built, dashed(1.9, 0.42, 0.8, LineCap::Butt), 0.0, SLEEPER, 1.0);
    for side in [-0.5, 0.5] {
        let line = beside(built, side * gauge);
        draw(&line, solid(0.36), 0.25, [0; 3], 0.35);
        draw(&line, solid(0.42), 0.0, blend(BRASS, [0; 3], 0.6), 1.0);
        draw(&line, solid(0.28), 0.0, BRASS, 1.0);
        draw(&line, solid(0.1), -0.05, [0xFF, 0xF6, 0xD0], 0.9);
    }
    picture.take_demultiplied()
}

/// The line that runs so far to the right of `points`.
fn beside(points: &[Point], distance: f32) -> Vec<Point> {
    let moved = |(index, [x, y]): (usize, &Point)| {
        let (from, to) =
            (points[index.saturating_sub(1)], points[(index + 1).min(points.len() - 1)]);
        let (right, down) = (to[0] - from[0], to[1] - from[1]);
        let scale = distance / right.hypot(down).max(f32::EPSILON);
        [x - down * scale, y + right * scale]
    };
    points.iter().enumerate().map(moved).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brass_lies_only_along_what_is_laid() {
        let points = Vec::from_iter((0..=10).map(|step| [10.0 * step as f32, 20.0]));
        let has_rail =
            |laid, x: usize| rail(&points, [100, 40], 10.0, laid)[4 * (1500 + x) + 3] == 255;
        assert!(has_rail(6, 20) && !has_rail(6, 80) && has_rail(11, 80) && !has_rail(0, 20));
    }
}
