//! The one way from a screen to another: it triggers [`Navigate`], and names only where to go.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Document, Level, Replay, Results};
use marble_store::{DataFolder, FileName};

use super::campaign::Chapter;
use super::documents::{Content, Home, OpenDocument, OpenLevel, OpenPack, PackSketch, Sketch};
use super::game::{Game, Origin};
use super::screens::Screen;

/// A screen, and what it opens with.
#[derive(Clone)]
pub enum Destination {
    Title,
    /// With the focus on this chapter, or else on the next to be played.
    Map(Option<Arc<Chapter>>),
    /// The map, with the marble rolling on to this chapter.
    Onward(Arc<Chapter>),
    Finale,
    /// With the focus on this level, or else on the first not yet won.
    Levels(Arc<Chapter>, Option<usize>),
    Play(Box<Game>),
    /// The game of this level, from where it was left if it was left unfinished.
    Level(Level, Origin),
    Viewer(Replay, Origin),
    /// The viewer at the end of a game, with its maze open and every line that was played on it.
    Maze(Box<Game>),
    Replays,
    Library,
    /// My levels, to choose some for the pack that waits.
    Picking,
    Editor(EditorSource),
    Pack(Box<OpenPack>),
    /// These results, with any others for their pack that have been opened.
    Results(Arc<Results>),
}

/// What the editor opens.
#[derive(Clone)]
pub enum EditorSource {
    /// To be saved in this file, which is not there yet, or else among the player's levels.
    Blank(Option<FileName>),
    Open(Box<OpenLevel>),
    /// The level at this index in the pack that waits, or a new one past its end.
    InPack(usize),
}

impl Destination {
    pub fn level_of(chapter: Arc<Chapter>, index: usize) -> Self {
        Self::Level(chapter.levels[index].clone(), Origin::Chapter(chapter, index))
    }

    /// The editor that suits `document`, which was read from `file`. It reads that again, for its comments.
    pub fn editor_of(document: &Document, file: Option<&FileName>, data: &DataFolder) -> Self {
        fn open<C: Content>(
            content: C,
            file: Option<&FileName>,
            data: &DataFolder,
        ) -> Box<OpenDocument<C>> {
            Box::new(match file.filter(|it| data.lasts(it)) {
                Some(file) => OpenDocument::of_file(content, file, data),
                None => OpenDocument::new(content, Home::Nowhere),
            })
        }
        match document {
            Document::Pack(pack) => {
                let mut pack = open(PackSketch::of(pack), file, data);
                pack.note_identity_of(document, data);
                Self::Pack(pack)
            }
            Document::Results(results) => Self::Results(Arc::new(results.clone())),
            other => {
                Self::Editor(EditorSource::Open(open(Sketch::of(&other.levels()[0]), file, data)))
            }
        }
    }

    pub fn editor_of_a_copy(level: &Level) -> Self {
        Self::Editor(EditorSource::Open(Box::new(OpenLevel::new(Sketch::of(level), Home::Nowhere))))
    }

    /// The file of the level or the pack, if it is an editor with one.
    pub fn edited_file(&self) -> Option<FileName> {
        match self {
            Self::Editor(EditorSource::Open(level)) => level.file().cloned(),
            Self::Pack(pack) => pack.file().cloned(),
            _ => None,
        }
    }

    pub fn screen(&self) -> Screen {
        match self {
            Self::Title => Screen::Title,
            Self::Map(_) | Self::Onward(_) => Screen::Map,
            Self::Finale => Screen::Finale,
            Self::Levels(..) => Screen::Levels,
            Self::Play(_) | Self::Level(..) => Screen::Play,
            Self::Viewer(..) | Self::Maze(_) => Screen::Viewer,
            Self::Replays => Screen::Replays,
            Self::Library | Self::Picking => Screen::Library,
            Self::Pack(_) => Screen::Pack,
            Self::Results(_) => Screen::Results,
            Self::Editor(_) => Screen::Editor,
        }
    }

    /// Whether the current screen stays open behind this destination, for Back to return to.
    pub fn is_detour(&self) -> bool {
        match self {
            Self::Play(game) => game.is_test_run(),
            Self::Editor(EditorSource::Open(level)) => level.is_in_a_pack(),
            Self::Editor(EditorSource::InPack(_)) | Self::Picking | Self::Results(_) => true,
            other => other.screen() == Screen::Viewer,
        }
    }
}

#[derive(Event, Clone)]
pub enum Navigate {
    To(Destination),
    /// To the screen that waits behind this one, or else the title.
    Back,
}

/// A system that goes to `destination`.
pub fn goes_to(destination: Destination) -> impl Fn(Commands) + Clone {
    crate::ui::interface::triggers(Navigate::To(destination))
}
