//! Where a command's levels come from: a file, a folder or standard input.

use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use marble_core::{Diagnostic, Document, Entry, Level, Reader};

use crate::exit::{tell, warn};

#[derive(Clone, clap::Args)]
pub struct Input {
    /// A level, pack, replay, board text, folder or share code; - or nothing for standard input
    file: Option<PathBuf>,
    /// Take only this level of a pack, counting from 1
    #[arg(long, value_name = "N")]
    level: Option<NonZeroUsize>,
}

/// Runs a hook before each read, which may block.
struct Announced<R, F>(R, F);

impl<R: Read, F: FnMut()> Read for Announced<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.1)();
        self.0.read(buffer)
    }
}

pub type Entries<'a> = Box<dyn Iterator<Item = Result<Entry, Diagnostic>> + 'a>;

impl Input {
    pub fn at(path: &Path) -> Self {
        Self { file: Some(path.to_owned()), level: None }
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// What messages call the input.
    pub fn label(&self) -> String {
        if self.path().and_then(marble_store::share_code_in).is_some() {
            return "share code".to_owned();
        }
        marble_core::printable(&self.path().map_or("<stdin>".into(), Path::to_string_lossy))
    }

    pub fn name_of(&self, level: &Level, number: usize) -> String {
        if level.name().is_empty() { self.name_by_number(number) } else { level.name().to_owned() }
    }

    /// The name for a level that has none. `number` counts the input's levels from 1.
    pub fn name_by_number(&self, number: usize) -> String {
        let number = self.level.map_or(number, NonZeroUsize::get);
        match self.path().map(marble_store::name_from_path) {
            None => format!("board {number}"),
            Some(stem) if number > 1 => format!("{stem} {number}"),
            Some(stem) => stem,
        }
    }

    fn open(&self) -> Result<Box<dyn Read>, Diagnostic> {
        if let Some(path) = self.path() {
            return marble_store::open(path);
        }
        if io::stdin().is_terminal() {
            let keys = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
            tell(format!("Type or paste a board, then press {keys} on an empty line."));
        }
        Ok(Box::new(io::stdin()))
    }

    /// What the input holds, as it arrives. `before_waiting` runs whenever more must be read.
    pub fn entries<'a>(
        &'a self,
        before_waiting: impl FnMut() + 'a,
    ) -> Result<Entries<'a>, Diagnostic> {
        if self.level.is_some() || self.path().is_some_and(Path::is_dir) {
            return Ok(Box::new(std::iter::once(self.document().map(Entry::Document))));
        }
        let reader = Reader::new(Announced(self.open()?, before_waiting));
        Ok(Box::new(reader.map(|entry| match entry {
            Ok(Entry::Warning(warning)) => Ok(Entry::Warning(warning.in_file(&self.label()))),
            Ok(Entry::Unreadable(error)) => Ok(Entry::Unreadable(error.in_file(&self.label()))),
            other => other.map_err(|error| error.in_file(&self.label())),
        })))
    }

    /// The document's only level, for a command that works on one board.
    pub fn only_level<'a>(&self, document: &'a Document) -> Result<&'a Level, Diagnostic> {
        match document.levels() {
            [level] => Ok(level),
            several => Err(Diagnostic::new(format!(
                "holds {} boards, but this command takes one; choose it with --level",
                several.len()
            ))
            .in_file(&self.label())),
        }
    }

    /// The whole input, or the level that was asked for. Its warnings are printed.
    pub fn document(&self) -> Result<Document, Diagnostic> {
        let in_file = |diagnostic: Diagnostic| diagnostic.in_file(&self.label());
        let (document, warnings) = match self.path() {
            Some(path) => marble_store::read_document(path)?,
            None => {
                let (document, warnings) =
                    Reader::new(self.open()?).into_document().map_err(in_file)?;
                (document, warnings.into_iter().map(in_file).collect())
            }
        };
        warnings.iter().for_each(warn);
        let Some(number) = self.level else { return Ok(document) };
        let chosen = match &document {
            Document::Pack(pack) => pack.level_alone(number.get() - 1).map(Document::Level),
            Document::Results(results) => {
                results.pack().level_alone(number.get() - 1).map(Document::Level)
            }
            single => (number.get() == 1).then(|| single.clone()),
        };
        let last = document.levels().len();
        chosen.ok_or_else(|| {
            in_file(Diagnostic::new(format!("there is no level {number}: the last is {last}")))
        })
    }
}
