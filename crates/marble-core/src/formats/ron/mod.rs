//! The RON forms of levels, packs and replays.

mod comments;
mod mistakes;
mod read;
mod rewrite;
mod rewrite_pack;
mod syntax;
mod write;

pub(super) use read::{document, with_readable_spaces};
