//! The board and its marbles as flat shapes.

pub(crate) mod table;

use marble_core::{Cell, Colour, Direction, Grid, Tile};
use tiny_skia::{FillRule, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use crate::pieces::Drawing;
use crate::shapes::Rgb;
use table::{SHADE, Table, paint};

type Marks = fn() -> Option<Path>;

pub(crate) const PAPER: Rgb = [0xFA, 0xF5, 0xE8];
const RULE: Rgb = [0xD9, 0xD8, 0xCC];
pub(crate) const BRASS: Rgb = [0xDB, 0xA8, 0x42];
pub(crate) const SHAFT: Rgb = [0x16, 0x10, 0x06];
/// A marble's outline, body and marks, and the shape of the marks on a marble of
/// radius 1. Red has a stripe, blue has dots and steel only a glint, as in the game.
pub(crate) fn marble_look(colour: Colour) -> ([Rgb; 3], Marks) {
    match colour {
        Colour::Red => ([[0x8C, 0x22, 0x16], [0xF0, 0x41, 0x2D], [0xFF, 0xEB, 0xCC]], stripe),
        Colour::Blue => ([[0x08, 0x1B, 0x60], [0x14, 0x36, 0xA8], [0xB8, 0xDB, 0xFF]], dots),
        Colour::Steel => ([[0x3A, 0x40, 0x48], [0xA4, 0xAC, 0xB5], [0xFF, 0xFF, 0xFF]], glint),
    }
}

/// The width of the frame, in cells. A board's own frame of walls is drawn this thin too.
const FRAME: f32 = 0.4;
const MARBLE_RADIUS: f32 = 0.39;
/// The size of a marble in a cup, and in a tunnel's mouth.
pub(crate) const SEATED: f32 = 0.34;

/// A grid laid out on a picture. Shapes are given in cells, from the grid's top left corner.
pub(crate) struct Sheet<'a> {
    grid: &'a Grid,
    ink: Rgb,
    size: (u32, u32),
    to_pixels: Transform,
    /// The table around an exported board. If None, the board is drawn with nothing around it.
    table: Option<Table>,
}

impl<'a> Sheet<'a> {
    /// A sheet with the board centred in a square of `side` pixels.
    pub(crate) fn fitted(grid: &'a Grid, side: u16, ink: Rgb) -> Self {
        let cell = f32::from(side) / (grid.rows().max(grid.columns()) as f32 + 2.0 * margin(grid));
        Self::centred(
            grid,
            (side.into(), side.into()),
            if cell > 4.0 { cell.floor() } else { cell },
            ink,
        )
    }

    /// A sheet whose cells reach the edges of the picture.
    pub(crate) fn filled(grid: &'a Grid, side: u16, ink: Rgb) -> Self {
        let cell = f32::from(side) / grid.rows().max(grid.columns()) as f32;
        Self::centred(grid, (side.into(), side.into()), cell, ink)
    }

    fn centred(grid: &'a Grid, size: (u32, u32), cell: f32, ink: Rgb) -> Self {
        // Whole pixels keep the edges crisp.
        let corner = |side: u32, cells: usize| ((side as f32 - cell * cells as f32) / 2.0).round();
        let to_pixels = Transform::from_row(
            cell,
            0.0,
            0.0,
            cell,
            corner(size.0, grid.columns()),
            corner(size.1, grid.rows()),
        );
        Self { grid, ink, size, to_pixels, table: None }
    }

    /// Its left and top edges, and its width, in pixels.
    pub(crate) fn square_of(&self, cell: Cell) -> [f32; 3] {
        let Transform { sx: side, tx, ty, .. } = self.to_pixels;
        [tx + side * f32::from(cell.column), ty + side * f32::from(cell.row), side]
    }

    /// The frame, the floor and the walls.
    pub(crate) fn board(&self) -> Pixmap {
        let mut picture = Pixmap::new(self.size.0, self.size.1).expect("the size is never zero");
        if let Some(table) = &self.table {
            self.wooden_board(&mut picture, table);
            return picture;
        }
        let (columns, rows) = (self.grid.columns() as f32, self.grid.rows() as f32);
        let (out, inset) = (margin(self.grid), f32::from(self.grid.is_framed()));
        for (out, radius, colour) in [(out, FRAME, self.ink), (-inset, 0.0, PAPER)] {
            let mut sheet = PathBuilder::new();
            push_rounded(&mut sheet, [-out, -out, columns + out, rows + out], [radius; 4]);
            self.fill(&mut picture, sheet.finish(), colour);
        }
        self.fill(&mut picture, self.rules(), RULE);
        self.fill(&mut picture, self.walls().finish(), self.ink);
        picture
    }

