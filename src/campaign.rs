//! The levels that are compiled in: a folder for each chapter, a file for each level.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use marble_core::{Document, Level, Pack};
use marble_store::DataFolder;

use crate::board::Palette;

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

pub fn plugin(app: &mut App) {
    app.init_resource::<Campaign>();
}

/// Levels that are played in order: a part of the campaign, or someone's pack.
pub struct Chapter {
    pub title: String,
    pub levels: Vec<Level>,
    pub palette: Palette,
    /// The pack that it is, if that came from outside the player's own levels.
    pub to_install: Option<Arc<Pack>>,
    /// The file or folder of a pack, which is reloaded when it changes.
    pub path: Option<PathBuf>,
}

impl Chapter {
    /// `name` serves where the pack has none.
    pub fn of_pack(pack: Pack, name: &str, path: Option<&Path>, data: &DataFolder) -> Self {
        let title = if pack.name().is_empty() { name } else { pack.name() }.to_owned();
        let named =
            |(level, number): (&Level, usize)| level.clone().named_or(&format!("{title} {number}"));
        let is_installed = path.is_some_and(|path| path.starts_with(data.levels()));
        Self {
            levels: pack.levels().iter().zip(1..).map(named).collect(),
            palette: Palette::GUEST,
            to_install: pack.with_name(&title).ok().filter(|_| !is_installed).map(Arc::new),
            path: path.map(Path::to_owned),
            title,
        }
    }
}

#[derive(Resource)]
pub struct Campaign(pub Vec<Arc<Chapter>>);

impl Campaign {
    /// The level after the one at `index` of `chapter`.
    pub fn after(&self, chapter: &Arc<Chapter>, index: usize) -> Option<(Arc<Chapter>, usize)> {
        if index + 1 < chapter.levels.len() {
            return Some((Arc::clone(chapter), index + 1));
        }
        let place = self.0.iter().position(|known| Arc::ptr_eq(known, chapter))?;
        Some((Arc::clone(self.0.get(place + 1)?), 0))
    }
}

impl Default for Campaign {
    fn default() -> Self {
        let mut folders: Vec<&Dir> = LEVELS.dirs().collect();
        folders.sort_by_key(|folder| folder.path());
        Self(
            folders
                .into_iter()
                .enumerate()
                .map(|(index, folder)| Arc::new(chapter(index, folder)))
                .collect(),
        )
    }
}

/// The folder `2-in-the-way` is the chapter "In the way".
fn chapter(index: usize, folder: &Dir) -> Chapter {
    let name = folder.path().to_string_lossy();
    let mut title = name.trim_start_matches(|it: char| !it.is_alphabetic()).replace('-', " ");
    title.get_mut(..1).map(str::make_ascii_uppercase);
    let mut files: Vec<_> = folder
        .files()
        .filter(|file| file.path().extension().is_some_and(|it| it == "ron"))
        .collect();
    files.sort_by_key(|file| file.path());
    let levels = files.iter().flat_map(|file| match Document::parse(file.contents()) {
        Ok(document) => document.levels().to_vec(),
        Err(error) => {
            panic!("a built-in level is broken: {}", error.in_file(&file.path().to_string_lossy()))
        }
    });
    Chapter {
        title,
        levels: levels.collect(),
        palette: Palette::of_chapter(index),
        to_install: None,
        path: None,
    }
}
