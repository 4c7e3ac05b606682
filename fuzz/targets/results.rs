//! A file of results, each attempt of which can be played.

#![no_main]

use marble_core::Document;
use marble_fuzz::read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(Document::Results(results)) = read(bytes) {
        for attempt in results.attempts() {
            let replay = attempt.replay(&results.pack().levels()[attempt.level]);
            assert_eq!(replay.moves(), attempt.moves);
        }
    }
});
