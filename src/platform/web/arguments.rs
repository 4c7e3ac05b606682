//! A page has none. Its link comes as an [`Incoming`](crate::platform::state::Incoming).

use marble_store::DataFolder;

use crate::locale::{Language, Words};
use crate::platform::launch_request::LaunchRequest;

pub struct Arguments;

impl Arguments {
    pub fn of_this_run() -> Self {
        super::fatal::show_panics();
        Language::note_the_systems(sys_locale::get_locales());
        Self
    }

    pub fn read(self) -> Result<LaunchRequest, Words> {
        Ok(LaunchRequest {
            data: DataFolder::new(super::storage::Browser),
            host: super::host::of_the_page(),
            file: None,
            typed: String::new(),
            document: None,
            export: None,
            warnings: Vec::new(),
            edit: false,
            solution: false,
            moves: None,
            language: None,
        })
    }
}
