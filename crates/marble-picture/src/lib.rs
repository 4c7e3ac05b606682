//! Pictures of Marble Escape boards, drawn without a GPU or a display.
//!
//! The exact pixels may differ between releases.
//!
//! ```
//! use marble_core::{Board, Direction, Level, Replay};
//!
//! let level = Level::new(Board::from_rows(&["R.O"])?);
//! let (mut png, mut gif) = (Vec::new(), Vec::new());
//! let export = marble_picture::Export::default().with_size(600).with_caption("Easy", "Par 1");
//! export.write_png(level.board().grid(), &mut png)?;
//! export.write_gif(&Replay::new(level, &[Direction::Right])?, &mut gif, |_| true)?;
//! assert!(png.starts_with(b"\x89PNG") && gif.starts_with(b"GIF89a"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(unreachable_pub)]

mod animation;
mod contact_sheet;
mod drawing;
mod export;
mod film;
mod lettering;
mod palette;
mod rail;

pub mod beats;
pub mod course;
pub mod maze;
pub mod pieces;
pub mod places;
pub mod shapes;
pub mod timing;

use drawing::Sheet;
pub use export::Export;
pub use lettering::add_font;
use marble_core::Grid;
pub use rail::rail;

/// A square picture of `grid`, `side` pixels each way, as rows of RGBA bytes. Around the board it is
/// clear. `ink` is the colour of the walls.
pub fn thumbnail(grid: &Grid, side: u16, ink: [u8; 3]) -> Vec<u8> {
    Sheet::fitted(grid, side.max(1), ink).with_starting_marbles().take_demultiplied()
}

/// The left and top edges of `cell` on such a picture, and its width.
pub fn cell_on_thumbnail(grid: &Grid, side: u16, cell: marble_core::Cell) -> [f32; 3] {
    Sheet::fitted(grid, side.max(1), [0; 3]).square_of(cell)
}

/// Like [`thumbnail`], but the cells fill the picture, with no frame.
pub fn swatch(grid: &Grid, side: u16, ink: [u8; 3]) -> Vec<u8> {
    Sheet::filled(grid, side.max(1), ink).with_starting_marbles().take_demultiplied()
}
