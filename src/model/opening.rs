//! Takes a document, wherever it came from, to the screen that suits it.

use std::sync::Arc;

use marble_core::{Answer, Document, Level, Replay};
use marble_store::{DataFolder, FileName};

use super::campaign::Chapter;
use super::game::Origin;
use super::navigation::Destination;
use crate::locale::{Explain, Words, say};

#[derive(Clone, PartialEq)]
pub enum Source {
    Pasted,
    ShareCode,
    File(FileName),
    /// Like a file, but it cannot be read again.
    Pipe(FileName),
}

impl Source {
    /// It asks the storage what `file` is.
    pub fn of_file(file: FileName, data: &DataFolder) -> Self {
        match data.facts(&file).is_some_and(|it| it.is_file || it.is_folder) {
            true => Self::File(file),
            false => Self::Pipe(file),
        }
    }
}

/// A level is played, a replay watched, and a pack listed. The source names what has no name.
pub fn destination(document: Document, source: Source) -> Destination {
    let (name, file) = match source {
        Source::Pasted => (say!("pasted-level").into(), None),
        Source::ShareCode => (say!("shared-level").into(), None),
        Source::File(file) => (file.stem(), Some(file)),
        Source::Pipe(file) => (file.stem(), None),
    };

    match document {
        Document::Replay(replay) => Destination::Viewer(replay.named_or(&name), Origin::Single),
        Document::Results(results) => Destination::Results(Arc::new(results)),
        Document::Pack(pack) => {
            Destination::Levels(Arc::new(Chapter::of_pack(pack, &name, file)), None)
        }
        Document::Level(level) => {
            Destination::Level(level.named_or(&name), file.map_or(Origin::Single, Origin::File))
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
