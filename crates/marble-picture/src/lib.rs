//! Pictures of Marble Escape boards in the style of the 2D view, drawn without a GPU or a display.

mod drawing;

use marble_core::Grid;

/// A square picture of `grid`, `side` pixels each way, as rows of RGBA bytes. Around the board it is
/// clear. `ink` is the colour of the walls.
pub fn thumbnail(grid: &Grid, side: u16, ink: [u8; 3]) -> Vec<u8> {
    let sheet = drawing::Sheet::fitted(grid, side.max(1), ink);
    let mut picture = sheet.board();
    sheet.starting_marbles(&mut picture);
    picture.take_demultiplied()
}
