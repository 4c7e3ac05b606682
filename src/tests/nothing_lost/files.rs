//! What the copies share: a folder in memory, or the storage of a browser.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use marble_store::{Keyed, Keys, Memory, Storage};

#[derive(Clone, bevy::prelude::Deref)]
pub struct Files(Arc<dyn Storage>);

impl Default for Files {
    fn default() -> Self {
        Self::of_kind(false)
    }
}

impl Files {
    pub fn of_kind(is_a_browsers: bool) -> Self {
        Self(if is_a_browsers {
            Arc::new(Keyed(Local::default()))
        } else {
            Arc::new(Memory::default())
        })
    }
}

#[derive(Clone, Default)]
struct Local(Arc<(Mutex<BTreeMap<String, String>>, AtomicU64)>);

impl Keys for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.0.lock().unwrap().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> std::io::Result<()> {
        self.0.0.lock().unwrap().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.0.lock().unwrap().remove(key);
    }

    fn beginning_with(&self, start: &str) -> Vec<String> {
        self.0
            .0
            .lock()
            .unwrap()
            .keys()
            .rev()
            .filter(|key| key.starts_with(start))
            .cloned()
            .collect()
    }

    fn milliseconds(&self) -> u64 {
        self.0.1.fetch_add(1, Ordering::Relaxed) / 4
    }

    fn own_tab(&self) -> String {
        "tab".into()
    }

    fn is_open(&self, _: &str) -> bool {
        true
    }
}
