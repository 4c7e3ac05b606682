//! What a level is about: the events of a game, those that every win needs, and the plan of a win.

mod choosing;
mod english;
mod event;
mod key_event;
mod needed;
mod plan;
mod purpose;

pub use event::{Act, MarbleEvent};
pub use key_event::KeyEvent;
pub(super) use needed::Proofs;
pub use plan::{Plan, PlanStage, Proof, Snag};
pub use purpose::{Aim, Purpose};
