//! An export of all of a player's data.
#![no_main]

use marble_fuzz::stored;
use marble_store::{FileName, Shelf};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stored("all.zip", bytes, |data| {
        _ = data
            .read_export(&FileName::new("all.zip"))
            .map(|it| data.import_files(&it, &Default::default()));
        for file in data.drafts().into_iter().filter_map(|it| it.1.ok()?.1.file) {
            assert!(file.is_in(&Shelf::Levels.folder()) || file.is_in(&Shelf::Replays.folder()));
        }
    });
});
