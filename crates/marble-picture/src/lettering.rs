//! A line of text as a path, in the game's type or, for other scripts, the system's.

use std::cell::RefCell;
use std::sync::Arc;

use fontique::{Blob, Collection, CollectionOptions, FontInfoOverride, Script};
use parley::{
    FontContext, FontFamily, FontWeight, GlyphRun, Layout, LayoutContext, PositionedLayoutItem,
    StyleProperty,
};
use skrifa::instance::{NormalizedCoord, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

/// The box that a font draws for a letter that it lacks.
const MISSING: u32 = 0;

thread_local! {
/// Only the game's fonts. Listing the system's fonts is slow, and most text needs none of them.
static OWN: RefCell<FontContext> = RefCell::new(fonts(false));
/// fontique panics on a system that has no font at all.
static ALL: RefCell<FontContext> = RefCell::new(std::panic::catch_unwind(|| fonts(true)).unwrap_or_else(|_| fonts(false)));
}

fn fonts(system_fonts: bool) -> FontContext {
    let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts });
    for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
        collection.register_fonts(Blob::new(Arc::new(font)), None);
    }
    FontContext { collection, source_cache: Default::default() }
}

/// A Korean font, or a slice of a Japanese or Chinese one, for a machine with no fonts of its own.
/// `also` gets it too.
pub fn add_font(bytes: Vec<u8>, also: Option<&mut Collection>) {
    let is_korean = FontRef::new(&bytes).is_ok_and(|it| it.charmap().map('가').is_some());
    let font = Blob::from(bytes);
    // Of a family only one font of each weight is tried, so each slice is a family of its own.
    let family = if is_korean { "Korean".to_owned() } else { format!("Slice {}", font.id()) };
    let scripts: &[_] = if is_korean { &[b"Hang"] } else { &[b"Hani", b"Hira", b"Kana", b"Latn"] };
    let add_to = |collection: &mut Collection| {
        let named = FontInfoOverride { family_name: Some(&family), ..Default::default() };
        let families = collection.register_fonts(font.clone(), Some(named));
        for script in scripts {
            collection
                .append_fallbacks(Script::from_bytes(**script), families.iter().map(|it| it.0));
        }
    };
    ALL.with_borrow_mut(|fonts| add_to(&mut fonts.collection));
    also.into_iter().for_each(add_to);
}

fn runs(layout: &Layout<()>) -> impl Iterator<Item = GlyphRun<'_, ()>> {
    layout.lines().flat_map(|line| line.items()).filter_map(|item| match item {
        PositionedLayoutItem::GlyphRun(run) => Some(run),
        PositionedLayoutItem::InlineBox(_) => None,
    })
}

#[derive(Clone, Copy)]
pub(crate) struct Lettering {
    /// The height of a line's letters, in pixels.
    pub(crate) size: f32,
    pub(crate) bold: bool,
}

impl Lettering {
    fn shaped(self, text: &str) -> Layout<()> {
        let own = FontRef::new(notosans::REGULAR_TTF).expect("the font is built in").charmap();
        let fonts = if text.chars().all(|letter| own.map(letter).is_some()) { &OWN } else { &ALL };
        let mut layout = fonts.with_borrow_mut(|fonts| {
            let mut context = LayoutContext::new();
            let mut builder = context.ranged_builder(fonts, text, 1.0, false);
            builder.push_default(FontFamily::named("Noto Sans"));
            builder.push_default(StyleProperty::FontSize(self.size));
            builder.push_default(StyleProperty::FontWeight(if self.bold {
                FontWeight::BOLD
            } else {
                FontWeight::NORMAL
            }));
            builder.build(text)
        });
        layout.break_all_lines(None);
        layout
    }

    pub(crate) fn has(self, letters: &str) -> bool {
        runs(&self.shaped(letters)).all(|run| run.glyphs().all(|glyph| glyph.id != MISSING))
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        self.shaped(text).full_width()
    }

    /// Shortens `text` with an ellipsis if it is wider than `room`.
    pub(crate) fn fitted(self, text: &str, room: f32) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let ends = Vec::from_iter(text.char_indices().map(|(end, _)| end));
        let shorter = |&end: &usize| format!("{}…", text[..end].trim_end());
        ends[..ends.partition_point(|end| self.width(&shorter(end)) <= room)]
            .last()
            .map(shorter)
            .unwrap_or_default()
    }

    /// The outline of `text`, starting at the left end of its baseline.
    pub(crate) fn path(self, text: &str, [left, baseline]: [f32; 2]) -> Option<Path> {
        let mut pen = Pen { path: PathBuilder::new(), left, baseline };
        for run in runs(&self.shaped(text)) {
            let (font, axes) = (run.run().font(), run.run().normalized_coords());
            let axes = Vec::from_iter(axes.iter().map(|&it| NormalizedCoord::from_bits(it)));
            let outlines =
                FontRef::from_index(font.data.as_ref(), font.index).ok()?.outline_glyphs();
            for glyph in run.positioned_glyphs().filter(|glyph| glyph.id != MISSING) {
                (pen.left, pen.baseline) = (left + glyph.x, baseline + glyph.y - run.baseline());
                let settings = DrawSettings::unhinted(Size::new(self.size), &axes[..]);
                _ = outlines.get(glyph.id.into()).map(|outline| outline.draw(settings, &mut pen));
            }
        }
        pen.path.finish()
    }
}

/// A font's y runs upwards.
struct Pen {
    path: PathBuilder,
    left: f32,
    baseline: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, self.baseline - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, self.baseline - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let Self { left, baseline, .. } = *self;
        self.path.quad_to(left + x1, baseline - y1, left + x, baseline - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let Self { left, baseline, .. } = *self;
        self.path.cubic_to(
            left + x1,
            baseline - y1,
            left + x2,
            baseline - y2,
            left + x,
            baseline - y,
        );
    }

    fn close(&mut self) {
        self.path.close();
    }
}
