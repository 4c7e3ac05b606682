//! The store on a real disk.

mod browser;
mod drafts;
mod endless;
mod files;
mod keeper;
mod progress;
mod released;
mod settings;
mod transfer;
mod versions;

use std::path::Path;

use marble_store::{Change, DataFolder, Disk, Progress, ProgressKeeper, StoreError};

fn data_at(folder: impl AsRef<Path>) -> DataFolder {
    DataFolder::new(Disk::at(folder.as_ref()))
}

/// As a game does that opens, plays and quits.
fn store(data: &DataFolder, changes: &[Change]) -> Result<Progress, StoreError> {
    let mut keeper = ProgressKeeper::open(data.clone()).0;
    keeper.save(changes)?;
    keeper.gather()?;
    Ok(keeper.progress().clone())
}
