//! All that a player has, as one zip file to carry to another computer.

use std::collections::HashMap;
use std::io::{self, Cursor, Read, Write};

use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::own_levels::OwnPacks;
use crate::versioned::{Contents, Version, Versioned, parse, to_text};
use crate::{
    DataFolder, Draft, FileName, Mode, Progress, Settings, Shelf, StoreError, file_stem_for,
};

/// For the file, and for all that it holds.
const MAX_BYTES: usize = 256 << 20;
const MAX_FILES: usize = 200_000;
const DEEPEST_FOLDER: usize = 8;
const LONGEST_PART_BYTES: usize = 200;

/// Marks a zip file as ours.
const MANIFEST: &str = "marble-escape.ron";

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    version: Version<1>,
}

impl Versioned for Manifest {
    const VERSION: u64 = 1;
}

/// What the running game knows better than its files do.
pub struct Transfer {
    /// With the wins that are not yet written.
    pub progress: Progress,
    /// As they are now.
    pub settings: Settings,
    /// Those that could not be written, by id.
    pub drafts: Vec<(u64, Draft)>,
}

/// An export, read and checked. The running game merges its progress and settings before the files
/// are stored, so that a disk which fills up costs no win.
pub struct Import {
    /// Only the wins that really win.
    pub progress: Progress,
    /// As they were.
    pub settings: Settings,
    packs: OwnPacks,
    files: Files,
}

type Files = Vec<(String, Vec<u8>)>;

impl DataFolder {
    /// Writes progress, settings, levels, drafts and replays to `file`.
    pub fn export_all(&self, own: &Transfer, file: &FileName) -> Result<(), StoreError> {
        let (mut zip, mut count, mut size) = (ZipWriter::new(Cursor::new(Vec::new())), 0, 0);
        let mut put = |name: &str, bytes: io::Result<Vec<u8>>| {
            let bytes = bytes.map_err(|error| StoreError::Unreadable(name.to_owned(), error))?;
            (count, size) = (count + 1, size + bytes.len());
            if count > MAX_FILES || size > MAX_BYTES {
                return Err(StoreError::ExportTooLarge);
            }
            let started =
                zip.start_file(name, SimpleFileOptions::default()).map_err(io::Error::from);
            Ok(started.and_then(|()| zip.write_all(&bytes)).map_err(self.failed(file))?)
        };
        let ron = |text: io::Result<String>| text.map(String::into_bytes);
        let (mut progress, packs) = (own.progress.clone(), self.own_packs().load::<OwnPacks>().0);
        progress.merge(&self.load_progress().0);
        put(MANIFEST, ron(to_text(&Manifest::default())))?;
        put("progress.ron", ron(to_text(&progress)))?;
        put("settings.ron", ron(to_text(&own.settings)))?;
        put("packs.ron", ron(to_text(&packs)))?;
        for (id, draft) in &own.drafts {
            put(&format!("drafts/{id}.ron"), ron(to_text(draft)))?;
        }
        for (name, read) in self.drafts() {
            match read {
                Ok((id, _)) if own.drafts.iter().any(|(newer, _)| *newer == id) => {}
                Ok((_, draft)) => put(&name.to_string(), ron(to_text(&draft)))?,
                Err(_) => put(&name.to_string(), self.read(&name, MAX_BYTES))?,
            }
        }
        for shelf in [Shelf::Levels, Shelf::Replays] {
            for (name, listed) in self.storage.list(&shelf.folder(), usize::MAX) {
                // A broken link holds nothing.
                if listed.is_err()
                    || name.is_level_file() && self.facts(&name).is_some_and(|it| it.is_file)
                {
                    put(&name.to_string(), listed.and_then(|()| self.read(&name, MAX_BYTES)))?;
                }
            }
        }
        let bytes = zip.finish().map_err(io::Error::from).map_err(self.failed(file))?.into_inner();
        if bytes.len() > MAX_BYTES {
            return Err(StoreError::ExportTooLarge);
        }
        if self.facts(file).is_some_and(|it| it.is_file) {
            self.trash_a_copy(file)?;
        }
        Ok(self.write(file, Mode::Replace, &bytes)?)
    }

    /// Stores nothing.
    pub fn read_export(&self, file: &FileName) -> Result<Import, StoreError> {
        let files = self.unpack(file)?;
        self.part::<Manifest>(file, &files, MANIFEST)?;
        Ok(Import {
            progress: self.part::<Progress>(file, &files, "progress.ron")?.with_proved_wins(),
            settings: self.part(file, &files, "settings.ron")?,
            packs: self.part(file, &files, "packs.ron")?,
            files,
        })
    }

