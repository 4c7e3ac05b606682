//! The desktop's clipboard, file dialogs and paths.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use bevy::clipboard::ClipboardError;
use marble_store::{Disk, FileName};

use super::watching::Watcher;
use crate::platform::host::{Chosen, FileWanted, Host};

impl Host {
    pub fn new(disk: Disk) -> Self {
        let folders = disk.clone();
        Self {
            keyboard_layout: Box::new(super::keyboard::layout),
            watcher: Watcher(disk.clone()),
            site: option_env!("MARBLE_ESCAPE_SITE").filter(|it| !it.is_empty()).map(String::from),
            copy: Box::new(|clipboard, text| clipboard.set_text(text)),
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

/// A dialog that knows the game's window, so that it stays in front of it.
static DIALOG: OnceLock<rfd::FileDialog> = OnceLock::new();

pub(super) fn set_parent_of_dialogs(window: &winit::window::Window) {
    _ = DIALOG.set(rfd::FileDialog::new().set_parent(window));
}

fn system_dialog(wanted: &FileWanted, disk: &Disk) -> Chosen {
    if !has_dialog() {
        return Chosen::NoDialog;
    }
    let folder = disk.path(&wanted.folder);
    _ = std::fs::create_dir_all(&folder);
    let dialog = DIALOG.get().cloned().unwrap_or_default().set_directory(folder);
    let chosen = match &wanted.new_name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    };
    chosen.map_or(Chosen::Nothing, |path| Chosen::File(FileName::from(&*path)))
}

/// rfd answers alike when the player cancels and when neither the portal nor zenity is there.
#[cfg(target_os = "linux")]
fn has_dialog() -> bool {
    let ask_the_portal = async {
        let bus = zbus::Connection::session().await?;
        let (service, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let chooser =
            zbus::Proxy::new(&bus, service, path, "org.freedesktop.portal.FileChooser").await?;
        chooser.get_property::<u32>("version").await
    };
    bevy::tasks::block_on(ask_the_portal).is_ok()
        || std::process::Command::new("zenity").arg("--version").output().is_ok()
}

#[cfg(not(target_os = "linux"))]
fn has_dialog() -> bool {
    true
}

/// The file that `text` names, as a path or a `file://` address, where it is not a board or a code.
pub fn file_named_in(text: &str) -> Option<FileName> {
    // File managers put a word such as "copy" on a line before the address.
    let address = text.lines().take(3).map(str::trim).find(|line| line.starts_with("file:/"));
    if let Some(address) = address {
        return Some(FileName::from(&*url::Url::parse(address).ok()?.to_file_path().ok()?));
    }
    let path = typed_path(text);
    let file = FileName::from(&*path);
    let is_comment = text.trim_start().starts_with("//") || text.trim_start().starts_with("/*");
    let is_meant = path.is_absolute() && !is_comment || file.is_level_file() && path.exists();
    (is_meant && text.trim().lines().count() == 1).then_some(file)
}

/// A bare name is one in `folder`.
pub fn typed_file(text: &str, folder: &FileName) -> FileName {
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
