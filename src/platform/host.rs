//! What the game asks of the machine. Tests replace it, so that they leave the real one alone.

use std::io;
use std::pin::Pin;
use std::sync::Arc;

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;
use marble_store::FileName;

pub use super::machine::host::{fetch_font_for, file_named_in, note_storage_warning, typed_file};
use super::watching::Watcher;

type Copied = Result<(), ClipboardError>;

#[derive(Resource)]
pub struct Host {
    pub can: Abilities,
    pub watcher: Watcher,
    /// The address of the game in a browser, where that is known.
    pub site: Option<String>,
    pub keyboard_layout: Box<dyn Fn() -> super::keyboard::Typed + Send + Sync>,
    /// Copies text. Returns None if the result comes later, as an [`Incoming`](super::state::Incoming).
    pub copy: Box<dyn Fn(&mut Clipboard, String) -> Option<Copied> + Send + Sync>,
    /// Pastes text. Returns None if the text comes later, as an [`Incoming`](super::state::Incoming).
    pub paste: Box<dyn Fn(&mut Clipboard) -> Option<Result<String, ClipboardError>> + Send + Sync>,
    pub show_folder: Arc<dyn Fn(&FileName) -> io::Result<()> + Send + Sync>,
    /// Shows a file dialog. It waits for the player, so it is called off the frame.
    pub choose_file: Arc<dyn Fn(FileWanted) -> Pin<Box<dyn Future<Output = Chosen>>> + Send + Sync>,
}

/// What a desktop can do and a browser may not.
#[derive(Clone, Copy, Default)]
pub struct Abilities {
    /// Whether the game can quit. Where it cannot, it is ended with no last frame.
    pub quit: bool,
    /// Whether folders can be shown. Where they cannot, an exported file is a download.
    pub show_folders: bool,
    /// Whether full screen is available. An iPhone lacks it, and most other browsers have it.
    pub fill_the_screen: bool,
    /// A page's text field takes the focus from the game's window.
    pub keep_focus_while_typing: bool,
    /// A page may fill the screen only in answer to a press.
    pub start_full_screen: bool,
}

#[derive(Clone)]
pub struct FileWanted {
    pub folder: FileName,
    /// Suggested for a file that is to be written. None asks for one to read.
    pub new_name: Option<String>,
}

#[derive(Clone)]
pub enum Chosen {
    File(FileName),
    Nothing,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "every browser has one"))]
    NoDialog,
}
