//! Reading levels, packs and replays from files and folders.

use std::io::{self, Read};

use marble_core::limits::MAX_FILE_BYTES;
use marble_core::{Diagnostic, Document, Pack, Reader};

use crate::{DataFolder, FileName};

impl DataFolder {
    pub(crate) fn unreadable(&self, name: &FileName, error: &io::Error) -> Diagnostic {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "no such file or folder".to_owned(),
            _ => format!("cannot be read: {error}"),
        };
        Diagnostic::new(cause).in_file(&self.show(name))
    }

    pub(crate) fn open(&self, name: &FileName) -> Result<Box<dyn Read>, Diagnostic> {
        self.storage.open(name).map_err(|error| self.unreadable(name, &error))
    }

    /// Reads a file in any form, or a folder as a pack, and gives the warnings too.
    ///
    /// Levels of a folder that have no name take their file's, and after its first level a number.
    pub fn read_document(
        &self,
        name: &FileName,
    ) -> Result<(Document, Vec<Diagnostic>), Diagnostic> {
        let in_file = |diagnostic: Diagnostic| diagnostic.in_file(&self.show(name));
        if !self.facts(name).is_some_and(|it| it.is_folder) {
            let (document, warnings) =
                Reader::new(self.open(name)?).into_document().map_err(in_file)?;
            return Ok((document, warnings.into_iter().map(in_file).collect()));
        }
        let (mut levels, mut warnings) = (Vec::new(), Vec::new());
        for file in self.level_files(name) {
            let file = file?;
            let ((document, more), stem) = (self.read_document(&file)?, file.stem());
            levels.extend(document.levels().iter().zip(1..).map(|(level, number)| match number {
                1 => level.clone().named_or(&stem),
                _ => level.clone().named_or(&format!("{stem} {number}")),
            }));
            warnings.extend(more);
        }
        let pack = Pack::new(levels).map_err(|_| {
            in_file(Diagnostic::new("no level found: the folder has no .ron, .txt or .in file"))
        })?;
        Ok((Document::Pack(pack), warnings))
    }

    /// The `.ron`, `.txt` and `.in` files under `folder`, in natural order (2 before 10), with an
    /// error in place of each part that cannot be listed. Hidden files are left out.
    pub fn level_files(&self, folder: &FileName) -> Vec<Result<FileName, Diagnostic>> {
        let mut found = self.storage.list(folder, usize::MAX);
        found.retain(|(name, listed)| listed.is_err() || name.is_level_file());
        found.sort_by(|one, other| one.0.in_natural_order(&other.0));
        let checked = |(name, listed): (FileName, io::Result<()>)| match listed {
            Ok(()) => Ok(name),
            Err(error) => Err(self.unreadable(&name, &error)),
        };
        found.into_iter().map(checked).collect()
    }

    /// A level file's bytes, or enough of them to be refused as too large. None if it is no readable file.
    pub fn read_bytes(&self, name: &FileName) -> Option<Vec<u8>> {
        self.facts(name).filter(|it| it.is_file)?;
        self.read(name, MAX_FILE_BYTES).ok()
    }
}
