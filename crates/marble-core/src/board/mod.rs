//! What a board is made of.

mod direction;
mod grid;
mod piece;
mod playable;
mod tile;
mod tunnels;

pub use direction::{Direction, MovesError, format_moves, parse_moves};
pub use grid::{BoardError, Cell, Grid};
pub use piece::Piece;
pub use playable::{Board, Remark};
pub use tile::{Colour, Tile};
