//! The RON forms of levels, packs and replays.

mod read;
mod rewrite;
mod syntax;
mod write;

pub(super) use read::document;

/// The newest version that can be read.
const VERSION: u64 = 1;
