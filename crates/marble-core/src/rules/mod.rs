//! What one tilt does.

mod effects;
mod outcome;
mod position;
mod simulation;

pub(crate) use effects::{Effect, Lasts};
pub use outcome::{Event, Outcome, Roll, Stop};
pub use position::{Marble, Position};
