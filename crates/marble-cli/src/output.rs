//! Writing levels in a chosen form, to a file or to standard output.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use marble_core::{Document, Level, Pack, printable};
use marble_store::Mode;

use crate::exit::{Failure, warn};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum OutputFormat {
    /// A level file; several boards become a pack
    Ron,
    /// Baekjoon's form: a line ROWS COLUMNS, then the rows
    Text,
    /// A share code: one line, for a level or for a pack of several
    Code,
}

#[derive(clap::Args)]
pub struct Output {
    /// Write to this file instead of standard output
    #[arg(short, long = "output", value_name = "OUT")]
    out: Option<PathBuf>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Output {
    /// Refuses, before any long work, an output that is sure to fail.
    pub fn check(&self) -> Result<(), Failure> {
        self.out.as_deref().map_or(Ok(()), |path| check_path(path, self.force))
    }

    pub fn write(&self, document: &Document, form: OutputFormat) -> Result<(), Failure> {
        self.check()?;
        let text = match (form, document) {
            (OutputFormat::Code, Document::Replay(replay)) => replay.to_share_code() + "\n",
            (OutputFormat::Code, Document::Pack(pack)) if pack.levels().len() > 1 => code_of(pack)?,
            (OutputFormat::Code, Document::Results(results)) if document.levels().len() > 1 => {
                warn("a share code holds only the pack; left out: the player and the attempts");
                code_of(results.pack())?
            }
            (OutputFormat::Code, _) => {
                if matches!(document, Document::Pack(pack) if Pack::new(pack.levels().to_vec()).as_ref() != Ok(pack))
                {
                    warn(
                        "a share code holds only the level; left out: the pack's name and author, and any note, place, revision or id",
                    );
                }
                if matches!(document, Document::Results(_)) {
                    warn(
                        "a share code holds only the level; left out: the player, the attempts and the pack",
                    );
                }
                document.levels()[0].to_share_code() + "\n"
            }
            (OutputFormat::Ron, Document::Pack(pack)) => pack.to_ron()?,
            (OutputFormat::Ron, Document::Results(results)) => results.to_ron()?,
            (OutputFormat::Ron, Document::Replay(replay)) => replay.to_ron(),
            (OutputFormat::Ron, _) => document.levels()[0].to_ron(),
            (OutputFormat::Text, _) => {
                let text = board_text(document.levels())?;
                warn_of_losses_in_text(document);
                text
            }
        };
        write_to(self.out.as_deref().unwrap_or(Path::new("-")), text.as_bytes(), self.force)
    }
}

pub fn check_path(path: &Path, force: bool) -> Result<(), Failure> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let cause = match folder {
        _ if path == Path::new("-") => return Ok(()),
        Some(folder) if !folder.is_dir() => "its folder does not exist",
        _ if path.is_dir() => "it is a folder",
        _ if !force && path.exists() => "it exists; add --force to replace it",
        _ => return Ok(()),
    };
    Err(Failure::bad_input(format!("cannot write {}: {cause}", printable(&path.to_string_lossy()))))
}

pub fn write_to(path: &Path, bytes: &[u8], force: bool) -> Result<(), Failure> {
    if path == Path::new("-") {
        let mut out = io::stdout().lock();
        Ok(out.write_all(bytes).and_then(|()| out.flush())?)
    } else {
        Ok(marble_store::write_with(path, mode(force), |file| file.write_all(bytes))?)
    }
}

pub fn mode(force: bool) -> Mode {
    if force { Mode::Replace } else { Mode::Create }
}

fn code_of(pack: &Pack) -> Result<String, Failure> {
    let too_long = "this pack is too large for a share code; send its file, or choose one --level";
    Ok(pack.to_share_code().ok_or_else(|| Failure::bad_input(too_long))? + "\n")
}

fn board_text(levels: &[Level]) -> Result<String, Failure> {
    let text = |(level, number): (&Level, usize)| {
        level.board().to_text().map_err(|error| {
            let cell = error.cell().unwrap_or_default();
            Failure::bad_input(format!(
                "board {number}, row {}, column {}: {error}",
                cell.row + 1,
                cell.column + 1
            ))
        })
    };
    levels.iter().zip(1..).map(text).collect()
}

fn warn_of_losses_in_text(document: &Document) {
    let any = |has: fn(&Level) -> bool| document.levels().iter().any(has);
    let of_pack = |has: fn(&Pack) -> bool| matches!(document, Document::Pack(pack) if has(pack));
    let losses = [
        ("name", any(|level| !level.name().is_empty()) || of_pack(|pack| !pack.name().is_empty())),
        (
            "author",
            any(|level| !level.author().is_empty()) || of_pack(|pack| !pack.author().is_empty()),
        ),
        ("note", any(|level| !level.note().is_empty()) || of_pack(|pack| !pack.note().is_empty())),
        ("idea", any(|level| !level.idea().is_empty())),
        ("hint", any(|level| !level.hint().is_empty())),
        (
            "place",
            any(|level| !level.place().is_empty()) || of_pack(|pack| !pack.place().is_empty()),
        ),
        ("revision", of_pack(|pack| pack.revision().is_some())),
        ("id", of_pack(|pack| !pack.id().is_empty())),
        ("move limit", any(|level| level.move_limit().is_some())),
        ("moves", matches!(document, Document::Replay(_) | Document::Results(_))),
    ];
    let lost: Vec<&str> = losses.iter().filter(|(_, lost)| *lost).map(|(what, _)| *what).collect();
    if !lost.is_empty() {
        warn(format!("board text holds only the board; left out: {}", lost.join(", ")));
    }
}
