//! The results that players have sent for the author's packs.

use marble_core::{Document, Results};

use crate::{DataFolder, FileName, Shelf, WriteError, file_stem_for};

impl DataFolder {
    /// Stores `text`, which holds `results`. The same ones are not stored twice.
    pub fn keep_results(&self, results: &Results, text: &str) -> Result<FileName, WriteError> {
        let stem = file_stem_for(&format!("{} {}", results.pack().name(), results.player()));
        self.add(&Shelf::Results.folder().join(&format!("{stem}.ron")), text.as_bytes())
    }

    /// All stored results that can be read, oldest first.
    pub fn kept_results(&self) -> Vec<(FileName, Results)> {
        let files = self.level_files(&Shelf::Results.folder()).into_iter().flatten().collect();
        let read = |file: FileName| match self.read_document(&file).ok()?.0 {
            Document::Results(results) => Some((file, results)),
            Document::Level(_) | Document::Pack(_) | Document::Replay(_) => None,
        };
        self.newest_first(files).into_iter().rev().filter_map(read).collect()
    }
}
