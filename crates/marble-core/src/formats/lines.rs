//! Bytes to lines of text: byte-order marks, UTF-16, any line ending, and the limit on a line.

use std::io::{ErrorKind, Read};

use super::Diagnostic;
use crate::limits::MAX_FILE_BYTES;

const CHUNK: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16 { big_endian: bool },
}

pub(super) struct Lines<R> {
    input: R,
    encoding: Encoding,
    /// Read but not yet decoded: the start of a character, or of a byte-order mark.
    raw: Vec<u8>,
    /// Decoded, with `\n` for every line ending.
    text: String,
    /// Where the next line begins in `text`.
    start: usize,
    after_carriage_return: bool,
    ended: bool,
    bytes_read: usize,
    /// The number of the line last returned.
    number: usize,
    /// Where in the decoded input the first bytes that were not text stand.
    first_undecodable: Option<usize>,
    discarded: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: Encoding::Unknown,
            raw: Vec::new(),
            text: String::new(),
            start: 0,
            after_carriage_return: false,
            ended: false,
            bytes_read: 0,
            number: 0,
            first_undecodable: None,
            discarded: 0,
        }
    }

    /// The decoded text that has not been returned as lines yet.
    pub fn pending(&self) -> &str {
        &self.text[self.start..]
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn is_over_file_limit(&self) -> bool {
        self.bytes_read > MAX_FILE_BYTES
    }

    /// The bytes of text returned as lines so far.
    pub fn consumed(&self) -> usize {
        self.discarded + self.start
    }

    pub fn first_undecodable(&self) -> Option<usize> {
        self.first_undecodable
    }

    /// The next line and its number.
    pub fn next_line(&mut self) -> Result<Option<(usize, &str)>, Diagnostic> {
        let mut searched = 0;
        let length = loop {
            let pending = self.pending();
            let found = pending.as_bytes()[searched..].iter().position(|&byte| byte == b'\n');
            searched = found.map_or(pending.len(), |found| searched + found);
            if searched > MAX_FILE_BYTES {
                let message = "this line is over the limit of 1 MiB";
                return Err(Diagnostic::in_line(self.number + 1, pending, 0, message));
            }
            if self.ended && pending.is_empty() {
                return Ok(None);
            }
            if found.is_some() || self.ended {
                break searched;
            }
            self.read_more()?;
        };
        let line = &self.text[self.start..self.start + length];
        self.start = self.text.len().min(self.start + length + 1);
        self.number += 1;
        Ok(Some((self.number, line)))
    }

    /// Waits for more input, or for its end.
    pub fn read_more(&mut self) -> Result<(), Diagnostic> {
        self.discarded += self.start;
        self.text.drain(..std::mem::take(&mut self.start));
        let held = self.raw.len();
        self.raw.resize(held + self.bytes_read.clamp(1024, CHUNK), 0);
        let read = loop {
            match self.input.read(&mut self.raw[held..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Diagnostic::new(format!("cannot be read: {error}"))),
                Ok(read) => break read,
            }
        };
        self.raw.truncate(held + read);
        self.bytes_read += read;
        self.ended = read == 0;
        self.decode();
        Ok(())
    }

    fn decode(&mut self) {
        if self.encoding == Encoding::Unknown {
            let (encoding, mark) = match self.raw[..] {
                [0xFF, 0xFE, ..] => (Encoding::Utf16 { big_endian: false }, 2),
                [0xFE, 0xFF, ..] => (Encoding::Utf16 { big_endian: true }, 2),
                [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8, 3),
                [0xEF | 0xFE | 0xFF] | [0xEF, 0xBB] if !self.ended => return,
                _ => (Encoding::Utf8, 0),
            };
            self.encoding = encoding;
            self.raw.drain(..mark);
        }
        let mut raw = std::mem::take(&mut self.raw);
        let used = match self.encoding {
            Encoding::Utf16 { big_endian } => self.decode_utf16(&raw, big_endian),
            _ => self.decode_utf8(&raw),
        };
        raw.drain(..used);
        self.raw = raw;
    }

    fn decode_utf8(&mut self, raw: &[u8]) -> usize {
        if let Ok(text) = str::from_utf8(raw) {
            self.append(text);
            return raw.len();
        }
        let mut used = 0;
        for chunk in raw.utf8_chunks() {
            self.append(chunk.valid());
            used += chunk.valid().len();
            // The rest of a character that the read cut in two is still to come.
            if chunk.invalid().is_empty()
                || !self.ended && used + chunk.invalid().len() == raw.len()
            {
                break;
            }
            self.append_undecodable();
            used += chunk.invalid().len();
        }
        used
    }

    fn decode_utf16(&mut self, raw: &[u8], big_endian: bool) -> usize {
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut units: Vec<u16> = raw.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        if !self.ended {
            units.pop_if(|last| (0xD800..0xDC00).contains(last));
        }
        for letter in char::decode_utf16(units.iter().copied()) {
            match letter {
                Ok(letter) => self.append(letter.encode_utf8(&mut [0; 4])),
                Err(_) => self.append_undecodable(),
            }
        }
        units.len() * 2
    }

    fn append(&mut self, text: &str) {
        for (index, piece) in text.split('\r').enumerate() {
            if index > 0 {
                self.text.push('\n');
                self.after_carriage_return = true;
            }
            if !piece.is_empty() {
                let paired =
                    std::mem::take(&mut self.after_carriage_return) && piece.starts_with('\n');
                self.text.push_str(&piece[usize::from(paired)..]);
            }
        }
    }

    /// One byte stands for it, so that text in another encoding is no nearer the limit on a line.
    fn append_undecodable(&mut self) {
        self.first_undecodable.get_or_insert(self.discarded + self.text.len());
        self.append("?");
    }
}
