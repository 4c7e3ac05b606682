//! The levels that are compiled in: a folder for each chapter, a file for each level.
//!
//! `levels/README.md` says how their names and first lines mark side paths, lessons, twins and experts.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use include_dir::{Dir, File, include_dir};
use marble_core::{Document, Level, Pack};
use marble_store::{FileName, Progress, Shelf};

use super::places::Place;
use crate::locale::{Words, chapter_title, say};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

pub fn plugin(app: &mut App) {
    app.init_resource::<Campaign>();
}

/// Levels that are played in order: a part of the campaign, or someone's pack.
pub struct Chapter {
    /// The name of a pack.
    name: String,
    /// Separate facts, shown under the title.
    pub about: Vec<String>,
    pub levels: Vec<Level>,
    pub place: &'static Place,
    /// None for a pack.
    pub built_in: Option<BuiltIn>,
    pub pack: Option<Arc<Pack>>,
    /// Whether it is part of the campaign, or among the player's own levels.
    pub is_on_the_map: bool,
    /// The file or folder of a pack, which is reloaded when it changes.
    pub file: Option<FileName>,
    /// For a pack that is not in the data folder: where a copy is kept, so that it can be opened again.
    pub copy: Option<FileName>,
}

/// What a chapter of the campaign and its levels are known by: their files, without the numbers.
pub struct BuiltIn {
    /// The chapter's index in the campaign, from 0.
    pub index: usize,
    pub id: String,
    pub level_ids: Vec<String>,
    /// For each level, the one that teaches its trick.
    lessons: Vec<Option<usize>>,
    is_side_path: bool,
    kinds: Vec<Kind>,
}

/// What a level is for. Twins and experts are off the main path, and come last in their chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    /// Its hint names its trick.
    Lesson,
    /// The level at this index, with one cell changed.
    Twin(usize),
    Expert,
}

impl Kind {
    pub fn name(self) -> Option<Words> {
        match self {
            Self::Plain => None,
            Self::Lesson => Some(say!("kind-lesson")),
            Self::Twin(_) => Some(say!("kind-twin")),
            Self::Expert => Some(say!("expert")),
        }
    }
}

impl Chapter {
    pub fn title(&self) -> String {
        self.id().map_or_else(|| self.name.clone(), chapter_title)
    }

    pub fn id(&self) -> Option<&str> {
        Some(&self.built_in.as_ref()?.id)
    }

    pub fn is_on_the_main_path(&self) -> bool {
        self.built_in.as_ref().is_some_and(|it| !it.is_side_path)
    }

    pub fn kind(&self, index: usize) -> Kind {
        self.built_in.as_ref().and_then(|it| it.kinds.get(index)).copied().unwrap_or(Kind::Plain)
    }

    /// Its first level of this kind.
    pub fn find(&self, kind: Kind) -> Option<usize> {
        self.built_in.as_ref()?.kinds.iter().position(|&it| it == kind)
    }

    /// How many of its levels come before its twin and those for experts.
    pub fn main_length(&self) -> usize {
        let branches = |kind: &Kind| matches!(kind, Kind::Twin(_) | Kind::Expert);
        let first_branch = self.built_in.as_ref().and_then(|it| it.kinds.iter().position(branches));
        first_branch.unwrap_or(self.levels.len())
    }

    /// The indices of the main levels (see `main_length`) that have not been won.
    pub fn missing(&self, progress: &Progress) -> impl Iterator<Item = usize> {
        (0..self.main_length()).filter(|&it| progress.shortest_win(&self.levels[it]).is_none())
    }

    /// The ids of the chapter and of its level at `index`, if it is part of the campaign.
    pub fn ids(&self, index: usize) -> Option<(&str, &str)> {
        let built_in = self.built_in.as_ref()?;
        Some((&built_in.id, built_in.level_ids.get(index)?))
    }

    pub fn lesson_for(&self, index: usize) -> Option<usize> {
        *self.built_in.as_ref()?.lessons.get(index)?
    }

    /// Makes a chapter of a pack. `name` is used if the pack has no name.
    pub fn of_pack(pack: Pack, name: &str, file: Option<FileName>) -> Self {
        let title = if pack.name().is_empty() { name } else { pack.name() }.to_owned();
        let named = |(level, number): (&Level, usize)| {
            level.clone().named_or(&say!("level-of-pack", pack = &title, number = number))
        };
        let is_installed = file.as_ref().is_some_and(|file| file.is_in(&Shelf::Levels.folder()));
        Self {
            levels: pack.levels().iter().zip(1..).map(named).collect(),
            about: super::packs::about(pack.author(), pack.revision(), pack.note()),
            built_in: None,
            copy: file
                .as_ref()
                .is_none_or(|it| !it.is_own())
                .then(|| FileName::of_recent_pack(&pack)),
            place: Place::or_usual(pack.place()),
            pack: pack.with_name(&title).ok().map(Arc::new),
            is_on_the_map: is_installed,
            file,
            name: title,
        }
    }
}

