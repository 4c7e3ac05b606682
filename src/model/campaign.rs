//! The levels that are compiled in: a folder for each chapter, a file for each level.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use marble_core::{Document, Level, Pack};
use marble_store::DataFolder;

use crate::locale::{chapter_title, say};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

pub fn plugin(app: &mut App) {
    app.init_resource::<Campaign>();
}

/// Levels that are played in order: a part of the campaign, or someone's pack.
pub struct Chapter {
    pub title: String,
    pub levels: Vec<Level>,
    /// None for a pack.
    pub built_in: Option<BuiltIn>,
    /// The pack that it is, if that came from outside the player's own levels.
    pub to_install: Option<Arc<Pack>>,
    /// The file or folder of a pack, which is reloaded when it changes.
    pub path: Option<PathBuf>,
}

/// What a chapter of the campaign and its levels are known by: their files, without the numbers.
pub struct BuiltIn {
    /// From 0.
    pub place: usize,
    pub id: String,
    pub level_ids: Vec<String>,
}

impl Chapter {
    /// The ids of the chapter and of its level at `index`, if it is part of the campaign.
    pub fn ids(&self, index: usize) -> Option<(&str, &str)> {
        let built_in = self.built_in.as_ref()?;
        Some((&built_in.id, built_in.level_ids.get(index)?))
    }

    /// `name` serves where the pack has none.
    pub fn of_pack(pack: Pack, name: &str, path: Option<&Path>, data: &DataFolder) -> Self {
        let title = if pack.name().is_empty() { name } else { pack.name() }.to_owned();
        let named = |(level, number): (&Level, usize)| {
            level.clone().named_or(&say!("level-of-pack", pack = &title, number = number))
        };
        let is_installed = path.is_some_and(|path| path.starts_with(data.levels()));
        Self {
            levels: pack.levels().iter().zip(1..).map(named).collect(),
            built_in: None,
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

/// `2-in-the-way` is known as `in-the-way`.
fn id_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.split_once('-').map_or(&*stem, |(_, id)| id).to_owned()
}

fn chapter(place: usize, folder: &Dir) -> Chapter {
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
    let (id, level_ids) =
        (id_of(folder.path()), files.iter().map(|file| id_of(file.path())).collect());
    Chapter {
        title: chapter_title(&id),
        levels: levels.collect(),
        built_in: Some(BuiltIn { place, id, level_ids }),
        to_install: None,
        path: None,
    }
}
