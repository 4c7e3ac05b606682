//! Reading and writing every form that a level comes in.

mod code;
mod diagnostic;
mod lines;
mod meant_as_ron;
mod ron;
mod sniff;
mod text;

use std::io::Read;

use crate::{Level, Pack, Replay, Results};
pub use code::is_share_code;
pub use diagnostic::{Cause, Diagnostic, printable};
use lines::Lines;
use sniff::TextKind;
use text::{Found, TextReader};

/// The newest versions that can be read.
const NEWEST_RON: u64 = 4;
const NEWEST_CODE: u64 = 4;

/// The oldest version that can hold `levels`, so that older releases read all that they can.
fn version_for(levels: &[Level]) -> u64 {
    let needed = |level: &Level| {
        if !level.idea().is_empty() {
            4
        } else if !level.place().is_empty() || !level.hint().is_empty() {
            3
        } else if level.board().has_pieces() {
            2
        } else {
            1
        }
    };
    levels.iter().map(needed).max().unwrap_or(1)
}

fn version_of_pack(pack: &Pack) -> u64 {
    if !pack.id().is_empty() || !pack.place().is_empty() {
        version_for(pack.levels()).max(3)
    } else if !pack.note().is_empty() || pack.revision().is_some() {
        version_for(pack.levels()).max(2)
    } else {
        version_for(pack.levels())
    }
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Document {
    /// A RON level, or one board of text.
    Level(Level),
    /// A RON pack, or several boards of text.
    Pack(Pack),
    /// A replay.
    Replay(Replay),
    /// A player's attempts at a pack.
    Results(Results),
}

impl Document {
    /// Reads `bytes` in any form. [`Reader`] also gives the warnings.
    pub fn parse(bytes: &[u8]) -> Result<Self, Diagnostic> {
        Reader::new(bytes).into_document().map(|(document, _)| document)
    }

    /// The levels in it: at least one.
    pub fn levels(&self) -> &[Level] {
        match self {
            Self::Level(level) => std::slice::from_ref(level),
            Self::Pack(pack) => pack.levels(),
            Self::Results(results) => results.pack().levels(),
            Self::Replay(replay) => std::slice::from_ref(replay.level()),
        }
    }
}

/// One thing that a [`Reader`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The whole of a RON file or a share code, or one board of text.
    Document(Document),
    /// Something that was skipped.
    Warning(Diagnostic),
    /// A board of text with a size line, which is at fault. Those after it still come.
    Unreadable(Diagnostic),
}

enum ReaderState {
    Unread,
    Text(Box<TextReader>),
    Done,
}

