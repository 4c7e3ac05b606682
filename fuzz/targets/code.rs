//! A share code, and a link. The bytes also get a right checksum, or the fuzzer would never get past it.

#![no_main]

use marble_fuzz::read;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes);
    read(&[b"https://example.org/", bytes].concat());
    for version in 1..=3 {
        let mut code = format!("ME{version}-").into_bytes();
        read(&[&code, bytes].concat());
        let mut checksum = crc32fast::Hasher::new_with_initial(version - 1);
        checksum.update(bytes);
        for group in [bytes, &checksum.finalize().to_le_bytes()].concat().chunks(8) {
            let mut number = group.iter().rev().fold(0, |all, &byte| all << 8 | u128::from(byte));
            let mut greatest = (1_u128 << (8 * group.len())) - 1;
            while greatest > 0 {
                code.push(DIGITS[(number % 62) as usize]);
                (number, greatest) = (number / 62, greatest / 62);
            }
        }
        assert_eq!(read(&code), read(&[&b"https://example.org/#"[..], &code].concat()));
    }
});
