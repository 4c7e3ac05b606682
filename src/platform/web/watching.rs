//! Only another tab can change a file, and it is read again when the player comes back from there.

use marble_store::FileName;

use crate::engine::idle::Awake;
use crate::platform::jobs::Jobs;

#[derive(Clone)]
pub struct Watcher;

pub struct Watch;

impl Watcher {
    pub fn watch(&self, _: &FileName, _: Jobs) -> Watch {
        Watch
    }
}

impl Watch {
    pub fn has_news(&self, _: &mut Awake) -> bool {
        false
    }
}
