#![doc = include_str!("../README.md")]

mod board;
mod direction;
mod formats;
mod grid;
mod level;
pub mod limits;
mod replay;
mod session;
mod simulation;
mod solver;

pub use board::{Board, Colour, Marble, Position};
pub use direction::{Direction, MovesError, format_moves, parse_moves};
pub use formats::{Diagnostic, Document, Entry, Reader, printable};
pub use grid::{BoardError, Cell, Grid, Tile};
pub use level::{Level, LevelError, Pack};
pub use replay::{Replay, ReplayError};
pub use session::{Loss, Refusal, Session, Status, Step};
pub use simulation::{Outcome, Roll, Stop};
pub use solver::{Answer, Control, GaveUp, Solver};
