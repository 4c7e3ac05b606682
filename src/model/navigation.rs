//! Which screen is showing, and the one way from a screen to another.
//!
//! A screen triggers [`Navigate`], and names only where to go. The screen that is left hears
//! [`Leave`], and the one that is wanted hears [`Arrive`] or [`Resume`].

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Document, Level, Replay, Results};
use marble_store::{DataFolder, FileName};

use super::campaign::Chapter;
use super::documents::{Content, Home, OpenDocument, OpenLevel, OpenPack, PackSketch, Sketch};
use super::game::{Game, Origin};
use crate::ui::dialogs::Dialogs;
use crate::ui::interface::Focus;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>().init_resource::<ReturnStack>().add_observer(navigate);
}

/// A plain resource and not a Bevy state: no entities belong to a screen, and a change must hold
/// from the next system on, not from the next frame.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Title,
    Map,
    Finale,
    Levels,
    Play,
    Viewer,
    Replays,
    Library,
    Editor,
    Pack,
    Results,
}

pub fn on(screen: Screen) -> impl Fn(Res<Screen>) -> bool + Clone {
    move |current: Res<Screen>| *current == screen
}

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
    Replays,
    Library,
    /// My levels, to choose some for the pack that waits.
    Picking,
    Editor(EditorSource),
    Pack(Box<OpenPack>),
    /// These, with any others for their pack that have been opened.
    Results(Arc<Results>),
}

/// What the editor opens.
#[derive(Clone)]
pub enum EditorSource {
    /// To be saved in this file, which is not there yet, or else among the player's levels.
    Blank(Option<FileName>),
    Open(Box<OpenLevel>),
    /// The level at this place in the pack that waits, or a new one past its end.
    InPack(usize),
}

impl Destination {
    pub fn level_of(chapter: Arc<Chapter>, index: usize) -> Self {
        Self::Level(chapter.levels[index].clone(), Origin::Chapter(chapter, index))
    }

    /// The editor that suits `document`, which was read from `file`.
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

    fn screen(&self) -> Screen {
        match self {
            Self::Title => Screen::Title,
            Self::Map(_) | Self::Onward(_) => Screen::Map,
            Self::Finale => Screen::Finale,
            Self::Levels(..) => Screen::Levels,
            Self::Play(_) | Self::Level(..) => Screen::Play,
            Self::Viewer(..) => Screen::Viewer,
            Self::Replays => Screen::Replays,
            Self::Library | Self::Picking => Screen::Library,
            Self::Pack(_) => Screen::Pack,
            Self::Results(_) => Screen::Results,
            Self::Editor(_) => Screen::Editor,
        }
    }

    /// Whether the screen that leads to it waits to be come back to.
    fn is_detour(&self) -> bool {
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

/// This screen is done with, and will not be resumed.
#[derive(Event)]
pub struct Leave(pub Screen);

#[derive(Event)]
pub struct Arrive(pub Destination);

/// This screen is back after a detour, with its game on the table again.
#[derive(Event)]
pub struct Resume(pub Screen);

/// The screens that wait behind a detour, each with the game that it had on the table.
#[derive(Resource, Default)]
pub struct ReturnStack(Vec<(Screen, Option<Game>)>);

impl ReturnStack {
    /// The game that the player will go on with.
    pub fn waiting_game(&self) -> Option<&Game> {
        self.0.iter().find(|(screen, _)| *screen == Screen::Play)?.1.as_ref()
    }
}

fn navigate(
    request: On<Navigate>,
    (mut screen, mut stack): (ResMut<Screen>, ResMut<ReturnStack>),
    (mut dialogs, mut focus): (ResMut<Dialogs>, ResMut<Focus>),
    game: Option<Res<Game>>,
    mut commands: Commands,
) {
    dialogs.close_all();
    focus.forget();
    let destination = match (request.event(), &mut stack.0) {
        (Navigate::To(destination), _) => destination.clone(),
        (Navigate::Back, stack) => match stack.pop() {
            None => Destination::Title,
            Some((earlier, game)) => {
                commands.trigger(Leave(std::mem::replace(&mut *screen, earlier)));
                game.into_iter().for_each(|game| commands.insert_resource(game));
                return commands.trigger(Resume(earlier));
            }
        },
    };
    let is_detour = destination.is_detour();
    stack.0.push((*screen, game.filter(|_| is_detour).map(|game| game.laid_again())));
    *screen = destination.screen();
    // A screen has one state, so a detour to one that is open ends it, and all that came after it.
    let open_at = stack.0.iter().position(|(open, _)| open == &*screen);
    let kept = if is_detour { open_at.unwrap_or(stack.0.len()) } else { 0 };
    stack.0.drain(kept..).rev().for_each(|(left, _)| commands.trigger(Leave(left)));
    commands.trigger(Arrive(destination));
}
