//! The page shows a plain message where the game cannot go on.

use std::process::ExitCode;

use bevy::prelude::*;
use marble_store::DataFolder;

use super::page;
use crate::locale::Words;

pub(super) fn show_panics() {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
}

pub fn note(message: String, details: String) {
    page::fail(&format!("{message}\n{details}"));
}

/// It returns at once, and the game runs on in the browser's frames.
pub fn guard(_: DataFolder, play: impl FnOnce() -> AppExit) -> ExitCode {
    play();
    ExitCode::SUCCESS
}

pub fn refuse(cause: &Words) -> ! {
    panic!("{}", &**cause)
}