    /// Adds the levels, packs, drafts and replays, and says how many. It replaces nothing.
    /// `keep_going` is told the percentage done, and importing again takes up what it cut short.
    pub fn import_files(
        &self,
        import: &Import,
        keep_going: impl Fn(usize) -> bool,
    ) -> Result<usize, StoreError> {
        if !import.packs.ids.is_empty() {
            self.own_packs()
                .update(|own: &mut OwnPacks| own.ids.extend(import.packs.ids.clone()))?;
        }
        let known: Vec<Draft> =
            self.drafts().into_iter().filter_map(|it| Some(it.1.ok()?.1)).collect();
        // Drafts name levels, and replays matter least.
        let under = |shelf: &'static str| {
            import.files.iter().filter_map(move |(name, bytes)| {
                Some((shelf, name.strip_prefix(shelf)?, name, bytes))
            })
        };
        let (mut stored, mut count) = (HashMap::new(), 0);
        for (shelf, rest, name, bytes) in
            ["levels/", "drafts/", "replays/"].into_iter().flat_map(under)
        {
            if !keep_going(100 * count / import.files.len()) {
                break;
            }
            count += 1;
            let file = match shelf {
                "levels/" => self.safe_name(Shelf::Levels, rest),
                "replays/" => self.safe_name(Shelf::Replays, rest),
                _ if let Ok(Contents::Good(mut draft)) = parse::<Draft>(&bytes[..]) => {
                    draft.file = draft.file.and_then(|file| stored.get(&file.to_string()).cloned());
                    if !known.contains(&draft) {
                        self.add_draft(&FileName::new(rest), &draft)?;
                    }
                    continue;
                }
                // There it is seen, and is never taken for a draft that names some file.
                _ => self.safe_name(Shelf::Levels, name),
            };
            stored.insert(name, self.add(&file, bytes)?);
        }
        Ok(count)
    }

    fn unpack(&self, file: &FileName) -> Result<Files, StoreError> {
        let damaged = |error: io::Error| StoreError::NoExport(self.show(file), error.to_string());
        if self.facts(file).is_some_and(|it| it.bytes > MAX_BYTES as u64) {
            return Err(StoreError::ExportTooLarge);
        }
        let bytes =
            self.read(file, MAX_BYTES).map_err(|it| StoreError::Unreadable(self.show(file), it))?;
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(error.into()))?;
        if zip.len() > MAX_FILES {
            return Err(StoreError::ExportTooLarge);
        }
        let (mut files, mut room) = (Vec::new(), MAX_BYTES);
        for index in 0..zip.len() {
            let mut entry = zip.by_index(index).map_err(|error| damaged(error.into()))?;
            let (name, mut bytes) =
                (String::from_utf8_lossy(entry.name_raw()).into_owned(), Vec::new());
            entry.by_ref().take(room as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
            room = room.checked_sub(bytes.len()).ok_or(StoreError::ExportTooLarge)?;
            files.extend((!name.ends_with('/')).then_some((name, bytes)));
        }
        Ok(files)
    }

    fn part<T: Versioned>(
        &self,
        file: &FileName,
        files: &Files,
        name: &str,
    ) -> Result<T, StoreError> {
        let fault = |cause: &str| StoreError::NoExport(self.show(file), format!("{name}: {cause}"));
        let (_, bytes) = files.iter().find(|it| it.0 == name).ok_or_else(|| fault("missing"))?;
        match parse(&bytes[..]).map_err(|error| fault(&error.to_string()))? {
            Contents::Good(value) => Ok(value),
            Contents::Newer => Err(StoreError::Newer(self.show(file))),
            Contents::Damaged(cause) => Err(fault(&cause)),
            Contents::Absent => Err(fault("missing")),
        }
    }

    /// A name on `shelf` as like `wanted` as is safe on any platform. It leads through no link.
    fn safe_name(&self, shelf: Shelf, wanted: &str) -> FileName {
        let is_plain = |part: &str| {
            let stem = part.split('.').next().unwrap_or_default().trim_end();
            part.len() <= LONGEST_PART_BYTES
                && !stem.is_empty()
                && !part.ends_with(['.', ' '])
                && !part.contains(|it: char| it.is_control() || r#"\:*?"<>|"#.contains(it))
                && file_stem_for(stem) != format!("{}-level", stem.to_lowercase())
        };
        let (folders, last) = wanted.rsplit_once('/').unwrap_or(("", wanted));
        let mut name = shelf.folder();
        for part in folders.split('/').filter(|part| is_plain(part)).take(DEEPEST_FOLDER) {
            if self.facts(&name.join(part)).is_none_or(|it| it.is_folder && !it.is_link) {
                name = name.join(part);
            }
        }
        match is_plain(last) && FileName::new(last).is_level_file() {
            true => name.join(last),
            false => name.join(&format!("{}.ron", file_stem_for(last.trim_end_matches(".ron")))),
        }
    }
}
