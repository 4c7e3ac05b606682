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
mod outcome;
mod piece;
mod position;
mod random;
mod replay;
mod rule;
mod session;
mod simulation;
mod solver;
mod tile;
mod tunnels;

pub use analysis::{BlueRole, Goal, Mark, PieceRole, Rating};
pub use board::{Board, Remark};
pub use direction::{Direction, MovesError, format_moves, parse_moves};
pub use formats::{Diagnostic, Document, Entry, Reader, is_share_code, printable};
pub use generator::{GenerateError, Generator, Request};
pub use grid::{BoardError, Cell, Grid};
pub use hardest::HardestSearch;
pub use level::{Level, LevelError, Pack};
pub use outcome::{Event, Outcome, Roll, Stop};
pub use piece::Piece;
pub use position::{Marble, Position};
pub use replay::{Replay, ReplayError};
pub use session::{Loss, Refusal, Session, Status, Step};
pub use solver::{Answer, Control, GaveUp, Solver};
pub use tile::{Colour, Tile};
