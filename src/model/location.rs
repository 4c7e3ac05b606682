//! Where the player is, as plain data, and the one way to open that again.
//!
//! A reload comes back to the locations of all open screens, and Continue to that of the last game.

use std::sync::Arc;

use marble_core::{Direction, Document, Level, Replay, Session, Status};
use marble_store::{DataFolder, FileName, Progress};
use serde::{Deserialize, Serialize};

use super::campaign::{CHAPTERS, Chapter};
use super::daily;
use super::endless::Endless;
use super::game::{Game, Origin};
use super::navigation::Destination;
use super::resuming::as_left;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Location {
    Title,
    Map,
    Finale,
    /// With the [`Chapter::stored_name`].
    Levels(String),
    Play(GameLocation),
    /// With the name of its level's origin.
    Viewer(Replay, String),
    Replays,
    Library,
    /// The editor of the level or the pack in this file of the data folder.
    Editing(String),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GameLocation {
    pub level: Level,
    /// Where the level came from and where it leads, as [`origin_name`] puts it.
    pub origin: String,
    /// The moves of a game that has been won, and whether it was helped. Progress has those of any other.
    win: Option<(Vec<Direction>, bool)>,
}

const PACK: &str = "Pack ";
const CHAPTER: &str = "Chapter ";
/// Before the id of the puzzle that a lesson leads back to.
const LESSON: &str = "Lesson for ";

/// The name that is stored with a game. It never holds a file outside the data folder, since an
/// export would give that path away.
pub fn origin_name(game: &Game) -> String {
    match &game.origin {
        Origin::Endless(kind) => kind.id(),
        Origin::Daily => daily::ORIGIN.to_owned(),
        Origin::Chapter(chapter, _) if chapter.pack.is_some() => chapter.stored_name(),
        Origin::Chapter(chapter, _) => match game.leads_to.and_then(|it| chapter.ids(it)) {
            Some((_, puzzle)) => format!("{LESSON}{puzzle}"),
            None => Progress::CAMPAIGN.to_owned(),
        },
        Origin::Single | Origin::File(_) | Origin::TestRun => String::new(),
    }
}

/// Parses a stored origin, with the level that a lesson leads back to. A level that is no longer in
/// its pack stands alone.
fn origin_named(name: &str, level: &Level, data: &DataFolder) -> (Origin, Option<usize>) {
    let in_chapter = |chapter: &Arc<Chapter>| {
        let index = chapter
            .levels
            .iter()
            .position(|it| it == level)
            .or_else(|| chapter.levels.iter().position(|it| it.plays_like(level)))?;
        let ids = chapter.built_in.as_ref().map_or(&[][..], |it| &it.level_ids);
        let puzzle = ids.iter().position(|id| Some(&**id) == name.strip_prefix(LESSON));
        Some((Origin::Chapter(Arc::clone(chapter), index), puzzle))
    };
    let found = match name {
        daily::ORIGIN => Some((Origin::Daily, None)),
        _ if name == Progress::CAMPAIGN || name.starts_with(LESSON) => {
            CHAPTERS.iter().find_map(in_chapter)
        }
        _ if let Some(kind) = Endless::with_id(name) => Some((Origin::Endless(kind), None)),
        _ => chapter_named(name, data).as_ref().and_then(in_chapter),
    };
    found.unwrap_or((Origin::Single, None))
}

impl Chapter {
    /// Its id, or the file in the data folder that holds the pack or a copy of it.
    pub fn stored_name(&self) -> String {
        match self.copy.as_ref().or(self.file.as_ref()) {
            Some(file) => format!("{PACK}{file}"),
            None => format!("{CHAPTER}{}", self.id().unwrap_or_default()),
        }
    }
}

fn chapter_named(name: &str, data: &DataFolder) -> Option<Arc<Chapter>> {
    if let Some(id) = name.strip_prefix(CHAPTER) {
        return CHAPTERS.iter().find(|it| it.id() == Some(id)).cloned();
    }
    let (file, Document::Pack(pack)) = read_own(name.strip_prefix(PACK)?, data)? else {
        return None;
    };
    Some(Arc::new(Chapter::of_pack(
        pack,
        &file.stem(),
        Some(file).filter(|it| !it.is_a_recent_pack()),
    )))
}

fn read_own(name: &str, data: &DataFolder) -> Option<(FileName, Document)> {
    let file = Some(FileName::new(name)).filter(FileName::is_own)?;
    let (document, _) = data.read_document(&file).ok()?;
    Some((file, document))
}

impl GameLocation {
    /// The location of the game of `level`, as it was left.
    pub fn new(level: Level, origin: &str) -> Self {
        Self { level, origin: origin.to_owned(), win: None }
    }

    pub fn of(game: &Game) -> Self {
        let win = (game.session().status() == Status::Won)
            .then(|| (game.session().moves(), game.is_a_helped_win()));
        Self { level: game.level().clone(), origin: origin_name(game), win }
    }

    fn game(self, data: &DataFolder, progress: &Progress) -> Game {
        let (origin, leads_to) = origin_named(&self.origin, &self.level, data);
        let mut game = match self.win {
            None => as_left(progress, self.level, origin),
            Some((moves, is_helped)) => {
                let mut game = Game::new(Session::new(self.level), origin)
                    .with_helped_attempts(Vec::from_iter(is_helped.then_some(0)));
                moves.into_iter().for_each(|direction| _ = game.tilt(direction));
                game.laid_again()
            }
        };
        game.leads_to = leads_to;
        game
    }
}

impl Location {
    /// The location of an editor whose document has this file.
    pub fn editing(file: Option<&FileName>) -> Option<Self> {
        file.filter(|it| it.is_own()).map(|it| Self::Editing(it.to_string()))
    }

    /// Whether [`Self::destination`] reads a file.
    pub fn is_in_a_file(&self) -> bool {
        match self {
            Self::Levels(name)
            | Self::Play(GameLocation { origin: name, .. })
            | Self::Viewer(_, name) => name.starts_with(PACK),
            Self::Editing(_) => true,
            Self::Title | Self::Map | Self::Finale | Self::Replays | Self::Library => false,
        }
    }

    /// The destination that reopens this location. None if its file is gone.
    pub fn destination(self, data: &DataFolder, progress: &Progress) -> Option<Destination> {
        Some(match self {
            Self::Title => Destination::Title,
            Self::Map => Destination::Map(None),
            Self::Finale => Destination::Finale,
            Self::Levels(name) => Destination::Levels(chapter_named(&name, data)?, None),
            Self::Play(location) => Destination::Play(Box::new(location.game(data, progress))),
            Self::Viewer(replay, name) => {
                let (origin, _) = origin_named(&name, replay.level(), data);
                Destination::Viewer(replay, origin)
            }
            Self::Replays => Destination::Replays,
            Self::Library => Destination::Library,
            Self::Editing(name) => {
                let (file, document) = read_own(&name, data)?;
                Destination::editor_of(&document, Some(&file), data)
            }
        })
    }
}
