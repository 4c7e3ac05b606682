//! Reading and checking an export, also one that has been unpacked, or zipped again.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{MANIFEST, MAX_BYTES, MAX_FILES, Manifest};
use crate::own_levels::OwnPacks;
use crate::versioned::{Contents, Versioned, parse};
use crate::{DataFolder, FileName, Progress, Settings, StoreError};

const START_OF_A_ZIP: &[u8] = b"PK\x03\x04";

/// An export, read and checked. The running game merges its progress and settings before the files
/// are stored, so that a disk which fills up costs no win.
pub struct Import {
    /// The exported progress, keeping only the wins whose moves really win.
    pub progress: Progress,
    /// The exported settings.
    pub settings: Settings,
    pub(super) packs: OwnPacks,
    pub(super) files: Files,
}

/// Each name has `/` between its parts.
type Files = Vec<(String, Vec<u8>)>;

/// What is beside and under the topmost manifest, without what Finder adds. None if there is no manifest.
fn within_the_export(mut files: Files) -> Option<Files> {
    let is_finders =
        |part: &str| part.starts_with("._") || [".DS_Store", "__MACOSX"].contains(&part);
    files.retain(|(name, _)| !name.split('/').any(is_finders));
    let folders = files.iter().filter_map(|(name, _)| name.strip_suffix(MANIFEST));
    let folders = folders.filter(|it| it.is_empty() || it.ends_with('/'));
    let root = folders.min_by_key(|it| it.len())?.to_owned();
    let within = |(name, bytes): (String, _)| Some((name.strip_prefix(&root)?.to_owned(), bytes));
    Some(files.into_iter().filter_map(within).collect())
}

impl DataFolder {
    /// Whether it is any zip file, or a folder that an export was unpacked into.
    pub fn is_export(&self, file: &FileName) -> bool {
        match self.facts(file) {
            Some(it) if it.is_folder => self.facts(&file.join(MANIFEST)).is_some(),
            Some(it) if it.is_file => {
                self.read(file, START_OF_A_ZIP.len()).is_ok_and(|it| it.starts_with(START_OF_A_ZIP))
            }
            _ => false,
        }
    }

    /// Reads and checks an export, without storing anything.
    pub fn read_export(&self, file: &FileName) -> Result<Import, StoreError> {
        let is_folder = self.facts(file).is_some_and(|it| it.is_folder) && self.is_export(file);
        let files = if is_folder { self.files_under(file)? } else { self.unzip(file)? };
        let files =
            within_the_export(files).ok_or_else(|| StoreError::NoExport(self.show(file)))?;
        self.part::<Manifest>(file, &files, MANIFEST)?;
        Ok(Import {
            progress: self.part::<Progress>(file, &files, "progress.ron")?.with_proved_wins(),
            settings: self.part(file, &files, "settings.ron")?,
            packs: self.part(file, &files, "packs.ron")?,
            files,
        })
    }

    fn files_under(&self, folder: &FileName) -> Result<Files, StoreError> {
        let (mut files, mut room) = (Vec::new(), MAX_BYTES);
        for (name, listed) in self.storage.list(folder, usize::MAX) {
            let bytes = listed.and_then(|()| self.read(&name, room));
            let bytes = bytes.map_err(|error| StoreError::Unreadable(self.show(&name), error))?;
            let left = room.checked_sub(bytes.len()).filter(|_| files.len() < MAX_FILES);
            room = left.ok_or(StoreError::ExportTooLarge)?;
            files
                .extend(name.moved(folder, &FileName::default()).map(|it| (it.to_string(), bytes)));
        }
        Ok(files)
    }

    fn unzip(&self, file: &FileName) -> Result<Files, StoreError> {
        match self.facts(file) {
            Some(it) if it.bytes > MAX_BYTES as u64 => return Err(StoreError::ExportTooLarge),
            Some(it) if !it.is_file => return Err(StoreError::NoExport(self.show(file))),
            _ => {}
        }
        let bytes =
            self.read(file, MAX_BYTES).map_err(|it| StoreError::Unreadable(self.show(file), it))?;
        if !bytes.starts_with(START_OF_A_ZIP) {
            return Err(StoreError::NoExport(self.show(file)));
        }
        let damaged = || StoreError::DamagedExport(self.show(file));
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
        if zip.len() > MAX_FILES {
            return Err(StoreError::ExportTooLarge);
        }
        let (mut files, mut room) = (Vec::new(), MAX_BYTES);
        for index in 0..zip.len() {
            let mut entry = zip.by_index(index).map_err(|_| damaged())?;
            // Some Windows programs write backslashes as separators.
            let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
            let mut bytes = Vec::new();
            entry.by_ref().take(room as u64 + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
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
        match files.iter().find(|it| it.0 == name).and_then(|it| parse(&it.1[..]).ok()) {
            Some(Contents::Good(value)) => Ok(value),
            Some(Contents::Newer) => Err(StoreError::Newer(self.show(file))),
            Some(Contents::Damaged(cause)) => {
                Err(StoreError::DamagedPart { file: self.show(file), part: name.to_owned(), cause })
            }
            Some(Contents::Absent) | None => Err(StoreError::DamagedExport(self.show(file))),
        }
    }
}