    /// The lines between cells.
    fn rules(&self) -> Option<Path> {
        let (columns, rows) = (self.grid.columns() as f32, self.grid.rows() as f32);
        let (inset, hair) = (f32::from(self.grid.is_framed()), 1.0 / self.to_pixels.sx);
        let mut rules = PathBuilder::new();
        let lines =
            |count: f32| (inset as usize + 1..(count - inset) as usize).map(|line| line as f32);
        let across =
            lines(rows).map(|row| Rect::from_ltrb(inset, row, columns - inset, row + hair));
        let down = lines(columns)
            .map(|column| Rect::from_ltrb(column, inset, column + hair, rows - inset));
        across.chain(down).flatten().filter(|_| hair < 0.2).for_each(|rule| rules.push_rect(rule));
        rules.finish()
    }

    /// The path of all walls except those of the frame.
    fn walls(&self) -> PathBuilder {
        let (is_framed, hair) = (self.grid.is_framed(), 1.0 / self.to_pixels.sx);
        let mut walls = PathBuilder::new();
        for cell in self
            .grid
            .cells_with(Tile::Wall)
            .filter(|&cell| !is_framed || !self.grid.is_outermost(cell))
        {
            let is_open = |down: i8, right: i8| {
                let next = Cell::new(
                    cell.row.wrapping_add_signed(down),
                    cell.column.wrapping_add_signed(right),
                );
                self.grid.tile(next) != Tile::Wall
            };
            let radii = [(-1, -1), (-1, 1), (1, 1), (1, -1)]
                .map(|(down, right)| if is_open(down, 0) && is_open(0, right) { 0.2 } else { 0.0 });
            let (left, top) = (f32::from(cell.column), f32::from(cell.row));
            push_rounded(&mut walls, [left, top, left + 1.0 + hair, top + 1.0 + hair], radii);
        }
        walls
    }

    pub(crate) fn piece(&self, picture: &mut Pixmap, cell: Cell, posture: f32) {
        let (x, y) = centre(cell);
        for shape in (Drawing { tile: self.grid[cell], posture, high_contrast: false }).shapes() {
            let mut path = PathBuilder::new();
            for [right, down] in shape.corners {
                if path.is_empty() {
                    path.move_to(x + right, y + down)
                } else {
                    path.line_to(x + right, y + down)
                }
            }
            self.tint(picture, path.finish(), shape.colour, shape.opacity);
        }
    }

    /// Makes one cell of `picture` as it is in `from`.
    pub(crate) fn restore(&self, picture: &mut Pixmap, from: &Pixmap, cell: Cell) {
        let [left, top, side] = self.square_of(cell);
        for row in top as usize..(top + side) as usize {
            let first = row * self.size.0 as usize + left as usize;
            let line = first..first + side as usize;
            picture.pixels_mut()[line.clone()].copy_from_slice(&from.pixels()[line]);
        }
    }

    pub(crate) fn with_starting_marbles(&self) -> Pixmap {
        let mut picture = self.board();
        for cell in self.grid.cells() {
            self.piece(&mut picture, cell, 0.0);
            if let Some(colour) = self.grid[cell].marble() {
                self.marble(&mut picture, colour, centre(cell), 1.0);
            }
        }
        picture
    }

    /// Draws an arrow on the side of the frame that `direction` tilts down.
    pub(crate) fn arrow(&self, picture: &mut Pixmap, direction: Direction) {
        let (down, right) = direction.offset();
        let (down, right) = (f32::from(down), f32::from(right));
        let (x, y) = (self.grid.columns() as f32 / 2.0, self.grid.rows() as f32 / 2.0);
        let out = margin(self.grid) - 0.06;
        let (x, y) = (x + right * (x + out), y + down * (y + out));
        let mut arrow = PathBuilder::new();
        arrow.move_to(x, y);
        arrow.line_to(x - 0.28 * right + 0.36 * down, y - 0.28 * down + 0.36 * right);
        arrow.line_to(x - 0.28 * right - 0.36 * down, y - 0.28 * down - 0.36 * right);
        self.fill(picture, arrow.finish(), BRASS);
    }

