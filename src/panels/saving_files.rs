//! Saving a level or a pack, and asking before anything else would be lost by it.

use std::path::PathBuf;

use bevy::prelude::*;
use marble_core::Document;

use super::choosing_files::choose_file;
use crate::engine::host::FileWanted;
use crate::locale::{Explain, Words, clipped, say};
use crate::model::files::{self, OpenedFile, is_read_only, name_of};
use crate::model::saving::Data;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

/// What is to be saved, and the file that it was opened from.
#[derive(Clone)]
pub struct Work {
    pub document: Document,
    pub file: Option<OpenedFile>,
}

/// Only what was written counts as saved, whatever is being edited by now.
#[derive(Event)]
pub struct FileSaved {
    pub document: Document,
    pub file: OpenedFile,
}

impl Work {
    fn text(&self) -> Result<String, Words> {
        files::text_of(&self.document, self.file.as_ref().and_then(|file| file.bytes.as_deref()))
    }

    /// A file's name does not depend on the player's language.
    fn name(&self) -> String {
        match (name_of(&self.document), &self.file) {
            ("", Some(file)) => marble_store::name_from_path(&file.path),
            ("", None) => "untitled".to_owned(),
            (name, _) => name.to_owned(),
        }
    }
}

pub fn save(commands: &mut Commands, work: Work) {
    let Some(OpenedFile { path, bytes }) = work.file.clone() else {
        return commands.run_system_cached_with(write, (work, None));
    };
    let has_changed = path.exists() && marble_store::read_bytes(&path) != bytes;
    write_or_ask(commands, work, path, has_changed.then_some(Obstacle::Changed));
}

pub fn save_as(In(work): In<Work>, data: Res<Data>, mut commands: Commands) {
    let folder = work
        .file
        .as_ref()
        .and_then(|file| Some(std::path::absolute(&file.path).ok()?.parent()?.to_owned()));
    let new_name = Some(marble_store::file_stem_for(&work.name()) + ".ron");
    let wanted = FileWanted { folder: folder.unwrap_or_else(|| data.levels()), new_name };
    choose_file(
        &mut commands,
        wanted,
        move |In((chosen, was_asked)): In<(PathBuf, bool)>, mut commands: Commands| {
            let path = if chosen.extension().is_some() {
                chosen.clone()
            } else {
                chosen.with_extension("ron")
            };
            let is_in_the_way = path.exists() && !(was_asked && path == chosen);
            write_or_ask(
                &mut commands,
                work.clone(),
                path,
                is_in_the_way.then_some(Obstacle::Taken),
            );
        },
    );
}

enum Obstacle {
    Changed,
    Taken,
    ReadOnly,
}

fn write_or_ask(commands: &mut Commands, work: Work, path: PathBuf, obstacle: Option<Obstacle>) {
    let shown = clipped(&path.to_string_lossy(), 120);
    let (title, about, replace) =
        match obstacle.or(is_read_only(&path).then_some(Obstacle::ReadOnly)) {
            None => return commands.run_system_cached_with(write, (work, Some(path))),
            Some(Obstacle::Changed) => (
                say!("file-changed"),
                say!("file-changed-about", path = shown),
                say!("file-changed-replace"),
            ),
            Some(Obstacle::Taken) => {
                (say!("file-taken"), say!("file-about", file = shown), say!("file-replace"))
            }
            Some(Obstacle::ReadOnly) => {
                (say!("file-read-only"), say!("file-about", file = shown), say!("file-replace"))
            }
        };
    let writes = |path: Option<PathBuf>| {
        let work = work.clone();
        move |mut commands: Commands| {
            commands.run_system_cached_with(write, (work.clone(), path.clone()))
        }
    };
    let choices = [
        Choice::new(Icon::FilePlus, say!("file-save-new"), writes(None)),
        Choice::new(Icon::FileX, replace, writes(Some(path))).not_by_default(),
    ];
    question::ask(commands, title, about, choices);
}

/// With no path, as a new file among the player's levels.
fn write(
    In((work, path)): In<(Work, Option<PathBuf>)>,
    data: Res<Data>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let written = work.text().and_then(|text| {
        let path = match path {
            None => data.add_own(&work.name(), &text).map_err(|error| error.explain())?,
            Some(path) => {
                files::replace(&path, &text)?;
                let is_same_file = work.file.as_ref().is_some_and(|file| file.path == path);
                let name = if is_same_file { name_of(&work.document) } else { "" };
                // The level is saved, whether or not its file can be renamed.
                data.name_untitled(&path, name).unwrap_or(path)
            }
        };
        Ok(OpenedFile { path, bytes: Some(text.into_bytes()) })
    });
    match written {
        Ok(file) => {
            notices.tell(say!("saved-file", path = file.path.to_string_lossy()));
            commands.trigger(FileSaved { document: work.document, file });
        }
        Err(cause) => notices.warn(cause),
    }
}
