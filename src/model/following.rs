//! Follows the file of the level that is being played or edited.
//!
//! The path is polled, since a watch on the file itself would be lost when a text editor saves by
//! renaming a new file over it.

use std::time::Duration;

use bevy::prelude::*;
use marble_core::{Diagnostic, Document};
use marble_store::{DataFolder, FileName};

use super::saving::Data;
use crate::engine::jobs::{Job, Jobs};
use crate::engine::phase::Phase;
use crate::locale::say;
use crate::ui::dialogs::Dialogs;

const LOOK_EVERY: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FollowedFile>()
        .add_systems(Update, follow.after(Phase::Session).before(Phase::Stage));
}

/// The followed file has been read for the first time, or holds something new.
#[derive(Event)]
pub struct FileChanged {
    pub file: FileName,
    pub document: Document,
}

type Reading = (Vec<u8>, Result<Document, Diagnostic>);

#[derive(Resource, Default)]
pub struct FollowedFile {
    wanted: Option<FileName>,
    watch: Option<(FileName, Job<Option<Reading>>)>,
    error: Option<Diagnostic>,
}

impl FollowedFile {
    /// A screen says this in every frame, so that no file is followed once its screen has gone.
    pub fn follow(&mut self, file: Option<&FileName>) {
        self.wanted = file.cloned();
    }

    /// What is wrong with the file now, while its last good board is shown.
    pub fn error(&self) -> Option<&Diagnostic> {
        self.error.as_ref()
    }

    /// The one level of a changed file. If it now has more, that is its error.
    pub fn only_level<'a>(&mut self, changed: &'a FileChanged) -> Option<&'a marble_core::Level> {
        match changed.document.levels() {
            [level] => return Some(level),
            _ => self.error = Some(Diagnostic::new(say!("cause-several-levels"))),
        }
        None
    }
}

/// A file's bytes. For a folder, a listing that changes whenever one of its levels does.
fn fingerprint(file: &FileName, data: &DataFolder) -> Option<Vec<u8>> {
    if !data.facts(file)?.is_folder {
        return data.read_bytes(file);
    }
    let describe = |file: FileName| format!("{file} {:?}", data.facts(&file));
    Some(
        data.level_files(file).into_iter().flatten().map(describe).collect::<String>().into_bytes(),
    )
}

/// Ends with what is in `file` as soon as its fingerprint differs from `known`.
fn watch(
    file: &FileName,
    known: Option<Vec<u8>>,
    data: &DataFolder,
    jobs: &Jobs,
) -> (FileName, Job<Option<Reading>>) {
    let (own, data) = (file.clone(), data.clone());
    let job = jobs.start_waiting(move |control| {
        while !control.is_cancelled() {
            if let Some(bytes) =
                fingerprint(&own, &data).filter(|bytes| Some(bytes) != known.as_ref())
            {
                let document = match data.facts(&own).is_some_and(|it| it.is_folder) {
                    true => data.read_document(&own).map(|(document, _)| document),
                    false => Document::parse(&bytes),
                };
                return Some((bytes, document));
            }
            std::thread::sleep(LOOK_EVERY);
        }
        None
    });
    (file.clone(), job)
}

pub fn follow(
    mut followed: ResMut<FollowedFile>,
    (data, jobs, dialogs): (Res<Data>, Res<Jobs>, Res<Dialogs>),
    mut commands: Commands,
) {
    let FollowedFile { wanted, watch: current, error } = &mut *followed;
    let wanted = wanted.take();
    if wanted.as_ref() != current.as_ref().map(|(file, _)| file) {
        (*current, *error) = (wanted.as_ref().map(|file| watch(file, None, &data, &jobs)), None);
    }
    // A dialog asks about what lies under it, so that must not change before it is answered.
    let reading = current.as_ref().filter(|_| !dialogs.is_open()).and_then(|(_, job)| job.take());
    let (Some(file), Some(Ok(Some((bytes, document))))) = (wanted, reading) else { return };
    *current = Some(watch(&file, Some(bytes), &data, &jobs));
    *error = document.map(|document| commands.trigger(FileChanged { file, document })).err();
}
