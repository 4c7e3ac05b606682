//! All that a player has, as one zip file to carry to another computer.

mod export;
mod import;
mod unpack;

use serde::{Deserialize, Serialize};

use crate::versioned::{Version, Versioned};
pub use export::Transfer;
pub use import::Imported;
pub use unpack::Import;

/// The size limit for the zip file, and also for its unpacked contents.
const MAX_BYTES: usize = 256 << 20;
const MAX_FILES: usize = 200_000;
/// Marks a zip file as ours.
const MANIFEST: &str = "marble-escape.ron";

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    version: Version<1>,
}

impl Versioned for Manifest {
    const VERSION: u64 = 1;
}
