//! Levels and packs, and the games that are played on them.

mod editions;
mod level;
mod pack;
mod replay;
mod results;
mod session;

pub use editions::{origins, sure_origins};
pub use level::{Level, LevelError};
pub use pack::Pack;
pub use replay::{Replay, ReplayError};
pub use results::{Attempt, Help, Results};
pub use session::{Loss, Refusal, Session, Status, Step};
