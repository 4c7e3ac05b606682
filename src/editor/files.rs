//! Saving the level, and taking over changes made to its file.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use marble_core::Level;
use marble_store::WriteError;

use super::{Editor, Sketch};
use crate::notices::Notices;
use crate::question::{self, Choice};
use crate::saving::Data;
use crate::theme::{Icon, clipped};

/// The file that saving writes to.
#[derive(Clone)]
pub struct OpenedFile {
    pub(super) path: PathBuf,
    /// What it held when it was last read or written. None if it was not there.
    pub(super) bytes: Option<Vec<u8>>,
}

impl OpenedFile {
    pub fn not_yet_there(path: &Path) -> Self {
        Self { path: path.to_owned(), bytes: None }
    }

    /// None unless the file is a RON level: board text or a replay is not to be replaced by one.
    pub fn holding(path: &Path, level: &Level) -> Option<Self> {
        let bytes =
            marble_store::read_bytes(path).filter(|bytes| level.to_ron_over(bytes).is_some())?;
        Some(Self { path: path.to_owned(), bytes: Some(bytes) })
    }
}

impl Editor {
    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }
}

pub(super) fn save(world: &mut World) {
    let editor = world.resource::<Editor>();
    let level = match editor.sketch.level() {
        Ok(level) => level,
        Err(fault) => {
            return world
                .resource_mut::<Notices>()
                .warn(format!("Not saved, but kept as a draft: {fault}."));
        }
    };
    let Some(file) = editor.file.clone() else { return save_as_new(world, &level) };
    if file.path.exists() && marble_store::read_bytes(&file.path) != file.bytes {
        let (copied, text) = (
            level.clone(),
            format!(
                "{} was changed outside the editor.",
                clipped(&file.path.to_string_lossy(), 120)
            ),
        );
        let choices = [
            Choice::new(Icon::FilePlus, "Save mine as a new level", move |world| {
                save_as_new(world, &copied)
            }),
            Choice::new(Icon::FileX, "Replace those changes", move |world| {
                save_over(world, &level, &file)
            })
            .not_by_default(),
        ];
        return question::ask(world, "The file has changed", &text, choices);
    }
    save_over(world, &level, &file);
}

fn save_over(world: &mut World, level: &Level, file: &OpenedFile) {
    let text = file
        .bytes
        .as_ref()
        .and_then(|bytes| level.to_ron_over(bytes))
        .unwrap_or_else(|| level.to_ron());
    let written =
        marble_store::replace_file(&file.path, text.as_bytes()).map(|()| file.path.clone());
    note_saved(world, written, text);
}

fn save_as_new(world: &mut World, level: &Level) {
    let text = level.to_ron();
    let written = world.resource::<Data>().add_own(&world.resource::<Editor>().title(), &text);
    note_saved(world, written, text);
}

fn note_saved(world: &mut World, written: Result<PathBuf, WriteError>, text: String) {
    match written {
        Ok(path) => {
            world.resource_mut::<Notices>().tell(format!("Saved {}", path.display()));
            let mut editor = world.resource_mut::<Editor>();
            (editor.untouched, editor.file) =
                (editor.sketch.clone(), Some(OpenedFile { path, bytes: Some(text.into_bytes()) }));
        }
        Err(error) => world.resource_mut::<Notices>().warn(error),
    }
}

/// Takes over what another program wrote, as a step that can be undone.
pub fn file_changed(world: &mut World, level: Level, bytes: Vec<u8>) {
    let mut editor = world.resource_mut::<Editor>();
    let Some(file) = editor.file.as_mut().filter(|file| file.bytes.as_ref() != Some(&bytes)) else {
        return;
    };
    // A reading from just before our own save is not news.
    if marble_store::read_bytes(&file.path).as_ref() != Some(&bytes)
        || level.to_ron_over(&bytes).is_none()
    {
        return;
    }
    file.bytes = Some(bytes);
    let (had_changes, from_file) = (editor.is_unsaved(), Sketch::of(&level));
    if std::mem::replace(&mut editor.untouched, from_file.clone()) != from_file {
        editor.edit(|sketch| *sketch = from_file);
        let way_back = if had_changes { " Undo brings back your changes." } else { "" };
        world
            .resource_mut::<Notices>()
            .tell(format!("The level was reloaded from its file.{way_back}"));
    }
}
