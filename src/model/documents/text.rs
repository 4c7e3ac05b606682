//! The text that a level or a pack is saved as.

use marble_core::Document;

use crate::locale::{Explain, Words};

/// The document as an edit of the file `original`, whose comments it keeps. None unless that is RON
/// of the same kind.
pub fn over(document: &Document, original: &[u8]) -> Option<String> {
    match document {
        Document::Pack(pack) => pack.to_ron_over(original),
        Document::Level(level) => level.to_ron_over(original),
        Document::Replay(_) | Document::Results(_) => None,
    }
}

/// The document as text, with the comments of `original` if that is a file of the same kind.
pub fn of(document: &Document, original: Option<&[u8]>) -> Result<String, Words> {
    match (original.and_then(|bytes| over(document, bytes)), document) {
        (Some(text), _) => Ok(text),
        (None, Document::Pack(pack)) => pack.to_ron().map_err(|error| error.explain()),
        (None, Document::Results(results)) => results.to_ron().map_err(|error| error.explain()),
        (None, Document::Level(level)) => Ok(level.to_ron()),
        (None, Document::Replay(replay)) => Ok(replay.to_ron()),
    }
}
