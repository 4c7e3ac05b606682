//! A level file, and saving an edit into it.

#![no_main]

use marble_core::{Board, Document, Level};
use marble_fuzz::read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(Document::Level(level)) = read(bytes) else { return };
    if level.to_ron_over(bytes).is_some() {
        let turned = Level::new(Board::new(level.board().grid().turned()).unwrap());
        let edited = turned.named_or("\"New\"").with_move_limit(Some(7)).unwrap();
        assert!(edited.to_ron_over(bytes).is_some(), "the comments would be lost");
    }
});
