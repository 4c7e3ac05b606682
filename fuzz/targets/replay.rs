//! A replay file, played to its end.

#![no_main]

use marble_core::Document;
use marble_fuzz::read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(Document::Replay(replay)) = read(bytes) {
        let mut session = replay.session();
        session.seek(usize::MAX);
        assert_eq!(session.status(), replay.status());
    }
});
