//! A file of recent changes to progress, and the list of the player's own packs.

#![no_main]

use marble_fuzz::stored;
use marble_store::ProgressKeeper;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stored("recent-1.ron", bytes, |data| {
        let (mut keeper, None) = ProgressKeeper::open(data.clone()) else { return };
        keeper.gather().unwrap();
        assert!(matches!(data.load_progress(), (loaded, None) if loaded == *keeper.progress()));
    });
    stored("packs.ron", bytes, |data| {
        assert!(data.note_own_pack("mine").is_err() || data.is_own_pack("mine"));
    });
});