/// Reads input in any form, told apart by content. It yields at least one document or an error,
/// and nothing after an error. Boards of text with size lines are yielded as they arrive.
///
/// ```
/// use marble_core::{Entry, Reader};
/// let mut entries = Reader::new("1 3\nR.O\n1 4\nR?.O\n".as_bytes());
/// assert!(entries.next().unwrap().is_ok());
/// assert!(matches!(entries.next(), Some(Ok(Entry::Unreadable(it))) if it.place() == Some((4, 2))));
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    stage: ReaderState,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which need not be buffered.
    pub fn new(input: R) -> Self {
        Self { lines: Lines::new(input), stage: ReaderState::Unread }
    }

    /// Reads everything as one document, in which several boards are a pack, and gives the warnings.
    /// Since all is held in memory, the limit on a file's size applies to board text too.
    pub fn into_document(mut self) -> Result<(Document, Vec<Diagnostic>), Diagnostic> {
        self.read_all()?;
        let (mut levels, mut warnings) = (Vec::new(), Vec::new());
        for entry in self {
            match entry? {
                Entry::Warning(warning) => warnings.push(warning),
                Entry::Unreadable(error) => return Err(error),
                Entry::Document(Document::Level(level)) => levels.push(level),
                Entry::Document(other) => return Ok((other, warnings)),
            }
        }
        let document = match <[Level; 1]>::try_from(levels) {
            Ok([level]) => Document::Level(level),
            Err(levels) => Document::Pack(Pack::new(levels).map_err(Diagnostic::new)?),
        };
        Ok((document, warnings))
    }

    fn read_all(&mut self) -> Result<(), Diagnostic> {
        while !self.lines.has_ended() && !self.lines.is_over_file_limit() {
            self.lines.read_more()?;
        }
        match self.lines.is_over_file_limit() {
            true => Err(Diagnostic::new("the file is over the limit of 1 MiB")),
            false => Ok(()),
        }
    }

    fn whole_text(&mut self) -> Result<String, Diagnostic> {
        self.read_all()?;
        let mut text = self.lines.pending().to_owned();
        if let Some(offset) = self.lines.first_undecodable() {
            return Err(Diagnostic::in_text(
                &text,
                offset,
                "this is not UTF-8; save the file as UTF-8",
            ));
        }
        for fence in sniff::code_fences(&text) {
            text.replace_range(fence.clone(), &" ".repeat(fence.len()));
        }
        Ok(text)
    }

    fn form(&mut self) -> Result<TextKind, Diagnostic> {
        let mut looked_at = 0;
        loop {
            self.lines.read_more()?;
            let no_more = self.lines.has_ended() || self.lines.is_over_file_limit();
            let start = self.lines.pending();
            // Checking again only once the text has doubled keeps a slow stream of comments
            // from taking quadratic time.
            if !no_more && start.len() > 4096 && start.len() < 2 * looked_at {
                continue;
            }
            looked_at = start.len();
            match sniff::sniff(start) {
                Some(TextKind::RonIfBracketed) if start.contains('[') => return Ok(TextKind::Ron),
                Some(form @ (TextKind::Ron | TextKind::Code)) => return Ok(form),
                Some(TextKind::RonIfBracketed) | None if !no_more => continue,
                _ => {}
            }
            let whole_lines =
                if no_more { start } else { &start[..start.rfind('\n').unwrap_or(0)] };
            match meant_as_ron::is_meant_as_ron(whole_lines.lines()) {
                Some(true) => return Ok(TextKind::Ron),
                None if !no_more => {}
                _ => return Ok(TextKind::Text),
            }
        }
    }

    fn share_code(&mut self) -> Result<Option<Entry>, Diagnostic> {
        self.stage = ReaderState::Done;
        Ok(Some(Entry::Document(code::read(&self.whole_text()?)?)))
    }

    fn begin(&mut self) -> Result<Option<Entry>, Diagnostic> {
        self.stage = ReaderState::Done;
        let form = self.form()?;
        if form == TextKind::Code {
            return self.share_code();
        }
        if form == TextKind::Ron {
            let text = ron::with_readable_spaces(self.whole_text()?);
            return Ok(Some(Entry::Document(ron::document(&text)?)));
        }
        if self.lines.has_ended() && self.lines.pending().trim().is_empty() {
            return Err(
                Diagnostic::new("no board found: the input is empty").because(Cause::NoBoard)
            );
        }
        self.stage = ReaderState::Text(Box::default());
        let first = self.next().transpose();
        // Prose may hold a share code. Text with a board is board text, whatever links it has.
        let is_prose = matches!(&self.stage, ReaderState::Text(text) if text.has_only_words());
        if is_prose && self.lines.all_so_far().is_some_and(code::has_a_code) {
            self.lines.rewind();
            return self.share_code();
        }
        first
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.stage {
            ReaderState::Unread => self.begin().transpose(),
            ReaderState::Text(text) => Some(text.next(&mut self.lines)?.map(|found| match found {
                Found::Board(board) => Entry::Document(Document::Level(Level::new(board))),
                Found::Warning(warning) => Entry::Warning(warning),
                Found::Unreadable(error) => Entry::Unreadable(error),
            })),
            ReaderState::Done => None,
        }
    }
}
