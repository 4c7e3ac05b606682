//! A draft.

#![no_main]

use marble_core::Grid;
use marble_fuzz::stored;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stored("drafts/1.ron", bytes, |data| {
        assert_eq!(data.drafts().len() + data.unreadable_drafts().len(), 1);
        for (id, draft) in data.drafts() {
            _ = Grid::from_rows(&draft.rows);
            data.save_draft(id, Some(&draft)).unwrap();
            assert_eq!(data.drafts(), [(id, draft)]);
        }
    });
});
