#![doc = include_str!("../README.md")]

mod analysis;
mod board;
mod direction;
mod formats;
mod generator;
mod grid;
mod hardest;
mod level;
pub mod limits;
mod random;
mod replay;
mod session;
mod simulation;
mod solver;
mod tile;

pub use analysis::{BlueRole, Mark, Rating};
pub use board::{Board, Marble, Position};
pub use direction::{Direction, MovesError, format_moves, parse_moves};
pub use formats::{Diagnostic, Document, Entry, Reader, is_share_code, printable};
pub use generator::{GenerateError, Generator, Request};
pub use grid::{BoardError, Cell, Grid};
pub use hardest::HardestSearch;
pub use level::{Level, LevelError, Pack};
pub use replay::{Replay, ReplayError};
pub use session::{Loss, Refusal, Session, Status, Step};
pub use simulation::{Outcome, Roll, Stop};
pub use solver::{Answer, Control, GaveUp, Solver};
pub use tile::{Colour, Tile};
