//! Ending with a plain message where the game cannot begin.

use std::io::Write;

use crate::locale::{Words, say};

/// Bevy reports a missing display or adapter only by panicking. Asking first would mean opening
/// each twice, and an event loop can be made only once, so the panic is put into plain words.
pub fn explain_startup_failures() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let place = panic.location().map_or("", |location| location.file());
        let explanation = if message.contains("Failed to build event loop") {
            say!("launch-no-display")
        } else if message.contains("Unable to find a GPU")
            || message.contains("Failed to create wgpu surface")
        {
            say!("launch-no-adapter")
        } else if place.contains("xkbcommon") {
            say!("launch-no-keyboard")
        } else {
            return usual(panic);
        };
        refuse(&explanation);
    }));
}

/// `eprintln!` would panic where standard error is closed.
pub fn refuse(cause: &Words) -> ! {
    _ = writeln!(std::io::stderr(), "{}", say!("launch-error", cause = cause.clone()));
    std::process::exit(2)
}
