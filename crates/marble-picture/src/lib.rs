//! Pictures of Marble Escape boards in the style of the 2D view, drawn without a GPU or a display.
//!
//! The exact pixels may differ between releases.
//!
//! ```
//! use marble_core::{Board, Direction, Level, Replay};
//!
//! let level = Level::new(Board::from_rows(&["R.O"])?);
//! let (mut png, mut gif) = (Vec::new(), Vec::new());
//! marble_picture::write_png(level.board().grid(), &mut png)?;
//! marble_picture::write_gif(&Replay::new(level, &[Direction::Right])?, &mut gif, |_| true)?;
//! assert!(png.starts_with(b"\x89PNG") && gif.starts_with(b"GIF89a"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animation;
mod drawing;
mod film;
mod palette;

// Shared with the game, and no part of the stable interface.
#[doc(hidden)]
pub mod beats;
#[doc(hidden)]
pub mod course;
#[doc(hidden)]
pub mod pieces;
#[doc(hidden)]
pub mod shapes;
#[doc(hidden)]
pub mod timing;

use std::io::{self, Write};

pub use animation::write_gif;
use drawing::Sheet;
use marble_core::Grid;

/// A square picture of `grid`, `side` pixels each way, as rows of RGBA bytes. Around the board it is
/// clear. `ink` is the colour of the walls.
pub fn thumbnail(grid: &Grid, side: u16, ink: [u8; 3]) -> Vec<u8> {
    Sheet::fitted(grid, side.max(1), ink).with_starting_marbles().take_demultiplied()
}

/// Like [`thumbnail`], but the cells fill the picture, with no frame. For the game alone.
#[doc(hidden)]
pub fn swatch(grid: &Grid, side: u16, ink: [u8; 3]) -> Vec<u8> {
    Sheet::filled(grid, side.max(1), ink).with_starting_marbles().take_demultiplied()
}

/// Writes a picture of `grid` as a PNG file.
pub fn write_png(grid: &Grid, out: impl Write) -> io::Result<()> {
    let picture = Sheet::on_paper(grid, 72).with_starting_marbles();
    let mut encoder = png::Encoder::new(out, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(picture.data())?;
    Ok(writer.finish()?)
}
