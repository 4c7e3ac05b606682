//! The folder where the game keeps what belongs to the player.

use std::cmp::Reverse;
use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;

use marble_core::{Diagnostic, Document, Replay};

use crate::storage::reserve::WithReserve;
use crate::{Facts, FileName, Guard, Memory, Mode, Storage, WriteError, file_stem_for};

/// The player's data folder, and the way to files that they choose elsewhere.
#[derive(Clone)]
pub struct DataFolder {
    pub(crate) storage: Arc<dyn Storage>,
    /// Imported files that could not be stored. `storage` shows them among its own.
    pub(crate) reserve: Memory,
    pub(crate) uses_trash: bool,
}

/// The data folder's subfolders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Shelf {
    Levels,
    Drafts,
    Replays,
    Results,
    Exports,
    Trash,
}

impl Shelf {
    pub(crate) const ALL: [Self; 6] =
        [Self::Levels, Self::Drafts, Self::Replays, Self::Results, Self::Exports, Self::Trash];

    /// Its name.
    pub fn folder(self) -> FileName {
        FileName::new(match self {
            Self::Levels => "levels",
            Self::Drafts => "drafts",
            Self::Replays => "replays",
            Self::Results => "results",
            Self::Exports => "exports",
            Self::Trash => "trash",
        })
    }
}

impl DataFolder {
    /// The data folder that is kept in `storage`.
    pub fn new(storage: impl Storage) -> Self {
        let reserve = Memory::default();
        let storage = Arc::new(WithReserve { storage, reserve: reserve.clone() });
        Self { storage, reserve, uses_trash: true }
    }

    /// As [`Storage::facts`].
    pub fn facts(&self, name: &FileName) -> Option<Facts> {
        self.storage.facts(name)
    }

    /// As [`Storage::is_read_only`].
    pub fn is_read_only(&self, name: &FileName) -> bool {
        self.storage.is_read_only(name)
    }

    /// As [`Storage::lasts`].
    pub fn lasts(&self, name: &FileName) -> bool {
        self.storage.lasts(name)
    }

    /// As [`Storage::resolve`].
    pub fn resolve(&self, name: impl Into<FileName>) -> FileName {
        self.storage.resolve(name.into())
    }

    /// As [`Storage::show`].
    pub fn show(&self, name: &FileName) -> String {
        self.storage.show(name)
    }

    /// As [`Storage::tidy`].
    pub fn tidy(&self) {
        self.storage.tidy();
    }

    /// As [`Storage::lock`]. None where the data folder cannot be written, though other folders may be.
    pub fn lock(&self) -> Option<Guard> {
        self.storage.lock().ok()
    }

    /// Writes a file atomically. Where the data folder is full, recent packs and then earlier
    /// versions give way, oldest first. If together they are too small to make room, all of them stay.
    pub fn write(&self, name: &FileName, mode: Mode, bytes: &[u8]) -> Result<(), WriteError> {
        let write = || self.write_if_room(name, mode, bytes);
        let full = match write() {
            Err(error) if error.is_full() && name.is_own() => error,
            written => return written,
        };
        let mut spare = self.recent_packs();
        spare.reverse();
        spare.extend(self.versions_oldest_first());
        let size = |file| self.facts(file).map_or(0, |it| it.bytes);
        if spare.iter().map(size).sum::<u64>() + size(name) < bytes.len() as u64 {
            return Err(full);
        }
        let mut tries = spare.iter().filter(|file| self.remove(file).is_ok()).map(|_| write());
        tries.find(|tried| !tried.as_ref().is_err_and(WriteError::is_full)).unwrap_or(Err(full))
    }

    pub(crate) fn write_if_room(
        &self,
        name: &FileName,
        mode: Mode,
        bytes: &[u8],
    ) -> Result<(), WriteError> {
        let fill = Box::new(|file: &mut dyn Write| file.write_all(bytes));
        self.storage.write(name, mode, fill).map_err(self.failed(name))
    }

    pub(crate) fn remove(&self, name: &FileName) -> Result<(), WriteError> {
        self.storage.remove(name).map_err(self.failed(name))
    }

