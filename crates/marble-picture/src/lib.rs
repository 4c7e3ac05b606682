//! Pictures of Marble Escape boards, drawn without a GPU or a display.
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
mod contact_sheet;
mod drawing;
mod export;
mod film;
mod lettering;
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

use drawing::Sheet;
pub use export::Export;
use marble_core::{Grid, Replay};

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

/// Writes a picture of `grid` as a PNG file. [`Export`] offers more.
pub fn write_png(grid: &Grid, out: impl Write) -> io::Result<()> {
    Export::default().write_png(grid, out)
}

/// Writes `replay` as an animation, as [`Export::write_gif`] does.
pub fn write_gif(
    replay: &Replay,
    out: impl Write,
    keep_going: impl FnMut(usize) -> bool,
) -> io::Result<()> {
    Export::default().write_gif(replay, out, keep_going)
}
