//! A line of text as a path, in the game's type.

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

#[derive(Clone, Copy)]
pub(crate) struct Lettering {
    /// The height of a line's letters, in pixels.
    pub size: f32,
    pub bold: bool,
}

impl Lettering {
    fn face(self) -> Face<'static> {
        Face::parse(if self.bold { notosans::BOLD_TTF } else { notosans::REGULAR_TTF }, 0)
            .expect("the font is built in")
    }

    pub(crate) fn has(self, letter: char) -> bool {
        self.face().glyph_index(letter).is_some()
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        let face = self.face();
        let advance = |letter: char| face.glyph_hor_advance(face.glyph_index(letter)?);
        text.chars().filter_map(advance).map(f32::from).sum::<f32>() * self.size
            / f32::from(face.units_per_em())
    }

    /// With an ellipsis in place of what does not fit `room`.
    pub(crate) fn fitted(self, text: &str, room: f32) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let mut shorter =
            text.char_indices().rev().map(|(end, _)| format!("{}…", text[..end].trim_end()));
        shorter.find(|it| self.width(it) <= room).unwrap_or_default()
    }

    /// From the left end of its baseline.
    pub(crate) fn path(self, text: &str, [left, baseline]: [f32; 2]) -> Option<Path> {
        let (face, mut pen) = (self.face(), Pen { path: PathBuilder::new(), left: 0.0 });
        for glyph in text.chars().filter_map(|letter| face.glyph_index(letter)) {
            face.outline_glyph(glyph, &mut pen);
            pen.left += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
        }
        let scale = self.size / f32::from(face.units_per_em());
        pen.path.finish()?.transform(Transform::from_row(scale, 0.0, 0.0, -scale, left, baseline))
    }
}

struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
