//! A pack file, and renaming it.

#![no_main]

use marble_core::Document;
use marble_fuzz::read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(Document::Pack(pack)) = read(bytes) {
        pack.with_name("New").unwrap().to_ron_over(bytes);
    }
});
