//! A pack file, and renaming it.

#![no_main]

use marble_core::Document;
use marble_fuzz::read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(Document::Pack(pack)) = read(bytes) {
        // The new name may take a file over its size limit.
        if pack.to_ron_over(bytes).is_some() && bytes.len() < 500_000 {
            let renamed = pack.with_name("New").unwrap();
            assert!(renamed.to_ron_over(bytes).is_some(), "the comments would be lost");
        }
    }
});