    /// A line under the board, `part` of its width long.
    pub(crate) fn progress(&self, picture: &mut Pixmap, part: f32) {
        let out = margin(self.grid);
        let width = part * (self.grid.columns() as f32 + 2.0 * out - 2.0 * FRAME);
        let line = Rect::from_xywh(FRAME - out, self.grid.rows() as f32 + out + 0.27, width, 0.08)
            .filter(|_| width > 0.05);
        self.fill(picture, line.map(PathBuilder::from_rect), BRASS);
    }

    pub(crate) fn marble(
        &self,
        picture: &mut Pixmap,
        colour: Colour,
        (x, y): (f32, f32),
        scale: f32,
    ) {
        if scale <= 0.0 {
            return;
        }
        let ([outline, body, marks], pattern) = marble_look(colour);
        let radius = MARBLE_RADIUS * scale;
        let is_lit = self.table.is_some();
        let aside = if is_lit { 0.07 * radius } else { 0.0 };
        let shadow = PathBuilder::from_circle(x + 0.13 * radius, y + 0.18 * radius, radius);
        self.tint(picture, shadow.filter(|_| is_lit && scale == 1.0), SHADE, 0.26);
        self.fill(picture, PathBuilder::from_circle(x, y, radius), outline);
        self.fill(picture, PathBuilder::from_circle(x - aside, y - aside, radius * 0.88), body);
        let place = Transform::from_row(radius, 0.0, 0.0, radius, x, y);
        self.fill(picture, pattern().and_then(|pattern| pattern.transform(place)), marks);
        let shine = PathBuilder::from_circle(x - 0.4 * radius, y - 0.4 * radius, 0.3 * radius);
        self.tint(picture, shine.filter(|_| is_lit), [0xFF; 3], 0.22);
    }

    fn fill(&self, picture: &mut Pixmap, path: Option<Path>, colour: Rgb) {
        self.tint(picture, path, colour, 1.0);
    }

    fn tint(&self, picture: &mut Pixmap, path: Option<Path>, colour: Rgb, opacity: f32) {
        if let Some(path) = path {
            picture.fill_path(
                &path,
                &paint(colour, opacity),
                FillRule::Winding,
                self.to_pixels,
                None,
            );
        }
    }
}

fn stripe() -> Option<Path> {
    let mut line = PathBuilder::new();
    line.move_to(-0.62, 0.55);
    line.cubic_to(-0.5, -0.5, 0.5, 0.5, 0.62, -0.55);
    line.finish()?.stroke(&Stroke { width: 0.3, ..Stroke::default() }, 32.0)
}

fn glint() -> Option<Path> {
    let mut line = PathBuilder::new();
    line.move_to(-0.58, -0.05);
    line.quad_to(-0.52, -0.52, -0.05, -0.58);
    let stroke = Stroke { width: 0.22, line_cap: tiny_skia::LineCap::Round, ..Stroke::default() };
    line.finish()?.stroke(&stroke, 32.0)
}

fn dots() -> Option<Path> {
    let mut dots = PathBuilder::new();
    for (x, y) in [(0.0, -0.44), (0.4, 0.26), (-0.4, 0.26)] {
        dots.push_circle(x, y, 0.17);
    }
    dots.finish()
}

/// How far the picture of the board reaches past its cells.
fn margin(grid: &Grid) -> f32 {
    FRAME - f32::from(grid.is_framed())
}

pub(crate) fn centre(cell: Cell) -> (f32, f32) {
    (f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5)
}

/// `radii` go clockwise from the top left.
fn push_rounded(path: &mut PathBuilder, [left, top, right, bottom]: [f32; 4], radii: [f32; 4]) {
    path.move_to(left, top + radii[0]);
    path.quad_to(left, top, left + radii[0], top);
    path.line_to(right - radii[1], top);
    path.quad_to(right, top, right, top + radii[1]);
    path.line_to(right, bottom - radii[2]);
    path.quad_to(right, bottom, right - radii[2], bottom);
    path.line_to(left + radii[3], bottom);
    path.quad_to(left, bottom, left, bottom - radii[3]);
    path.close();
}
