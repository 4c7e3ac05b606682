//! Many boards on one picture.

use marble_core::{Grid, printable};
use tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use crate::Export;
use crate::drawing::table::{CREAM, write};
use crate::drawing::{BRASS, Sheet};
use crate::lettering::Lettering;

const USUAL_TILE: f32 = 300.0;
/// The room for a board's two lines, and for the heading, as parts of a tile.
const LABEL: f32 = 0.2;
const HEADING: f32 = 0.32;

pub(crate) fn draw(export: &Export, boards: &[(&Grid, [String; 2])]) -> Pixmap {
    let count = boards.len().max(1);
    let columns = ((count as f32 * 1.2).sqrt().ceil() as usize).min(count);
    let heading = if export.caption.is_some() { HEADING } else { 0.0 };
    let tiles = [columns as f32, count.div_ceil(columns) as f32 * (1.0 + LABEL) + heading];
    let longer = tiles[0].max(tiles[1]);
    let usual = (USUAL_TILE * longer).min(f32::from(*Export::SIZES.end()));
    let tile = export.size.map_or(usual, f32::from) / longer;
    let [width, height] = tiles.map(|side| (side * tile).round().max(1.0) as u32);
    let mut sheet = Pixmap::new(width, height).expect("the size is never zero");
    let [red, green, blue] = export.place().cloth();
    sheet.fill(Color::from_rgba8(red, green, blue, 255));

    let two_lines =
        |sheet: &mut Pixmap, lines: &[String; 2], [middle, top]: [f32; 2], size: f32, room: f32| {
            for (text, bold, colour, down) in
                [(&lines[0], true, CREAM, 1.0), (&lines[1], false, BRASS, 2.25)]
            {
                let lettering = Lettering { size: if bold { size } else { 0.8 * size }, bold };
                let text = lettering.fitted(&printable(text), room);
                let left = middle - lettering.width(&text) / 2.0;
                write(sheet, lettering.path(&text, [left, top + down * size]), colour);
            }
        };
    if let Some(caption) = &export.caption {
        let width = width as f32;
        two_lines(&mut sheet, caption, [width / 2.0, 0.05 * tile], 0.1 * tile, 0.94 * width);
    }
    let alone = Export {
        stages: Vec::new(),
        size: Some((tile as u16).max(1)),
        caption: None,
        place: export.place.clone(),
    };
    for (index, (grid, lines)) in boards.iter().enumerate() {
        let middle = ((index % columns) as f32 + 0.5) * tile;
        let bottom = ((index / columns) as f32 * (1.0 + LABEL) + heading + 1.0) * tile;
        let board = Sheet::on_the_table(grid, 72, &alone, 0).with_starting_marbles();
        let (left, top) =
            (middle - board.width() as f32 / 2.0, bottom - (tile + board.height() as f32) / 2.0);
        sheet.draw_pixmap(
            left as i32,
            top as i32,
            board.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
        two_lines(&mut sheet, lines, [middle, bottom], 0.062 * tile, 0.92 * tile);
    }
    sheet
}
