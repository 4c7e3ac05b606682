//! Saving the level, and taking over changes made to its file.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use marble_core::Level;
use marble_store::WriteError;

use super::{Editor, Sketch};
use crate::engine::phase::Phase;
use crate::locale::{Explain, clipped, say};
use crate::model::following::{FileChanged, FollowedFile};
use crate::model::navigation::{Screen, on};
use crate::model::saving::Data;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

pub(super) fn plugin(app: &mut App) {
    let follow = |editor: Res<Editor>, mut file: ResMut<FollowedFile>| file.follow(editor.path());
    app.add_systems(Update, follow.in_set(Phase::Session).run_if(on(Screen::Editor)))
        .add_observer(reload.run_if(on(Screen::Editor)));
}

/// The file that saving writes to.
#[derive(Clone)]
pub(super) struct OpenedFile {
    pub path: PathBuf,
    /// What it held when it was last read or written. None if it was not there.
    pub bytes: Option<Vec<u8>>,
}

impl OpenedFile {
    /// None unless the file is a RON level: board text or a replay is not to be replaced by one.
    pub fn holding(path: &Path, level: &Level) -> Option<Self> {
        let bytes =
            marble_store::read_bytes(path).filter(|bytes| level.to_ron_over(bytes).is_some())?;
        Some(Self { path: path.to_owned(), bytes: Some(bytes) })
    }
}

impl Editor {
    pub(super) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    fn save_over(&mut self, level: &Level, file: &OpenedFile, notices: &mut Notices) {
        let over = file.bytes.as_ref().and_then(|bytes| level.to_ron_over(bytes));
        let text = over.unwrap_or_else(|| level.to_ron());
        let written = marble_store::replace_file(&file.path, text.as_bytes());
        self.note_saved(level, written.map(|()| (file.path.clone(), text)), notices);
    }

    fn save_as_new(&mut self, level: &Level, data: &Data, notices: &mut Notices) {
        let (text, title) = (level.to_ron(), self.title());
        // A file's name does not depend on the player's language.
        let is_named = !level.name().is_empty() || self.file.is_some();
        let written = data.add_own(if is_named { &title } else { "untitled" }, &text);
        self.note_saved(level, written.map(|path| (path, text)), notices);
    }

    /// Only what was written counts as saved, whatever the sketch is by now.
    fn note_saved(
        &mut self,
        level: &Level,
        written: Result<(PathBuf, String), WriteError>,
        notices: &mut Notices,
    ) {
        match written {
            Ok((path, text)) => {
                notices.tell(say!("saved-file", path = path.to_string_lossy()));
                self.untouched = Sketch::of(level);
                self.file = Some(OpenedFile { path, bytes: Some(text.into_bytes()) });
            }
            Err(error) => notices.warn(error.explain()),
        }
    }
}

pub(super) fn save(
    (mut editor, mut notices): (ResMut<Editor>, ResMut<Notices>),
    data: Res<Data>,
    mut commands: Commands,
) {
    let level = match editor.sketch.level() {
        Ok(level) => level,
        Err(cause) => return notices.warn(say!("not-saved", cause = cause)),
    };
    let Some(file) = editor.file.clone() else {
        return editor.save_as_new(&level, &data, &mut notices);
    };
    if !file.path.exists() || marble_store::read_bytes(&file.path) == file.bytes {
        return editor.save_over(&level, &file, &mut notices);
    }
    let about = say!("file-changed-about", path = clipped(&file.path.to_string_lossy(), 120));
    let copied = level.clone();
    let as_new =
        move |mut editor: ResMut<Editor>, data: Res<Data>, mut notices: ResMut<Notices>| {
            editor.save_as_new(&copied, &data, &mut notices)
        };
    let replace = move |mut editor: ResMut<Editor>, mut notices: ResMut<Notices>| {
        editor.save_over(&level, &file, &mut notices)
    };
    let choices = [
        Choice::new(Icon::FilePlus, say!("file-changed-save-new"), as_new),
        Choice::new(Icon::FileX, say!("file-changed-replace"), replace).not_by_default(),
    ];
    question::ask(&mut commands, say!("file-changed"), about, choices);
}

/// Takes over what another program wrote, as a step that can be undone.
fn reload(
    changed: On<FileChanged>,
    (mut editor, mut followed): (ResMut<Editor>, ResMut<FollowedFile>),
    mut notices: ResMut<Notices>,
) {
    let (Some(level), bytes) = (followed.only_level(&changed), &changed.bytes) else { return };
    let Some(file) = editor.file.as_mut().filter(|file| file.bytes.as_ref() != Some(bytes)) else {
        return;
    };
    // A reading from just before our own save is not news.
    if marble_store::read_bytes(&file.path).as_ref() != Some(bytes)
        || level.to_ron_over(bytes).is_none()
    {
        return;
    }
    file.bytes = Some(bytes.clone());
    let (had_changes, from_file) = (editor.is_unsaved(), Sketch::of(level));
    if std::mem::replace(&mut editor.untouched, from_file.clone()) != from_file {
        editor.edit(|sketch| *sketch = from_file);
        notices.tell(if had_changes { say!("reloaded-over-changes") } else { say!("reloaded") });
    }
}
