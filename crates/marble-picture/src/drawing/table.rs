//! An exported board: wood on a cloth, as in the game, with a caption over it.

use marble_core::Grid;
use tiny_skia::{Color, FillRule, Mask, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::{BRASS, FRAME, Sheet, margin, push_rounded};
use crate::Export;
use crate::lettering::Lettering;
use crate::places::Place;
use crate::shapes::{Rgb, blend};

pub(crate) const SHADE: Rgb = [0x2A, 0x17, 0x0A];
pub(crate) const CREAM: Rgb = [0xF6, 0xEF, 0xE2];
/// The width of the cloth around the board, in cells.
const CLOTH_AROUND: f32 = 0.45;
/// A caption is as high as this part of the picture's width.
const CAPTION: f32 = 0.13;

/// The caption's two lines, and the most moves that its counter will show.
pub(super) struct Table {
    caption: Option<[String; 2]>,
    moves: usize,
    place: &'static Place,
}

impl<'a> Sheet<'a> {
    /// A sheet for an export. Unless a size is requested, cells are `cell` pixels wide, or
    /// fewer on a large board.
    pub(crate) fn on_the_table(grid: &'a Grid, cell: usize, export: &Export, moves: usize) -> Self {
        let cells = |count: usize| count as f32 + 2.0 * (margin(grid) + CLOTH_AROUND);
        let has_caption = f32::from(export.caption.is_some());
        // A caption needs width, however narrow the board.
        let width = cells(grid.columns()).max(has_caption * 7.0_f32.max(0.6 * cells(grid.rows())));
        let heading = has_caption * CAPTION * width;
        let footing = f32::from(!export.stages.is_empty()) * heading;
        let height = cells(grid.rows()) + heading + footing;
        let usual = cell.min(cell * 20 / grid.rows().max(grid.columns())) as f32;
        let scale = export.size.map_or(usual, |pixels| f32::from(pixels) / width.max(height));
        let size = [width, height].map(|side| (side * scale).round().max(1.0) as u32);
        // Whole pixels keep the edges crisp.
        let mut sheet =
            Self::centred(grid, size.into(), scale.floor().max(1.0), export.place().ink);
        sheet.to_pixels.ty += ((heading - footing) * scale / 2.0).floor();
        Self {
            table: Some(Table { caption: export.caption.clone(), moves, place: export.place() }),
            ..sheet
        }
    }

    pub(super) fn wooden_board(&self, picture: &mut Pixmap, table: &Table) {
        let (cloth, floor, ink) = (table.place.cloth(), table.place.floor, self.ink);
        picture.fill(Color::from_rgba8(cloth[0], cloth[1], cloth[2], 255));
        let (columns, rows, out) =
            (self.grid.columns() as f32, self.grid.rows() as f32, margin(self.grid));
        let slab = |grown: f32, lower: f32| {
            let mut path = PathBuilder::new();
            let out = out + grown;
            push_rounded(
                &mut path,
                [-out, lower - out, columns + out, rows + out + lower],
                [FRAME + grown; 4],
            );
            path.finish()
        };
        (0..5).for_each(|step| self.tint(picture, slab(0.03 * step as f32, 0.12), [0; 3], 0.11));
        self.fill(picture, slab(0.0, 0.1), blend(ink, SHADE, 0.6));
        self.fill(picture, slab(0.0, 0.0), floor);
        let mut inside =
            Mask::new(picture.width(), picture.height()).expect("the size is never zero");
        slab(-0.03, 0.0)
            .iter()
            .for_each(|path| inside.fill_path(path, FillRule::Winding, true, self.to_pixels));
        self.tint(picture, self.rules(), ink, 0.22);

        let mut wood = self.walls();
        wood.push_path(&slab(0.0, 0.0).expect("the board has cells"));
        let inset = f32::from(self.grid.is_framed());
        // The other way round, which cuts the floor out of the slab.
        for (order, [x, y]) in [
            [inset, inset],
            [inset, rows - inset],
            [columns - inset, rows - inset],
            [columns - inset, inset],
        ]
        .into_iter()
        .enumerate()
        {
            if order == 0 { wood.move_to(x, y) } else { wood.line_to(x, y) }
        }
        let Some(wood) = wood.finish() else { return };
        let layers = [
            ([0.13, 0.17], SHADE, 0.1),
            ([0.07, 0.12], SHADE, 0.16),
            ([0.0, 0.08], blend(ink, SHADE, 0.5), 1.0),
            ([-0.015, -0.02], blend(ink, floor, 0.35), 1.0),
        ];
        for ([right, down], colour, opacity) in layers {
            let place = self.to_pixels.pre_translate(right, down);
            picture.fill_path(
                &wood,
                &paint(colour, opacity),
                FillRule::Winding,
                place,
                Some(&inside),
            );
        }
        self.fill(picture, Some(wood.clone()), ink);
        inside.clear();
        inside.fill_path(&wood, FillRule::Winding, true, self.to_pixels);
        self.grain(picture, &inside);
        self.caption(picture);
    }

    /// Growth rings that wander across the wood.
    fn grain(&self, picture: &mut Pixmap, wood: &Mask) {
        let (mut rings, gap) = (PathBuilder::new(), 0.21_f32.max(5.0 / self.to_pixels.sx));
        for ring in (0..((self.grid.rows() as f32 + 2.0) / gap) as u16).map(f32::from) {
            let height = |x: f32| {
                (ring + 0.4 * (ring * 2.4).sin()) * gap - 1.0 + 0.13 * (0.7 * x + 0.3 * ring).sin()
            };
            rings.move_to(-1.0, height(-1.0));
            (0..3 * self.grid.columns() + 6)
                .map(|step| step as f32 / 3.0 - 1.0)
                .for_each(|x| rings.line_to(x, height(x)));
        }
        let stroke = Stroke { width: gap / 4.0, ..Stroke::default() };
        rings.finish().iter().for_each(|rings| {
            picture.stroke_path(rings, &paint(SHADE, 0.11), &stroke, self.to_pixels, Some(wood))
        });
    }

    /// The caption's height, of which everything in it is a part.
    fn heading(&self) -> f32 {
        CAPTION * self.size.0 as f32
    }

    fn counter_lettering(&self) -> Lettering {
        Lettering { size: 0.34 * self.heading(), bold: true }
    }

    fn caption(&self, picture: &mut Pixmap) {
        let Some(Table { caption: Some([title, details]), moves, .. }) = &self.table else {
            return;
        };
        let (unit, counter) =
            (self.heading(), self.counter_lettering().width(&format!(" {moves} / {moves}")));
        let room = self.size.0 as f32 - unit - if *moves > 0 { counter } else { 0.0 };
        for (text, size, bold, baseline) in [(title, 0.38, true, 0.62), (details, 0.24, false, 1.0)]
        {
            let lettering = Lettering { size: size * unit, bold };
            write(
                picture,
                lettering.path(&lettering.fitted(text, room), [0.5 * unit, baseline * unit]),
                CREAM,
            );
        }
    }

    /// The height of the area for sentences, in pixels from the bottom edge.
    pub(crate) fn height_of_sentences(&self) -> usize {
        ((1.2 * self.heading()) as usize).min(self.size.1 as usize)
    }

    /// Draws `text` under the board, on one or two lines.
    pub(crate) fn sentence(&self, picture: &mut Pixmap, text: &str) {
        let unit = self.heading();
        let (lettering, room) =
            (Lettering { size: 0.3 * unit, bold: false }, self.size.0 as f32 - 0.6 * unit);
        let gaps =
            text.match_indices(' ').map(|(at, _)| at).filter(|_| lettering.width(text) > room);
        let (first, second) =
            text.split_at(gaps.min_by_key(|at| at.abs_diff(text.len() / 2)).unwrap_or(text.len()));
        for (line, above_the_edge) in [(first, 0.85), (second, 0.45)] {
            let line = lettering.fitted(line.trim(), room);
            let start = [
                (self.size.0 as f32 - lettering.width(&line)) / 2.0,
                self.size.1 as f32 - above_the_edge * unit,
            ];
            write(picture, lettering.path(&line, start), CREAM);
        }
    }

    /// Draws the move counter beside the caption, if there is a caption.
    pub(crate) fn count(&self, picture: &mut Pixmap, done: usize) {
        let Some(Table { caption: Some(_), moves, .. }) = &self.table else { return };
        let (text, lettering) = (format!("{done} / {moves}"), self.counter_lettering());
        let left = self.size.0 as f32 - 0.5 * self.heading() - lettering.width(&text);
        write(picture, lettering.path(&text, [left, 0.62 * self.heading()]), BRASS);
    }
}

pub(crate) fn paint([red, green, blue]: Rgb, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8));
    paint
}

pub(crate) fn write(picture: &mut Pixmap, text: Option<tiny_skia::Path>, colour: Rgb) {
    text.iter().for_each(|text| {
        picture.fill_path(text, &paint(colour, 1.0), FillRule::Winding, Transform::identity(), None)
    });
}