#[derive(Resource)]
pub struct Campaign(pub Vec<Arc<Chapter>>);

/// What follows a level of a chapter.
pub enum WhatFollows {
    Level(usize),
    Chapter(Arc<Chapter>),
    Finale,
    Map,
    /// The list of a pack's levels.
    List,
}

impl Campaign {
    pub fn main_path(&self) -> impl Iterator<Item = &Arc<Chapter>> {
        self.0.iter().filter(|chapter| chapter.is_on_the_main_path())
    }

    /// Whether every chapter on the main path has been won.
    pub fn is_won(&self, progress: &Progress) -> bool {
        self.main_path().all(|chapter| chapter.missing(progress).next().is_none())
    }

    pub fn after(&self, chapter: &Arc<Chapter>, index: usize) -> WhatFollows {
        let index = if let Kind::Twin(first) = chapter.kind(index) { first } else { index };
        if ![chapter.main_length(), chapter.levels.len()].contains(&(index + 1)) {
            return WhatFollows::Level(index + 1);
        }
        match self.main_path().skip_while(|known| !Arc::ptr_eq(known, chapter)).nth(1) {
            Some(next) => WhatFollows::Chapter(Arc::clone(next)),
            None if chapter.is_on_the_main_path() && index + 1 == chapter.main_length() => {
                WhatFollows::Finale
            }
            None if chapter.built_in.is_some() => WhatFollows::Map,
            None => WhatFollows::List,
        }
    }
}

pub(super) static CHAPTERS: LazyLock<Vec<Arc<Chapter>>> = LazyLock::new(|| {
    let mut folders: Vec<&Dir> = LEVELS.dirs().collect();
    folders.sort_by_key(|folder| folder.path());
    folders
        .into_iter()
        .enumerate()
        .map(|(index, folder)| Arc::new(chapter(index, folder)))
        .collect()
});

impl Default for Campaign {
    fn default() -> Self {
        Self(CHAPTERS.clone())
    }
}

/// The chapter of the campaign that has this level's board.
pub fn chapter_with(level: &Level) -> Option<&'static Chapter> {
    CHAPTERS
        .iter()
        .find(|it| it.levels.iter().any(|known| known.board() == level.board()))
        .map(Arc::as_ref)
}

/// `02a-in-the-way` is known as `in-the-way`, and `14-perch.expert.ron` as `perch`.
fn id_of(path: &str) -> String {
    let stem = FileName::new(path).stem();
    stem.split_once('-').map_or(&*stem, |(_, id)| id).chars().take_while(|&it| it != '.').collect()
}

fn chapter(index: usize, folder: &Dir) -> Chapter {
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
    let (id, level_ids): (_, Vec<String>) = (
        id_of(&folder.path().to_string_lossy()),
        files.iter().map(|file| id_of(&file.path().to_string_lossy())).collect(),
    );
    let named = |file: &File, start: &str| {
        let named = file.contents_utf8()?.lines().find_map(|line| line.strip_prefix(start))?;
        level_ids.iter().position(|id| id == named)
    };
    let lessons = files.iter().map(|file| named(file, "// Lesson: ")).collect();
    let kind = |file: &&File| match file.path().to_string_lossy().rsplit('.').nth(1) {
        Some("lesson") => Kind::Lesson,
        Some("expert") => Kind::Expert,
        _ => named(file, "// Twin: ").map_or(Kind::Plain, Kind::Twin),
    };
    let kinds = files.iter().map(kind).collect();
    let is_side_path = folder
        .path()
        .to_string_lossy()
        .split('-')
        .next()
        .is_some_and(|it| it.parse::<u32>().is_err());
    Chapter {
        name: String::new(),
        about: Vec::new(),
        levels: levels.collect(),
        place: Place::all().iter().find(|place| place.chapter == id).unwrap_or_else(Place::usual),
        built_in: Some(BuiltIn { index, id, level_ids, lessons, is_side_path, kinds }),
        pack: None,
        is_on_the_map: true,
        file: None,
        copy: None,
    }
}
