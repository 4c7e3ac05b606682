//! The system's dialogs for choosing a file.

use std::sync::OnceLock;

use marble_store::{Disk, FileName};

use crate::platform::host::{Chosen, FileWanted};

/// A dialog that knows the game's window, so that it stays in front of it.
static DIALOG: OnceLock<rfd::FileDialog> = OnceLock::new();

pub(super) fn set_parent_of_dialogs(window: &winit::window::Window) {
    _ = DIALOG.set(rfd::FileDialog::new().set_parent(window));
}

pub(super) fn system_dialog(wanted: &FileWanted, disk: &Disk) -> Chosen {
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

/// Whether a file dialog is available. rfd gives the same result when the player cancels as when
/// neither the portal nor zenity is there.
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
