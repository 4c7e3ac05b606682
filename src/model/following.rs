//! Follows the file of the level that is being played or edited.
//!
//! The path is polled, since a watch on the file itself would be lost when a text editor saves by
//! renaming a new file over it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use marble_core::{Diagnostic, Document};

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
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub document: Document,
}

type Reading = (Vec<u8>, Result<Document, Diagnostic>);

#[derive(Resource, Default)]
pub struct FollowedFile {
    wanted: Option<PathBuf>,
    watch: Option<(PathBuf, Job<Option<Reading>>)>,
    error: Option<Diagnostic>,
}

impl FollowedFile {
    /// A screen says this in every frame, so that no file is followed once its screen has gone.
    pub fn follow(&mut self, path: Option<&Path>) {
        self.wanted = path.map(Path::to_owned);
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
fn fingerprint(path: &Path) -> Option<Vec<u8>> {
    if !path.is_dir() {
        return marble_store::read_bytes(path);
    }
    let describe = |file: PathBuf| {
        format!("{file:?} {:?}", file.metadata().map(|it| (it.len(), it.modified())))
    };
    let files = marble_store::level_files(path).into_iter().flatten();
    Some(files.map(describe).collect::<String>().into_bytes())
}

/// Ends with what is at `path` as soon as its fingerprint differs from `known`.
fn watch(path: &Path, known: Option<Vec<u8>>, jobs: &Jobs) -> (PathBuf, Job<Option<Reading>>) {
    let own_path = path.to_owned();
    let job = jobs.start_waiting(move |control| {
        while !control.is_cancelled() {
            if let Some(bytes) =
                fingerprint(&own_path).filter(|bytes| Some(bytes) != known.as_ref())
            {
                let document = match own_path.is_dir() {
                    true => marble_store::read_document(&own_path).map(|(document, _)| document),
                    false => Document::parse(&bytes),
                };
                return Some((bytes, document));
            }
            std::thread::sleep(LOOK_EVERY);
        }
        None
    });
    (path.to_owned(), job)
}

pub fn follow(
    mut followed: ResMut<FollowedFile>,
    (jobs, dialogs): (Res<Jobs>, Res<Dialogs>),
    mut commands: Commands,
) {
    let FollowedFile { wanted, watch: current, error } = &mut *followed;
    let wanted = wanted.take();
    if wanted.as_ref() != current.as_ref().map(|(path, _)| path) {
        (*current, *error) = (wanted.as_ref().map(|path| watch(path, None, &jobs)), None);
    }
    // A dialog asks about what lies under it, so that must not change before it is answered.
    let reading = current.as_ref().filter(|_| !dialogs.is_open()).and_then(|(_, job)| job.take());
    let (Some(path), Some(Ok(Some((bytes, document))))) = (wanted, reading) else { return };
    *current = Some(watch(&path, Some(bytes.clone()), &jobs));
    *error = document.map(|document| commands.trigger(FileChanged { path, bytes, document })).err();
}
