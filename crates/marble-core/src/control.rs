//! Watching and ending slow work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

/// Why work ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum GaveUp {
    #[error("the memory budget ran out")]
    OutOfMemory,
    #[error("it was cancelled")]
    Cancelled,
}

/// A handle on running work, for another thread to watch or cancel it. Clones share one state.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<ControlState>);

#[derive(Debug, Default)]
struct ControlState {
    is_cancelled: AtomicBool,
    progress: AtomicU64,
    percent: AtomicU8,
    watcher: Option<fn(&Control)>,
}

impl Control {
    /// A control that calls `watcher` whenever the work makes progress, for work that no other
    /// thread can poll.
    pub fn watched_by(watcher: fn(&Self)) -> Self {
        Self(Arc::new(ControlState { watcher: Some(watcher), ..ControlState::default() }))
    }

    /// Copies in the progress figures of work that runs under another control.
    pub fn mirror(&self, progress: u64, percent: u8) {
        self.0.progress.store(progress, Ordering::Relaxed);
        self.0.percent.store(percent, Ordering::Relaxed);
    }

    /// Asks the work to stop soon.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`Control::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Ordering::Relaxed)
    }

    /// About how many positions have been looked at so far.
    pub fn progress(&self) -> u64 {
        self.0.progress.load(Ordering::Relaxed)
    }

    /// Records that `done` of `all` parts are finished. Returns whether the work should continue.
    pub fn report(&self, done: usize, all: usize) -> bool {
        self.0.percent.store((100 * done / all.max(1)).clamp(1, 100) as u8, Ordering::Relaxed);
        self.0.watcher.inspect(|watcher| watcher(self));
        !self.is_cancelled()
    }

    /// What was last [reported](Control::report), or 0.
    pub fn percent(&self) -> u8 {
        self.0.percent.load(Ordering::Relaxed)
    }

    /// Counts `done` more positions, and fails if the work should stop.
    pub(crate) fn advance(&self, done: usize) -> Result<(), GaveUp> {
        if done > 0 {
            self.0.progress.fetch_add(done as u64, Ordering::Relaxed);
            self.0.watcher.inspect(|watcher| watcher(self));
        }
        if self.is_cancelled() { Err(GaveUp::Cancelled) } else { Ok(()) }
    }
}
