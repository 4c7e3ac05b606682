//! Hearing from the system that a file or a folder has changed.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use marble_store::{Disk, FileName};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::engine::idle::Awake;
use crate::platform::jobs::Jobs;

/// The debounce delay. A text editor saves in several steps, between which the file is empty or gone.
const QUIET: Duration = Duration::from_millis(80);

#[derive(Clone)]
pub struct Watcher(pub(super) Disk);

/// A watch for one change only, since the folder that it was set on may be gone afterwards.
pub struct Watch {
    _system: Option<RecommendedWatcher>,
    last_stirred: Arc<Mutex<Option<Instant>>>,
}

impl Watcher {
    /// Starts watching `file`. A large folder takes time, so this is called off the frame.
    pub fn watch(&self, file: &FileName, jobs: Jobs) -> Watch {
        let paths = ways_to(&self.0.path(file));
        let last_stirred: Arc<Mutex<Option<Instant>>> = Arc::default();
        let (own, stirred) = (paths.clone(), Arc::clone(&last_stirred));
        let hear = move |event: notify::Result<Event>| {
            let is_own =
                |path: &PathBuf| own.iter().any(|it| it.starts_with(path) || path.starts_with(it));
            if event.is_ok_and(|it| {
                it.need_rescan() || !it.kind.is_access() && it.paths.iter().any(is_own)
            }) {
                _ = stirred.lock().map(|mut stirred| *stirred = Some(Instant::now()));
                jobs.wake();
            }
        };
        let mut system = notify::recommended_watcher(hear).ok();
        for path in &paths {
            let Some(system) = &mut system else { break };
            // A watch on a file itself is lost when a new one is renamed over it.
            _ = nearest_folder(path)
                .map(|folder| system.watch(folder, RecursiveMode::NonRecursive));
            _ = path.is_dir().then(|| system.watch(path, RecursiveMode::Recursive));
        }
        Watch { _system: system, last_stirred }
    }
}

fn nearest_folder(path: &Path) -> Option<&Path> {
    path.ancestors().skip(1).find(|it| it.is_dir())
}

/// The path as events will spell it and, if it is a link, where that leads.
fn ways_to(path: &Path) -> Vec<PathBuf> {
    let spelt = nearest_folder(path)
        .and_then(|folder| Some(folder.canonicalize().ok()?.join(path.strip_prefix(folder).ok()?)));
    let mut ways = Vec::from_iter(spelt.into_iter().chain(path.canonicalize()));
    ways.dedup();
    ways
}

impl Watch {
    /// Whether something has changed, and is at rest again.
    pub fn has_news(&self, awake: &mut Awake) -> bool {
        let Some(stirred) = self.last_stirred.lock().ok().and_then(|it| *it) else { return false };
        QUIET.checked_sub(stirred.elapsed()).map(|wait| awake.wake_in(wait)).is_none()
    }
}
