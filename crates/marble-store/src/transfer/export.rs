//! Writing an export.

use std::io::{self, Cursor, Read, Write};

use marble_core::{Control, Replay};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{MANIFEST, MAX_BYTES, MAX_FILES, Manifest};
use crate::data_folder::replay_file;
use crate::drafts::draft_file;
use crate::own_levels::OwnPacks;
use crate::versioned::to_text;
use crate::{DataFolder, Draft, FileName, Mode, Progress, Settings, Shelf, StoreError};

/// What the running game knows better than its files do.
#[derive(Default)]
pub struct Transfer {
    /// The progress, including wins that have not been written yet.
    pub progress: Progress,
    /// The current settings.
    pub settings: Settings,
    /// The drafts that could not be written, by id.
    pub drafts: Vec<(u64, Draft)>,
    /// The replays that could not be written.
    pub replays: Vec<Replay>,
}

/// What one file of the export will hold.
enum Part {
    Made(io::Result<String>),
    AsStored,
}

/// Removes the lines of an unreadable draft that may name or quote a file elsewhere. Each field
/// is on one line.
fn without_files(draft: &[u8]) -> String {
    let mut bytes = Vec::new();
    _ = encoding_rs_io::DecodeReaderBytes::new(draft).read_to_end(&mut bytes);
    let text = String::from_utf8_lossy(&bytes);
    let is_of_a_file = |line: &str| ["file:", "text:"].iter().any(|field| line.contains(field));
    text.split_inclusive('\n').filter(|line| !is_of_a_file(line)).collect()
}

impl DataFolder {
    /// Writes progress, settings, levels, drafts, replays and results to `file`. If it is cancelled,
    /// `file` stays as it was.
    pub fn export_all(
        &self,
        own: &Transfer,
        file: &FileName,
        control: &Control,
    ) -> Result<(), StoreError> {
        let parts = self.parts(own);
        let (mut zip, count, mut size) = (ZipWriter::new(Cursor::new(Vec::new())), parts.len(), 0);
        for (done, (name, part)) in parts.into_iter().enumerate() {
            if !control.report(done, count) {
                return Err(StoreError::Cancelled);
            }
            let bytes = match part {
                Part::Made(text) => text.map(String::into_bytes),
                Part::AsStored => self.read(&name, MAX_BYTES),
            };
            let bytes = bytes.map_err(|error| StoreError::Unreadable(name.to_string(), error))?;
            size += bytes.len();
            if count > MAX_FILES || size > MAX_BYTES {
                return Err(StoreError::ExportTooLarge);
            }
            let started = zip.start_file(name.to_string(), SimpleFileOptions::default());
            let written = started.map_err(io::Error::from).and_then(|()| zip.write_all(&bytes));
            written.map_err(self.failed(file))?;
        }
        let bytes = zip.finish().map_err(io::Error::from).map_err(self.failed(file))?.into_inner();
        if bytes.len() > MAX_BYTES {
            return Err(StoreError::ExportTooLarge);
        }
        self.put_in_place(file, &bytes, control)
    }

    fn put_in_place(
        &self,
        file: &FileName,
        bytes: &[u8],
        control: &Control,
    ) -> Result<(), StoreError> {
        let is_taken = self.facts(file).is_some_and(|it| it.is_file);
        let trashed = if is_taken { self.trash_a_copy(file)? } else { None };
        let fill = |out: &mut dyn Write| {
            out.write_all(bytes)?;
            if control.is_cancelled() { Err(io::Error::other("cancelled")) } else { Ok(()) }
        };
        self.storage.write(file, Mode::Replace, Box::new(fill)).map_err(|error| {
            _ = trashed.map(|copy| self.remove(&copy));
            if control.is_cancelled() {
                StoreError::Cancelled
            } else {
                self.failed(file)(error).into()
            }
        })
    }

    fn parts(&self, own: &Transfer) -> Vec<(FileName, Part)> {
        let (mut progress, packs) = (own.progress.clone(), self.own_packs().load::<OwnPacks>().0);
        progress.merge(&self.load_progress().0);
        let mut parts = vec![
            (FileName::new(MANIFEST), Part::Made(to_text(&Manifest::default()))),
            (FileName::new("progress.ron"), Part::Made(to_text(&progress))),
            (FileName::new("settings.ron"), Part::Made(to_text(&own.settings))),
            (FileName::new("packs.ron"), Part::Made(to_text(&packs))),
        ];
        let exported = |draft: &Draft| Part::Made(to_text(&draft.clone().fit_to_export()));
        parts.extend(own.drafts.iter().map(|(id, draft)| (draft_file(*id), exported(draft))));
        for (name, read) in self.drafts() {
            let part = match read {
                Ok((id, _)) if own.drafts.iter().any(|(newer, _)| *newer == id) => continue,
                Ok((_, draft)) => exported(&draft),
                Err(_) => Part::Made(self.read(&name, MAX_BYTES).map(|it| without_files(&it))),
            };
            parts.push((name, part));
        }
        for shelf in [Shelf::Levels, Shelf::Replays, Shelf::Results] {
            for (name, listed) in self.storage.list(&shelf.folder(), usize::MAX) {
                // A broken link holds nothing.
                let is_file = self.facts(&name).is_some_and(|it| it.is_file);
                match listed {
                    Err(error) => parts.push((name, Part::Made(Err(error)))),
                    Ok(()) if is_file && name.is_level_file() => parts.push((name, Part::AsStored)),
                    Ok(()) => {}
                }
            }
        }
        for replay in &own.replays {
            let mut names = (1..).map(|number| replay_file(replay).numbered(number));
            let free = names.find(|name| parts.iter().all(|(taken, _)| taken != name));
            parts.push((free.unwrap_or_default(), Part::Made(Ok(replay.to_ron()))));
        }
        parts
    }
}
