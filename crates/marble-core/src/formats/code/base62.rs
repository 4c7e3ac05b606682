//! Bytes as letters and digits only, which no URL or chat program changes.
//!
//! Eight bytes make eleven digits, so the time taken is linear. No crate in wide use does that.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// The digits needed for a group of so many bytes.
const WIDTHS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];

pub(super) fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for group in bytes.chunks(8) {
        let mut value = group.iter().rfold(0_u64, |value, &byte| value << 8 | u64::from(byte));
        for _ in 0..WIDTHS[group.len()] {
            text.push(DIGITS[(value % 62) as usize].into());
            value /= 62;
        }
    }
    text
}

/// Decodes `text`. None for anything that `encode` would not have written.
pub(super) fn decode(text: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for group in text.chunks(WIDTHS[8]) {
        let length = WIDTHS.iter().position(|&width| width == group.len())?;
        let digit = |letter: &u8| DIGITS.iter().position(|known| known == letter);
        let value = group
            .iter()
            .try_rfold(0_u128, |value, letter| Some(value * 62 + digit(letter)? as u128))?;
        if value >> (8 * length) != 0 {
            return None;
        }
        bytes.extend(&value.to_le_bytes()[..length]);
    }
    Some(bytes)
}
