//! The RON forms of levels, packs and replays.

mod read;
mod rewrite;
mod syntax;
mod write;

pub(super) use read::document;
