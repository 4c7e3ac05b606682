#![doc = include_str!("../README.md")]
#![warn(unreachable_pub)]

mod analysis;
mod board;
mod control;
mod formats;
mod generator;
pub mod limits;
mod play;
mod rules;
mod solver;

pub use analysis::{
    Act, Aim, BlueRole, DeadEnd, Edge, EventError, IdeaVerdict, Judgement, KeyEvent, MarbleEvent,
    Mark, Maze, PieceRole, PieceWork, Plan, PlanStage, Proof, Purpose, Rating, Region, Room, Snag,
};
pub use board::*;
pub use control::{Control, GaveUp};
pub use formats::{Cause, Diagnostic, Document, Entry, Reader, is_share_code, printable};
pub use generator::{Day, GenerateError, Generator, HardestSearch, Request};
pub use play::*;
pub use rules::*;
pub use solver::{Answer, Solver};
