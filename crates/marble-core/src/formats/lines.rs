//! Bytes to lines of text: any line ending, and the limit on a line.

use std::io::{ErrorKind, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::Diagnostic;
use crate::limits::MAX_FILE_BYTES;

const CHUNK: usize = 1 << 16;

/// Counts what it reads, since the limit on a file is on its bytes as they are stored.
struct Counted<R>(R, Arc<AtomicUsize>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(buffer).inspect(|&read| _ = self.1.fetch_add(read, Ordering::Relaxed))
    }
}

pub(super) struct Lines<R> {
    input: DecodeReaderBytes<Counted<R>, Vec<u8>>,
    /// Read but not yet decoded: the start of a character.
    raw: Vec<u8>,
    /// Decoded, with `\n` for every line ending.
    text: String,
    /// Where the next line begins in `text`.
    start: usize,
    after_carriage_return: bool,
    ended: bool,
    bytes_read: Arc<AtomicUsize>,
    /// The number of the line last returned.
    number: usize,
    /// Where in the decoded input the first bytes that were not text stand.
    first_undecodable: Option<usize>,
    discarded: usize,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        let bytes_read = Arc::default();
        // UTF-8 is passed through unchecked, so that the place of a bad byte can be told.
        let input = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Counted(input, Arc::clone(&bytes_read)));
        Self {
            input,
            raw: Vec::new(),
            text: String::new(),
            start: 0,
            after_carriage_return: false,
            ended: false,
            bytes_read,
            number: 0,
            first_undecodable: None,
            discarded: 0,
        }
    }

    /// The decoded text that has not been returned as lines yet.
    pub(crate) fn pending(&self) -> &str {
        &self.text[self.start..]
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.ended
    }

    pub(crate) fn is_over_file_limit(&self) -> bool {
        self.bytes_read.load(Ordering::Relaxed) > MAX_FILE_BYTES
    }

    /// The bytes of text returned as lines so far.
    pub(crate) fn consumed(&self) -> usize {
        self.discarded + self.start
    }

    pub(crate) fn first_undecodable(&self) -> Option<usize> {
        self.first_undecodable
    }

    /// The next line and its number.
    pub(crate) fn next_line(&mut self) -> Result<Option<(usize, &str)>, Diagnostic> {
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

    /// None for input over the limit on a file, of which no more is kept.
    pub(crate) fn all_so_far(&self) -> Option<&str> {
        (!self.is_over_file_limit()).then_some(&self.text)
    }

    /// Goes back to the start of [`Self::all_so_far`].
    pub(crate) fn rewind(&mut self) {
        (self.start, self.number) = (0, 0);
    }

    /// Waits for more input, or for its end.
    pub(crate) fn read_more(&mut self) -> Result<(), Diagnostic> {
        if self.is_over_file_limit() {
            self.discarded += self.start;
            self.text.drain(..std::mem::take(&mut self.start));
        }
        let held = self.raw.len();
        self.raw.resize(held + self.bytes_read.load(Ordering::Relaxed).clamp(1024, CHUNK), 0);
        let read = loop {
            match self.input.read(&mut self.raw[held..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Diagnostic::new(format!("cannot be read: {error}"))),
                Ok(read) => break read,
            }
        };
        self.raw.truncate(held + read);
        self.ended = read == 0;
        let mut raw = std::mem::take(&mut self.raw);
        let used = self.append_utf8(&raw);
        raw.drain(..used);
        self.raw = raw;
        Ok(())
    }

    /// Appends `raw` as UTF-8 text, and returns the number of bytes consumed.
    fn append_utf8(&mut self, raw: &[u8]) -> usize {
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

    /// Appends `?` for undecodable input. It is one byte, so that text in another encoding does not grow
    /// towards the limit on a line.
    fn append_undecodable(&mut self) {
        self.first_undecodable.get_or_insert(self.discarded + self.text.len());
        self.append("?");
    }
}
