//! A draft.

#![no_main]

use marble_core::Grid;
use marble_fuzz::stored;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stored("drafts/1.ron", bytes, |data| {
        assert_eq!(data.drafts().len(), 1);
        if let Ok((owned, draft)) = data.take_draft(1) {
            _ = Grid::from_rows(&draft.rows);
            data.save_draft(&owned, Some(&draft)).unwrap();
            assert_eq!(data.drafts().remove(0).1, Ok((1, draft)));
        }
    });
});
