//! What can be done to one of the player's files without opening it.

use marble_core::limits::MAX_NAME_CHARS;
use marble_core::{Document, LevelError};
use marble_store::{DataFolder, FileName, Mode};

use super::documents::text;
use crate::locale::{Explain, Words, say};
use crate::platform::clock::fresh_pack_id;

/// The file as it is now, under another name, and its bytes.
fn renamed(file: &FileName, name: &str, data: &DataFolder) -> Result<(Document, Vec<u8>), Words> {
    let name: String = name.chars().take(MAX_NAME_CHARS).collect();
    let bytes = data.read_bytes(file).unwrap_or_default();
    let document = match data.read_document(file).map_err(|error| error.explain())?.0 {
        Document::Pack(pack) => pack.with_name(&name).map(Document::Pack),
        other => other.levels()[0].clone().with_name(&name).map(Document::Level),
    };
    Ok((document.map_err(|error| error.explain())?, bytes))
}

pub fn rename(file: &FileName, name: &str, data: &DataFolder) -> Result<(), Words> {
    let _lock = data.lock();
    let (document, bytes) = renamed(file, name, data)?;
    if data.is_read_only(file) {
        return Err(say!("rename-read-only"));
    }
    let text = text::over(&document, &bytes).ok_or(say!("text-has-no-name"))?;
    data.write(file, Mode::Replace, text.as_bytes()).map_err(|error| error.explain())?;
    data.name_untitled(file, name);
    Ok(())
}

/// The copy of a pack is another pack, and the player's own.
pub fn duplicate(file: &FileName, name: &str, data: &DataFolder) -> Result<FileName, Words> {
    let (mut document, bytes) = renamed(file, name, data)?;
    if let Document::Pack(pack) = &mut document {
        *pack = pack.clone().with_id(&fresh_pack_id()).map_err(|it: LevelError| it.explain())?;
        _ = data.note_own_pack(pack.id());
    }
    data.add_own_anew(name, &text::of(&document, Some(&bytes))?).map_err(|error| error.explain())
}
