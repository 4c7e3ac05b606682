//! Takes a document, wherever it came from, to the screen that suits it.

use std::path::Path;
use std::sync::Arc;

use marble_core::{Answer, Document, Level, Replay};
use marble_store::DataFolder;

use super::campaign::Chapter;
use super::game::Origin;
use super::navigation::Destination;
use crate::locale::{Explain, Words, say};

/// A level is played, a replay watched, and a pack listed. The file names what has no name.
pub fn destination(document: Document, path: Option<&Path>, data: &DataFolder) -> Destination {
    let name = match path {
        None => say!("pasted-level").into(),
        Some(path) if marble_store::share_code_in(path).is_some() => say!("shared-level").into(),
        Some(path) => marble_store::name_from_path(path),
    };
    // A pipe or a share code cannot be read again.
    let lasting = path.filter(|path| path.is_file() || path.is_dir());
    match document {
        Document::Replay(replay) => Destination::Viewer(replay.named_or(&name), Origin::Single),
        Document::Pack(pack) => {
            Destination::Levels(Arc::new(Chapter::of_pack(pack, &name, lasting, data)), None)
        }
        other => {
            let origin = lasting.map_or(Origin::Single, |path| Origin::File(path.to_owned()));
            Destination::Level(other.levels()[0].clone().named_or(&name), origin)
        }
    }
}

/// The replay for the solver's answer, or why there is none.
pub fn solution(level: &Level, answer: Answer) -> Result<Replay, Words> {
    match answer {
        Answer::Solved(route) => Ok(Replay::lifting_the_limit(level.clone(), &route)),
        Answer::Unsolvable => Err(say!("no-solution")),
        Answer::GaveUp(reason) => Err(say!("no-solution-found", cause = reason.explain())),
    }
}
