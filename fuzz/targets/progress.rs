//! The progress file, and resuming from it.

#![no_main]

use marble_core::{Replay, Session};
use marble_fuzz::stored;
use marble_store::{Change, ProgressKeeper};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stored("progress.ron", bytes, |data| {
        let (progress, _) = data.load_progress();
        let Some((level, _)) = progress.last_played() else { return };
        _ = Replay::new(level.clone(), &progress.shortest_win(&level).unwrap_or_default());
        let (session, helped_attempts) =
            progress.unfinished(&level).unwrap_or_else(|| (Session::new(level), Vec::new()));
        let played = Change::played(&session, &helped_attempts, "");
        let mut keeper = ProgressKeeper::open(data.clone()).0;
        keeper.save(&[played]).unwrap();
        assert!(matches!(data.load_progress(), (loaded, None) if loaded == *keeper.progress()));
    });
});
