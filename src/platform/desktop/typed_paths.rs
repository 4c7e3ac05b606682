//! Paths as people type and paste them.

use std::path::{Path, PathBuf};

use marble_store::FileName;

/// The file that `text` names, as a path or a `file://` address, where it is not a board or a code.
pub fn file_named_in(text: &str) -> Option<FileName> {
    if let Some(file) = file_at_address(text) {
        return Some(file);
    }
    let path = typed_path(text);
    let file = FileName::from(&*path);
    let is_comment = text.trim_start().starts_with("//") || text.trim_start().starts_with("/*");
    let is_meant = path.is_absolute() && !is_comment || file.is_level_file() && path.exists();
    (is_meant && text.trim().lines().count() == 1).then_some(file)
}

fn file_at_address(text: &str) -> Option<FileName> {
    // File managers put a word such as "copy" on a line before the address.
    let address = text.lines().take(3).map(str::trim).find(|line| line.starts_with("file:/"))?;
    Some(FileName::from(&*url::Url::parse(address).ok()?.to_file_path().ok()?))
}

/// A bare name is one in `folder`.
pub fn typed_file(text: &str, folder: &FileName) -> FileName {
    if let Some(file) = file_at_address(text) {
        return file;
    }
    let path = typed_path(text);
    match path.file_name().filter(|name| Path::new(name) == path) {
        Some(name) => folder.join(&name.to_string_lossy()),
        None => FileName::from(&*path),
    }
}

/// Without the quotes that shells and file managers put round a path, and with `~` for the home folder.
fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    match text.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => text.into(),
    }
}
