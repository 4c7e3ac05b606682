//! Reading users' files and folders.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use marble_core::limits::MAX_FILE_BYTES;
use marble_core::{Diagnostic, Document, Pack, Reader};

use crate::name_from_path;

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "no such file or folder".to_owned(),
        _ => format!("cannot be read: {error}"),
    };
    Diagnostic::new(cause).in_file(&path.to_string_lossy())
}

/// The share code that was given in place of a path. An existing file of the same name wins.
pub fn share_code_in(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| {
        marble_core::is_share_code(text)
            && path.extension().is_none_or(|it| it.is_empty())
            && !path.exists()
    })
}

/// What messages call `path`: itself, unless it is a share code.
fn label(path: &Path) -> String {
    share_code_in(path).map_or(path.to_string_lossy().into_owned(), |_| "share code".to_owned())
}

/// Opens a file, or a share code given in its place, for reading. The error names it.
pub fn open(path: &Path) -> Result<Box<dyn Read>, Diagnostic> {
    match share_code_in(path) {
        Some(code) => Ok(Box::new(io::Cursor::new(code.to_owned()))),
        None => Ok(Box::new(File::open(path).map_err(|error| unreadable(path, &error))?)),
    }
}

/// Reads a file in any form, or a folder as a pack, and gives the warnings too.
///
/// Levels of a folder that have no name take their file's, and after its first level a number.
pub fn read_document(path: &Path) -> Result<(Document, Vec<Diagnostic>), Diagnostic> {
    let in_file = |diagnostic: Diagnostic| diagnostic.in_file(&label(path));
    if !path.is_dir() {
        let (document, warnings) = Reader::new(open(path)?).into_document().map_err(in_file)?;
        return Ok((document, warnings.into_iter().map(in_file).collect()));
    }
    let (mut levels, mut warnings) = (Vec::new(), Vec::new());
    for file in level_files(path) {
        let file = file?;
        let (document, more) = read_document(&file)?;
        let stem = name_from_path(&file);
        levels.extend(document.levels().iter().zip(1..).map(|(level, number)| {
            level.clone().named_or(&if number > 1 {
                format!("{stem} {number}")
            } else {
                stem.clone()
            })
        }));
        warnings.extend(more);
    }
    let pack = Pack::new(levels).map_err(|_| {
        in_file(Diagnostic::new("no level found: the folder has no .ron, .txt or .in file"))
    })?;
    Ok((Document::Pack(pack), warnings))
}

/// The `.ron`, `.txt` and `.in` files under `folder`, in natural order (2 before 10), with an error
/// in place of each part that cannot be listed. Hidden files are left out, and a folder that links
/// lead to twice is entered once.
pub fn level_files(folder: &Path) -> Vec<Result<PathBuf, Diagnostic>> {
    let (mut files, mut entered) = (Vec::new(), HashSet::new());
    let mut waiting = vec![folder.to_owned()];
    while let Some(path) = waiting.pop() {
        if !path.is_dir() {
            let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
            // A pipe would block the reader for good, but a broken link is worth an error.
            if ["ron", "txt", "in"].iter().any(|it| ending == *it)
                && (path.is_file() || !path.exists())
            {
                files.push(Ok(path));
            }
            continue;
        }
        match path
            .canonicalize()
            .and_then(|real| if entered.insert(real) { children(&path) } else { Ok(Vec::new()) })
        {
            Ok(children) => waiting.extend(children.into_iter().rev()),
            Err(error) => files.push(Err(unreadable(&path, &error))),
        }
    }
    files
}

fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut named = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if !name.starts_with('.') {
            named.push((name, entry.path()));
        }
    }
    // By stem first, so that `walk.ron` comes before `walk-2.ron`.
    let stem = |name: &str| name.split('.').next().unwrap_or_default().to_owned();
    named.sort_by(|one, other| {
        natord::compare(&stem(&one.0), &stem(&other.0)).then_with(|| one.cmp(other))
    });
    Ok(named.into_iter().map(|(_, path)| path).collect())
}

/// A level file's bytes, or enough of them to be refused as too large. None if it is no readable file.
pub fn read_bytes(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = path.is_file().then(|| File::open(path).ok())??;
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