    pub(crate) fn failed<'a>(
        &'a self,
        name: &'a FileName,
    ) -> impl Fn(io::Error) -> WriteError + 'a {
        |cause| WriteError { file: self.show(name), cause }
    }

    /// Reads at most `most` + 1 bytes of a file. The extra byte shows that the file is longer than `most`.
    pub(crate) fn read(&self, name: &FileName, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.storage.open(name)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// `name`, or else the first of `NAME-2.ENDING` and so on, that is not taken.
    pub(crate) fn first_free(&self, name: &FileName) -> FileName {
        let mut names = (1..).map(|number| name.numbered(number));
        names.find(|name| self.facts(name).is_none()).unwrap_or_default()
    }

    /// Moves a file to the [first free](Self::first_free) name.
    pub(crate) fn move_to(&self, from: &FileName, to: &FileName) -> Result<FileName, WriteError> {
        let to = self.first_free(to);
        self.storage.rename(from, &to).map_err(self.failed(&to))?;
        Ok(to)
    }

    /// Stores `bytes` under the first free name, unless one that is taken holds the same already.
    pub(crate) fn add(&self, name: &FileName, bytes: &[u8]) -> Result<FileName, WriteError> {
        self.add_by(name, bytes, |free| self.write(free, Mode::Create, bytes))
    }

    /// Like `Self::add`, but `create` writes the file.
    pub(crate) fn add_by(
        &self,
        name: &FileName,
        bytes: &[u8],
        mut create: impl FnMut(&FileName) -> Result<(), WriteError>,
    ) -> Result<FileName, WriteError> {
        let mut number = 0;
        loop {
            number += 1;
            let name = name.numbered(number);
            if self.facts(&name).is_none() {
                match create(&name) {
                    Err(error) if error.cause.kind() == ErrorKind::AlreadyExists => {}
                    written => return written.map(|()| name),
                }
            }
            if self.facts(&name).is_some_and(|it| it.is_file && it.bytes == bytes.len() as u64)
                && self.read(&name, bytes.len()).is_ok_and(|found| found == bytes)
            {
                return Ok(name);
            }
        }
    }

    pub(crate) fn newest_first(&self, mut names: Vec<FileName>) -> Vec<FileName> {
        names.sort_by_cached_key(|name| Reverse(self.facts(name).and_then(|it| it.changed)));
        names
    }

    /// Each file among the replays, newest first, with its replay or what is wrong with it.
    pub fn saved_replays(&self) -> Vec<(FileName, Result<Replay, Diagnostic>)> {
        let files = self.level_files(&Shelf::Replays.folder()).into_iter().flatten().collect();
        let read = |name: &FileName| match self.read_document(name)?.0 {
            Document::Replay(replay) => Ok(replay.named_or(&name.stem())),
            _ => Err(Diagnostic::new("this is not a replay").in_file(&self.show(name))),
        };
        self.newest_first(files).into_iter().map(|name| (name.clone(), read(&name))).collect()
    }

    /// Makes a new file in `exports` for a level called `name`, with what `fill` writes.
    pub fn export(
        &self,
        name: &str,
        ending: &str,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<FileName, WriteError> {
        let name = Shelf::Exports.folder().join(&format!("{}.{ending}", file_stem_for(name)));
        let name = self.first_free(&name);
        self.storage.write(&name, Mode::Create, Box::new(fill)).map_err(self.failed(&name))?;
        Ok(name)
    }

    /// Saves `replay` under its level's name and its length. No other replay is replaced, and the
    /// same one is not stored twice.
    pub fn save_replay(&self, replay: &Replay) -> Result<FileName, WriteError> {
        self.add(&replay_file(replay), replay.to_ron().as_bytes())
    }
}

pub(crate) fn replay_file(replay: &Replay) -> FileName {
    let (stem, moves) = (file_stem_for(replay.level().name()), replay.moves().len());
    let name = format!("{stem}-{moves}-move{}.replay.ron", if moves == 1 { "" } else { "s" });
    Shelf::Replays.folder().join(&name)
}
