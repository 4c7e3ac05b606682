//! Ending with a plain message where the game cannot begin.

use std::io::Write;
use std::sync::LazyLock;

use crate::locale::{Words, say};

/// Whether anyone reads standard error. On Windows, asking also joins the terminal that started
/// the game: a program that opens no console of its own is given none.
pub static HAS_TERMINAL: LazyLock<bool> = LazyLock::new(|| {
    cfg_select! {
        windows => {
            use std::os::windows::io::AsRawHandle;
            use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
            #[expect(unsafe_code, reason = "the call takes a number and touches no memory of ours")]
            let is_attached = unsafe { AttachConsole(ATTACH_PARENT_PROCESS) } != 0;
            is_attached || !std::io::stderr().as_raw_handle().is_null()
        }
        // Finder and the Dock start programs through launchd, which is process 1.
        target_os = "macos" => { std::os::unix::process::parent_id() != 1 }
        _ => { true }
    }
});

/// Bevy reports a missing display or adapter only by panicking. Asking first would mean opening
/// each twice, and an event loop can be made only once, so the panic is put into plain words.
pub fn explain_startup_failures() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let place = panic.location().map_or("", |location| location.file());
        match explanation(message, place, std::env::consts::OS) {
            Some(cause) => refuse(&cause),
            None => usual(panic),
        }
    }));
}

fn explanation(message: &str, place: &str, system: &str) -> Option<Words> {
    let says = |words: &str| message.contains(words);
    if says("Failed to build event loop") {
        Some(say!("launch-no-display"))
    } else if says("Unable to find a GPU") || says("Failed to create wgpu surface") {
        Some(say!("launch-no-adapter", system = system))
    } else if says("RequestDeviceError") {
        Some(say!("launch-no-device", system = system))
    } else if says("NoMatch") && place.contains("fontique") {
        Some(say!("launch-no-fonts"))
    } else {
        place.contains("xkbcommon").then(|| say!("launch-no-keyboard"))
    }
}

/// `eprintln!` would panic where standard error is closed.
pub fn refuse(cause: &Words) -> ! {
    _ = writeln!(std::io::stderr(), "{}", say!("launch-error", cause = cause.clone()));
    #[cfg(any(windows, target_os = "macos"))]
    if !*HAS_TERMINAL {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title(say!("game-name"))
            .set_description(say!("launch-failed", cause = cause.clone()))
            .show();
    }
    std::process::exit(2)
}

#[cfg(test)]
mod tests {
    use super::explanation;

    #[test]
    fn advice_on_graphics_suits_the_system_and_other_panics_are_left_alone() {
        let no_device =
            "called `Result::unwrap()` on an `Err` value: RequestDeviceError { inner: Core(Lost) }";
        for message in ["Unable to find a GPU!", no_device] {
            let advice = |system| explanation(message, "", system).unwrap();
            assert!(advice("linux").contains("Vulkan driver"));
            assert!(
                advice("windows").contains("Direct3D 12") && !advice("windows").contains("mesa")
            );
            assert!(advice("macos").contains("Metal"));
        }
        assert_eq!(explanation("index out of bounds", "src/main.rs", "linux"), None);
    }
}
