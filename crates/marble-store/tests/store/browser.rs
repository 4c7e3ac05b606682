//! A browser's storage, which has only so much room.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use marble_store::Keys;

#[derive(Clone, Default)]
pub struct Local {
    pub keys: Arc<Mutex<BTreeMap<String, String>>>,
    /// 0 is no bound.
    room: Arc<AtomicUsize>,
    pub milliseconds: Arc<AtomicU64>,
}

fn size_of_all(keys: &BTreeMap<String, String>) -> usize {
    keys.iter().map(|(key, text)| key.len() + text.chars().count()).sum()
}

impl Local {
    pub fn leave_no_room(&self) {
        self.room.store(size_of_all(&self.keys.lock().unwrap()), Relaxed);
    }
}

impl Keys for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.keys.lock().unwrap().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> io::Result<()> {
        let mut keys = self.keys.lock().unwrap();
        let mut after = keys.clone();
        after.insert(key.into(), text.into());
        if (1..size_of_all(&after)).contains(&self.room.load(Relaxed)) {
            return Err(ErrorKind::StorageFull.into());
        }
        *keys = after;
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.keys.lock().unwrap().remove(key);
    }

    fn beginning_with(&self, start: &str) -> Vec<String> {
        self.keys.lock().unwrap().keys().filter(|key| key.starts_with(start)).cloned().collect()
    }

    fn milliseconds(&self) -> u64 {
        self.milliseconds.fetch_add(1, Relaxed)
    }

    fn own_tab(&self) -> String {
        "tab".into()
    }

    fn is_open(&self, tab: &str) -> bool {
        tab == "tab"
    }
}
