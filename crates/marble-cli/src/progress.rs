//! Progress bars on standard error.

use std::io::{self, IsTerminal};
use std::sync::mpsc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Runs `work`, showing on a terminal what `describe` says for as long as it takes. Quick work shows nothing.
pub fn while_showing<T>(describe: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
            let bar = ProgressBar::new_spinner()
                .with_style(style.unwrap_or(ProgressStyle::default_spinner()));
            while finished.recv_timeout(Duration::from_millis(200))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                bar.set_message(describe());
                bar.tick();
            }
            bar.finish_and_clear();
        });
        let result = work();
        drop(working);
        result
    })
}

/// Like `while_showing`, but prints an occasional line if there is no terminal, as in an editor's console.
pub fn while_telling<T>(describe: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    if io::stderr().is_terminal() {
        return while_showing(describe, work);
    }
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while finished.recv_timeout(Duration::from_secs(10))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                crate::exit::tell(describe());
            }
        });
        let _until_it_ends = working;
        work()
    })
}

/// A progress bar as text, for work whose length is known.
pub fn bar(done: usize, all: usize) -> String {
    const WIDTH: usize = 30;
    format!("[{:<WIDTH$}]", "=".repeat(WIDTH * done.min(all) / all.max(1)))
}
