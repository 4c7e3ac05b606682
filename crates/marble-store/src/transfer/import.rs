//! Storing the files of an export beside those that are here.

use std::collections::HashMap;
use std::io::{ErrorKind, Write};

use marble_core::Control;

use super::Import;
use crate::drafts::draft_file;
use crate::own_levels::OwnPacks;
use crate::versioned::{Contents, parse};
use crate::{
    DataFolder, Draft, FileName, Mode, Shelf, Storage, StoreError, WriteError, file_stem_for,
};

const DEEPEST_FOLDER: usize = 8;
const LONGEST_PART_BYTES: usize = 200;

/// How an import of files went.
#[derive(Debug, Default)]
pub struct Imported {
    /// How many were not here before.
    pub files: usize,
    /// It was cancelled. Importing again takes up the rest.
    pub is_cut_short: bool,
    /// Why some could not be stored. Those are at hand until the program ends.
    pub trouble: Option<StoreError>,
}

impl DataFolder {
    /// Adds the levels, packs, drafts, results and replays. It replaces nothing.
    pub fn import_files(&self, import: &Import, control: &Control) -> Imported {
        let mut done = Imported::default();
        // What an earlier import had no room for may fit now.
        for (file, _) in self.reserve.list(&FileName::default(), usize::MAX) {
            let bytes = self.read(&file, super::MAX_BYTES).unwrap_or_default();
            done.trouble = self
                .write_if_room(&file, Mode::Replace, &bytes)
                .err()
                .map(Into::into)
                .or(done.trouble);
        }
        if !import.packs.ids.is_empty() {
            let add = |own: &mut OwnPacks| own.ids.extend(import.packs.ids.clone());
            done.trouble = self.own_packs().update(add).err().or(done.trouble);
        }
        let known = self.drafts().into_iter().filter_map(|it| Some(it.1.ok()?.1.fit_to_export()));
        let (known, mut stored) = (Vec::from_iter(known), HashMap::new());
        // Drafts name levels, and replays matter least.
        let under = |shelf: &'static str| {
            import.files.iter().filter_map(move |(name, bytes)| {
                Some((shelf, name.strip_prefix(shelf)?, name, bytes))
            })
        };
        let files = ["levels/", "drafts/", "results/", "replays/"].into_iter().flat_map(under);
        for (count, (shelf, rest, name, bytes)) in files.enumerate() {
            if !control.report(count, import.files.len()) {
                return Imported { is_cut_short: true, ..done };
            }
            let file = match shelf {
                "levels/" => self.safe_name(Shelf::Levels, rest),
                "results/" => self.safe_name(Shelf::Results, rest),
                "replays/" => self.safe_name(Shelf::Replays, rest),
                _ if let Ok(Contents::Good(mut draft)) = parse::<Draft>(&bytes[..]) => {
                    draft.file = draft.file.and_then(|file| stored.get(&file.to_string()).cloned());
                    if !known.contains(&draft.clone().fit_to_export()) {
                        self.import_draft(&FileName::new(rest), &draft, &mut done);
                    }
                    continue;
                }
                // There it is seen, and is never taken for a draft that names some file.
                _ => self.safe_name(Shelf::Levels, name),
            };
            let added =
                self.add_by(&file, bytes, |free| self.store_or_hold(free, bytes, &mut done));
            stored.extend(added.ok().map(|file| (name, file)));
        }
        done
    }

    fn import_draft(&self, name: &FileName, draft: &Draft, done: &mut Imported) {
        let added = self.add_draft(name, |owned| {
            let file = draft_file(owned.id());
            Ok(self.store_or_hold(&file, &self.bytes_of(draft, &file)?, done)?)
        });
        done.trouble = added.err().or(done.trouble.take());
    }

    /// Stores a file, or keeps it in memory if that fails. It is an error only if the name has
    /// been taken meanwhile.
    fn store_or_hold(
        &self,
        file: &FileName,
        bytes: &[u8],
        done: &mut Imported,
    ) -> Result<(), WriteError> {
        match self.write_if_room(file, Mode::Create, bytes) {
            Ok(()) => {}
            Err(error) if error.cause.kind() == ErrorKind::AlreadyExists => return Err(error),
            Err(error) => {
                done.trouble = Some(error.into());
                let fill = Box::new(|out: &mut dyn Write| out.write_all(bytes));
                self.reserve.write(file, Mode::Create, fill).map_err(self.failed(file))?;
            }
        }
        done.files += 1;
        Ok(())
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
