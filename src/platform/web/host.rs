//! The page's clipboard, uploads and fonts.

use std::sync::Arc;

use marble_store::FileName;

use super::page;
use super::storage::{Upload, download_name};
use crate::platform::host::{Abilities, Chosen, FileWanted, Host};

pub use super::page::{fetch_font_for, note_storage_warning};

pub(super) fn of_the_page() -> Host {
    Host {
        can: Abilities { fill_the_screen: page::can_fill_the_screen(), ..Abilities::default() },
        watcher: super::watching::Watcher,
        site: Some(page::site()).filter(|it| !it.is_empty()),
        keyboard_layout: Box::new(|| {
            serde_wasm_bindgen::from_value(page::keyboard_layout()).unwrap_or_default()
        }),
        copy: Box::new(|_, text| {
            page::copy(&text);
            None
        }),
        paste: Box::new(|_| {
            page::paste();
            None
        }),
        show_folder: Arc::new(|_| Err(std::io::ErrorKind::Unsupported.into())),
        choose_file: Arc::new(|wanted| Box::pin(choose(wanted))),
    }
}

/// Where a download goes is the browser's question.
async fn choose(wanted: FileWanted) -> Chosen {
    if let Some(name) = wanted.new_name {
        return Chosen::File(download_name(&name));
    }
    let upload = serde_wasm_bindgen::from_value::<Upload>(page::choose_file().await);
    upload.map_or(Chosen::Nothing, |upload| Chosen::File(upload.keep()))
}

/// A page cannot open a file by its name.
pub fn file_named_in(_: &str) -> Option<FileName> {
    None
}

pub fn typed_file(text: &str, _: &FileName) -> FileName {
    download_name(text)
}
