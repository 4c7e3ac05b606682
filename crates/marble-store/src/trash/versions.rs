//! What files held before they were saved again. It is the only part of the trash that the game
//! thins by itself.

use std::time::SystemTime;

use super::home_of;
use crate::{DataFolder, FileName, Mode, Shelf, WriteError};

/// Each file has a folder in it, where `NAME-1.ron` is the oldest version.
pub(super) const FOLDER: &str = "versions";
/// So many of a file's latest versions stay. Of those before, the last of each day stays.
const LATEST_KEPT: usize = 10;
const MOST_KEPT: usize = 30;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;

fn number_of(version: &FileName) -> Option<u64> {
    version.stem().rsplit_once('-')?.1.parse().ok()
}

impl DataFolder {
    /// The earlier versions that the game has put in `folder`, in no particular order.
    fn versions_in(&self, folder: &FileName, depth: usize) -> Vec<FileName> {
        let is_linked = |file: &FileName| self.facts(&file.folder()).is_none_or(|it| it.is_link);
        let files = self.storage.list(folder, depth).into_iter().map(|it| it.0);
        files.filter(|file| number_of(file).is_some() && !is_linked(file)).collect()
    }

    pub(super) fn add_version(
        &self,
        file: &FileName,
        bytes: &[u8],
    ) -> Result<FileName, WriteError> {
        // Files of one name in two folders must not thin each other's versions.
        let mut checksum = flate2::Crc::new();
        checksum.update(file.to_string().as_bytes());
        let folder = Shelf::Trash.folder().join(FOLDER).join(&format!("{:08x}", checksum.sum()));
        let mut versions = self.versions_in(&folder, 1);
        versions.sort_by_key(|it| std::cmp::Reverse(number_of(it)));
        let number = versions.first().and_then(number_of).unwrap_or(0).saturating_add(1);
        let version = folder.join(&format!("{}-{number}.ron", home_of(file).stem()));
        self.write(&version, Mode::Create, bytes)?;
        versions.insert(0, version.clone());
        self.thin(versions);
        Ok(version)
    }

    /// Deletes the versions that are no longer kept. `versions` are those of one file, newest first.
    fn thin(&self, versions: Vec<FileName>) {
        let day = |version: &FileName| {
            let since_1970 = self.facts(version)?.changed?.duration_since(SystemTime::UNIX_EPOCH);
            Some(since_1970.ok()?.as_secs() / SECONDS_A_DAY)
        };
        let (mut kept, mut last_day) = (0, None);
        for version in versions {
            let its_day = day(&version);
            if kept < LATEST_KEPT || kept < MOST_KEPT && its_day != last_day {
                (kept, last_day) = (kept + 1, its_day);
            } else {
                _ = self.remove(&version);
            }
        }
    }

    /// The earlier versions of all files.
    pub(crate) fn versions_oldest_first(&self) -> Vec<FileName> {
        let mut versions = self.versions_in(&Shelf::Trash.folder().join(FOLDER), 2);
        versions.sort_by_cached_key(|it| (self.facts(it).map(|it| it.changed), number_of(it)));
        versions
    }
}
