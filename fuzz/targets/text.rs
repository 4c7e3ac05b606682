//! Board text, and telling the forms apart.

#![no_main]

use marble_fuzz::read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes);
});
