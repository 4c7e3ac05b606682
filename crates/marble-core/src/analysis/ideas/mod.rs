//! What a level is about: the events of a game, those that every win needs, and the plan of a win.

mod authored;
mod choosing;
mod english;
mod event;
mod key_event;
mod needed;
mod plan;
mod purpose;
mod spelling;

pub use authored::IdeaVerdict;
pub use event::{Act, MarbleEvent};
pub use key_event::KeyEvent;
pub(crate) use needed::Proofs;
pub use plan::{Plan, PlanStage, Proof, Snag};
pub use purpose::{Aim, Purpose};
pub use spelling::EventError;
