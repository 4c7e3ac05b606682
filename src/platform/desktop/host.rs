//! What the desktop offers the game.

use std::sync::Arc;

use bevy::clipboard::ClipboardError;
use marble_store::Disk;

use super::file_dialog::system_dialog;
use super::watching::Watcher;
use crate::platform::host::{Abilities, Host};

pub use super::typed_paths::{file_named_in, typed_file};

impl Host {
    pub fn new(disk: Disk) -> Self {
        let folders = disk.clone();
        Self {
            can: Abilities {
                quit: true,
                show_folders: true,
                fill_the_screen: true,
                keep_focus_while_typing: true,
                start_full_screen: true,
            },
            keyboard_layout: Box::new(super::keyboard::layout),
            watcher: Watcher(disk.clone()),
            site: option_env!("MARBLE_ESCAPE_SITE").filter(|it| !it.is_empty()).map(String::from),
            copy: Box::new(|clipboard, text| Some(clipboard.set_text(text))),
            paste: Box::new(|clipboard| {
                clipboard
                    .fetch_text()
                    .poll_result()
                    .or(Some(Err(ClipboardError::ClipboardOccupied)))
            }),
            show_folder: Arc::new(move |folder| {
                let path = folders.path(folder);
                std::fs::create_dir_all(&path).and_then(|()| open::that_detached(path))
            }),
            choose_file: Arc::new(move |wanted| {
                Box::pin(std::future::ready(system_dialog(&wanted, &disk)))
            }),
        }
    }
}

/// Whether a font for `text` is on its way. A desktop has all that it will get.
pub fn fetch_font_for(_text: &str) -> bool {
    false
}

/// A desktop deletes nothing, and so never warns.
pub fn note_storage_warning() {}
