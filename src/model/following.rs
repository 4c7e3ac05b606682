//! Follows the file of the level that is being played or edited.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use marble_core::{Diagnostic, Document};
use marble_store::{DataFolder, FileName};

use super::saving::Data;
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::locale::say;
use crate::platform::host::Host;
use crate::platform::jobs::{self, Failed, Job, Jobs, updating};
use crate::platform::watching::Watch;
use crate::ui::dialogs::Dialogs;
use crate::ui::file_queue::{self, FileQueue};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FollowedFile>().add_systems(
        Update,
        follow.in_set(Phase::Replies).after(jobs::deliver).before(file_queue::advance),
    );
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
    current: Option<FileName>,
    /// The fingerprint that was last read.
    known: Option<Vec<u8>>,
    reading: Option<Job>,
    /// Read, and not yet passed on.
    news: Option<Reading>,
    watch: Option<Watch>,
    error: Option<Diagnostic>,
}

impl FollowedFile {
    /// Sets the file to follow. A screen calls this in every frame, so that following ends with the screen.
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

/// What is in `file`, if its fingerprint differs from `known`.
fn read(file: &FileName, known: Option<Vec<u8>>, data: &DataFolder) -> Option<Reading> {
    let bytes = fingerprint(file, data).filter(|bytes| Some(bytes) != known.as_ref())?;
    let document = match data.facts(file)?.is_folder {
        true => data.read_document(file).map(|(document, _)| document),
        false => Document::parse(&bytes),
    };
    Some((bytes, document))
}

fn follow(
    mut followed: ResMut<FollowedFile>,
    mut awake: ResMut<Awake>,
    data: Res<Data>,
    jobs: Res<Jobs>,
    host: Res<Host>,
    dialogs: Res<Dialogs>,
    files: Res<FileQueue>,
    mut focused: MessageReader<WindowFocused>,
    mut commands: Commands,
) {
    let wanted = followed.wanted.take();
    if wanted != followed.current {
        *followed = FollowedFile { current: wanted.clone(), ..default() };
    }
    // A network drive sends no change events, so the file is also checked when the window regains the focus.
    let is_back = focused.read().any(|window| window.focused);
    let Some(file) = wanted else { return };
    followed.watch.take_if(|watch| is_back || watch.has_news(&mut awake));
    if followed.watch.is_none() && followed.reading.is_none() {
        let (file, known, data) = (file.clone(), followed.known.clone(), data.0.clone());
        let (watcher, waker) = (host.watcher.clone(), jobs.clone());
        let work = move |_| (watcher.watch(&file, waker), read(&file, known, &data));
        let keep = updating(
            |followed: &mut FollowedFile, ended: Result<(Watch, Option<Reading>), Failed>| {
                if let Ok((watch, news)) = ended {
                    (followed.watch, followed.reading, followed.news) = (Some(watch), None, news);
                }
            },
        );
        followed.reading = Some(jobs.start(work, keep));
    }
    // A dialog asks about what lies under it, so that must not change before it is answered.
    if let Some((bytes, document)) =
        followed.news.take_if(|_| !dialogs.is_open() && !files.is_busy())
    {
        followed.known = Some(bytes);
        followed.error =
            document.map(|document| commands.trigger(FileChanged { file, document })).err();
    }
}
