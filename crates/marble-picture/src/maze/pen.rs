//! The few shapes that a maze is drawn with.

use tiny_skia::{FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Rect, Stroke, Transform};

use crate::drawing::table::paint;
use crate::lettering::Lettering;
use crate::shapes::{Point, Rgb};

/// Draws in a picture's own units, whatever its pixels are.
pub(super) struct Pen<'a> {
    pub picture: &'a mut Pixmap,
    pub to_pixels: Transform,
}

impl Pen<'_> {
    fn fill(&mut self, path: PathBuilder, colour: Rgb) {
        if let Some(path) = path.finish() {
            self.picture.fill_path(
                &path,
                &paint(colour, 1.0),
                FillRule::Winding,
                self.to_pixels,
                None,
            );
        }
    }

    pub(super) fn oval(&mut self, [x, y]: Point, [across, up]: Point, colour: Rgb) {
        let mut path = PathBuilder::new();
        Rect::from_ltrb(x - across, y - up, x + across, y + up)
            .into_iter()
            .for_each(|it| path.push_oval(it));
        self.fill(path, colour);
    }

    pub(super) fn disc(&mut self, middle: Point, radius: f32, colour: Rgb) {
        self.oval(middle, [radius; 2], colour);
    }

    /// Draws a line through `points`, with round ends.
    pub(super) fn line(&mut self, points: &[Point], width: f32, colour: Rgb) {
        let mut path = PathBuilder::new();
        for &[x, y] in points {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            self.picture.stroke_path(&path, &paint(colour, 1.0), &stroke, self.to_pixels, None);
        }
    }

    /// Draws an arrowhead halfway between `from` and `to`, pointing at `to`.
    pub(super) fn arrowhead(&mut self, [from, to]: [Point; 2], size: f32, colour: Rgb) {
        let length = (to[0] - from[0]).hypot(to[1] - from[1]).max(f32::EPSILON);
        let [right, down] = [0, 1].map(|axis| (to[axis] - from[axis]) * size / length);
        let [x, y] = [0, 1].map(|axis| from[axis].midpoint(to[axis]));
        let mut path = PathBuilder::new();
        path.move_to(x + right, y + down);
        path.line_to(x - right - 0.8 * down, y - down + 0.8 * right);
        path.line_to(x - 0.5 * right, y - 0.5 * down);
        path.line_to(x - right + 0.8 * down, y - down - 0.8 * right);
        self.fill(path, colour);
    }

    /// Draws text, starting at the left end of its middle line. Returns where the text ends.
    pub(super) fn words(
        &mut self,
        text: &str,
        lettering: Lettering,
        [left, middle]: Point,
        colour: Rgb,
    ) -> f32 {
        let mut path = PathBuilder::new();
        lettering
            .path(text, [left, middle + 0.36 * lettering.size])
            .iter()
            .for_each(|it| path.push_path(it));
        self.fill(path, colour);
        left + lettering.width(text)
    }

    pub(super) fn number(&mut self, number: usize, size: f32, [x, y]: Point, colour: Rgb) {
        let (text, lettering) = (number.to_string(), Lettering { size, bold: true });
        self.words(&text, lettering, [x - lettering.width(&text) / 2.0, y], colour);
    }
}
