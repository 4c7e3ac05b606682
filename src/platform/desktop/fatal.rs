//! Ending with a plain message where the game cannot begin, or cannot go on.

use std::backtrace::Backtrace;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use marble_store::{DataFolder, FileName, Mode};

use crate::locale::{Words, clipped, say};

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
        _ => { std::io::IsTerminal::is_terminal(&std::io::stderr()) }
    }
});

/// Bevy reports a missing display or adapter only by panicking. What it was doing tells the cause.
pub(super) enum LaunchStep {
    Display = 1,
    Graphics,
    Fonts,
    FirstFrame,
    Playing,
}

static STEP: AtomicU8 = AtomicU8::new(0);
/// The latest faults, each as its message and its details. One fault often causes the next.
static FAULTS: Mutex<Vec<(String, String)>> = Mutex::new(Vec::new());

/// Stands among Bevy's plugins, where a [`LaunchStep`] begins.
pub(super) struct Begins<const NUMBER: u8>;

impl<const NUMBER: u8> Plugin for Begins<NUMBER> {
    fn build(&self, _: &mut App) {
        STEP.store(NUMBER, Relaxed);
    }
}

pub(super) fn plugin(app: &mut App) {
    // The renderer is two frames behind.
    app.add_systems(Last, |frames: Res<FrameCount>| {
        if frames.0 == 3 {
            STEP.store(LaunchStep::Playing as u8, Relaxed)
        }
    });
}

pub fn note(message: String, details: String) {
    if let Ok(mut faults) = FAULTS.lock() {
        let stale = faults.len().saturating_sub(7);
        faults.drain(..stale);
        faults.push((message, details));
    }
}

/// Runs the game. However that ends, its resources are dropped first, which saves all that is unsaved.
pub fn guard(data: DataFolder, play: impl FnOnce() -> AppExit) -> ExitCode {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        note(
            panic.payload_as_str().unwrap_or_default().to_owned(),
            format!("{panic}\n{}", Backtrace::force_capture()),
        );
        if STEP.load(Relaxed) == LaunchStep::Playing as u8 {
            usual(panic);
        }
    }));
    if catch_unwind(AssertUnwindSafe(play)).is_ok_and(|exit| exit.is_success()) {
        return ExitCode::SUCCESS;
    }
    let faults = FAULTS.lock().map(|it| it.clone()).unwrap_or_default();
    let cause = |fault: Option<&(String, String)>| clipped(fault.map_or("", |it| &it.0), 300);
    if STEP.load(Relaxed) != LaunchStep::Playing as u8 {
        refuse(&why_it_cannot_start(
            STEP.load(Relaxed),
            std::env::consts::OS,
            &cause(faults.first()),
        ));
    }
    let (log, details) =
        (FileName::new("crash.log"), Vec::from_iter(faults.iter().map(|it| &*it.1)).join("\n\n"));
    let (version, system, processor) =
        (env!("CARGO_PKG_VERSION"), std::env::consts::OS, std::env::consts::ARCH);
    let text = format!(
        "Marble Escape {version} on {system} {processor}, {}\n\n{details}\n",
        jiff::Timestamp::now()
    );
    let written = data.write(&log, Mode::Replace, text.as_bytes()).ok();
    let about_the_log = written.map(|()| say!("crashed-log", path = data.show(&log)));
    let words = Words::in_lines(
        [say!("crashed", cause = cause(faults.last()))].into_iter().chain(about_the_log).collect(),
    );
    tell(&words, &words);
    ExitCode::FAILURE
}

fn why_it_cannot_start(step: u8, system: &str, cause: &str) -> Words {
    let advice = match step {
        _ if step == LaunchStep::Display as u8 => say!("launch-no-display"),
        _ if step == LaunchStep::Graphics as u8 => say!("launch-no-adapter", system = system),
        _ if step == LaunchStep::Fonts as u8 => say!("launch-no-fonts"),
        _ => say!("launch-no-window", system = system),
    };
    Words::in_lines(vec![advice, say!("launch-cause", cause = cause)])
}

pub fn refuse(cause: &Words) -> ! {
    tell(cause, &say!("launch-failed", cause = cause.clone()));
    std::process::exit(2)
}

/// Reports a fatal error on standard error, and in a message box if the game was started from an
/// icon. It avoids `eprintln!`, which panics where standard error is closed.
fn tell(cause: &Words, in_a_box: &Words) {
    _ = writeln!(std::io::stderr(), "{}", say!("launch-error", cause = cause.clone()));
    if is_started_from_an_icon() {
        show_box(&say!("game-name"), in_a_box);
    }
}

/// On Linux a script has no terminal either, and must not be blocked by a message box. A script
/// sends standard error to a pipe or a file. A desktop sends it to its journal's socket or discards
/// it, or else identifies itself in the environment.
#[cfg(target_os = "linux")]
fn is_started_from_an_icon() -> bool {
    use std::os::unix::fs::FileTypeExt;
    let is_launched =
        ["GIO_LAUNCHED_DESKTOP_FILE_PID", "DESKTOP_STARTUP_ID", "XDG_ACTIVATION_TOKEN"]
            .iter()
            .any(|name| std::env::var_os(name).is_some());
    let errors = std::fs::metadata("/proc/self/fd/2").map(|it| it.file_type());
    !*HAS_TERMINAL
        && errors
            .is_ok_and(|it| it.is_socket() || it.is_char_device() || it.is_file() && is_launched)
        && std::env::var_os("XDG_CURRENT_DESKTOP").is_some()
}

#[cfg(not(target_os = "linux"))]
fn is_started_from_an_icon() -> bool {
    !*HAS_TERMINAL
}

/// Shows a message box. It tries several programs, since no single one is on every Linux desktop.
#[cfg(target_os = "linux")]
fn show_box(title: &str, text: &str) {
    let programs: [(&str, &[&str]); 3] = [
        ("zenity", &["--error", "--no-markup", "--title", title, "--text", text]),
        ("kdialog", &["--title", title, "--error", text]),
        ("xmessage", &["-center", "-title", title, text]),
    ];
    programs.iter().find(|(name, arguments)| {
        std::process::Command::new(name).args(*arguments).output().is_ok()
    });
}

#[cfg(not(target_os = "linux"))]
fn show_box(title: &str, text: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(title)
        .set_description(text)
        .show();
}

#[cfg(test)]
mod tests {
    use super::{LaunchStep, why_it_cannot_start};

    #[test]
    fn advice_suits_the_step_and_the_system_and_any_cause_is_quoted() {
        let advice = |step: LaunchStep, system| why_it_cannot_start(step as u8, system, "it broke");
        assert!(advice(LaunchStep::Graphics, "linux").contains("Vulkan driver"));
        assert!(advice(LaunchStep::Graphics, "windows").contains("Direct3D 12"));
        assert!(advice(LaunchStep::FirstFrame, "macos").contains("Metal"));
        assert!(advice(LaunchStep::Display, "linux").contains("no display"));
        assert!(advice(LaunchStep::Fonts, "linux").contains("it broke"));
    }
}
