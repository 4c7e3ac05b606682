//! The file that a level or a pack is edited in.

use std::path::{Path, PathBuf};

use marble_core::Document;
use marble_store::Draft;

use crate::locale::{Explain, Words};

/// The file that saving writes to.
#[derive(Clone)]
pub struct OpenedFile {
    pub path: PathBuf,
    /// What it held when it was last read or written. None if it was not there.
    pub bytes: Option<Vec<u8>>,
}

impl OpenedFile {
    /// None unless the file is RON of the document's kind: board text or a replay is not to be replaced.
    pub fn holding(path: &Path, document: &Document) -> Option<Self> {
        let bytes =
            marble_store::read_bytes(path).filter(|it| text_over(document, it).is_some())?;
        Some(Self { path: path.to_owned(), bytes: Some(bytes) })
    }

    pub fn of_draft(draft: &Draft) -> Option<Self> {
        Some(Self {
            path: draft.file.clone()?,
            bytes: draft.file_text.clone().map(String::into_bytes),
        })
    }

    pub fn note_in(&self, draft: &mut Draft) {
        draft.file = std::path::absolute(&self.path).ok().filter(|path| path.to_str().is_some());
        draft.file_text = self.bytes.clone().and_then(|bytes| String::from_utf8(bytes).ok());
    }

    pub fn document(&self) -> Option<Document> {
        Document::parse(self.bytes.as_ref()?).ok()
    }

    /// Takes what another program has written, if that is news and `document` can be saved over it.
    pub fn take_over(&mut self, bytes: &[u8], document: &Document) -> bool {
        // A reading from just before our own save is not news.
        let is_news = self.bytes.as_deref() != Some(bytes)
            && marble_store::read_bytes(&self.path).as_deref() == Some(bytes)
            && text_over(document, bytes).is_some();
        if is_news {
            self.bytes = Some(bytes.to_vec());
        }
        is_news
    }
}

/// The document as an edit of the file `original`, whose comments it keeps.
pub fn text_over(document: &Document, original: &[u8]) -> Option<String> {
    match document {
        Document::Pack(pack) => pack.to_ron_over(original),
        other => other.levels()[0].to_ron_over(original),
    }
}

/// With the comments of `original`, where that is a file of the same kind.
pub fn text_of(document: &Document, original: Option<&[u8]>) -> Result<String, Words> {
    match (original.and_then(|bytes| text_over(document, bytes)), document) {
        (Some(text), _) => Ok(text),
        (None, Document::Pack(pack)) => pack.to_ron().map_err(|error| error.explain()),
        (None, other) => Ok(other.levels()[0].to_ron()),
    }
}

pub fn name_of(document: &Document) -> &str {
    match document {
        Document::Pack(pack) => pack.name(),
        other => other.levels()[0].name(),
    }
}

/// Whether the file is there and marked, or owned, so that it is not to be written.
pub fn is_read_only(path: &Path) -> bool {
    let is_refused = || {
        let opened = std::fs::File::options().write(true).open(path);
        opened.is_err_and(|error| error.kind() == std::io::ErrorKind::PermissionDenied)
    };
    path.metadata().is_ok_and(|it| it.is_file() && (it.permissions().readonly() || is_refused()))
}

/// A read-only file stays so.
pub fn replace(path: &Path, text: &str) -> Result<(), Words> {
    // Windows will not rename over a file that has the mark.
    let marked =
        path.metadata().map(|it| it.permissions()).ok().filter(|it| cfg!(windows) && it.readonly());
    if let Some(mut writable) = marked.clone() {
        #[expect(clippy::permissions_set_readonly_false, reason = "never on Unix")]
        writable.set_readonly(false);
        let _ = std::fs::set_permissions(path, writable);
    }
    let written = marble_store::replace_file(path, text.as_bytes());
    let _ = marked.map(|marked| std::fs::set_permissions(path, marked));
    written.map_err(|error| error.explain())
}

/// The file that `text` names, as a path or a `file://` address, where it is not a board or a code.
pub fn path_in(text: &str) -> Option<PathBuf> {
    // File managers put a word such as "copy" on a line before the address.
    let address = text.lines().take(3).map(str::trim).find(|line| line.starts_with("file:/"));
    if let Some(address) = address {
        return url::Url::parse(address).ok()?.to_file_path().ok();
    }
    let path = typed_path(text);
    let is_level = path
        .extension()
        .is_some_and(|it| ["ron", "txt", "in"].iter().any(|known| it.eq_ignore_ascii_case(known)));
    let is_comment = text.trim_start().starts_with("//") || text.trim_start().starts_with("/*");
    let is_meant = path.is_absolute() && !is_comment || is_level && path.exists();
    (is_meant && text.trim().lines().count() == 1).then_some(path)
}

/// Without the quotes that shells and file managers put round a path, and with `~` for the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    match text.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => text.into(),
    }
}
