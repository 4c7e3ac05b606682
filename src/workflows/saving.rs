//! Saving a level or a pack, and the questions that this and a changed file may raise.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use marble_core::{Level, Session};
use marble_store::{FileName, Shelf, file_stem_for};

use super::choosing_files::choose_new_file;
use crate::locale::{clipped, say};
use crate::model::documents::{
    Content, Keep, News, NotSaved, Obstacle, OpenDocument, OpenPack, PackSketch, Target,
};
use crate::model::game::{Game, Origin};
use crate::model::navigation::Destination;
use crate::model::saving::{Data, Saved};
use crate::panels::thumbnails::Thumbnails;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice, Question};
use crate::ui::theme::Icon;

/// The resource of a screen that edits a document.
pub trait Editing: Resource<Mutability = Mutable> + Sized {
    type Content: Content;

    fn document(&mut self) -> &mut OpenDocument<Self::Content>;

    /// What the Save button does.
    fn save(_editor: &mut Self, commands: &mut Commands) {
        commands.run_system_cached_with(save_to::<Self>, Target::Home);
    }
}

/// The pack in its editor, which stays open while one of its levels is edited.
#[derive(Resource)]
pub struct EditedPack {
    pub sketch: OpenPack,
    /// The level that takes the focus, and decides the page.
    pub chosen: usize,
}

impl EditedPack {
    pub fn title(&self) -> String {
        self.sketch.title().unwrap_or_else(|| say!("untitled-pack").into())
    }

    /// Of the level at `index`, or of `edited` in its place, and then of those after it.
    pub fn test_run(&self, index: usize, edited: Option<Level>) -> Option<Destination> {
        let level = edited.or_else(|| self.sketch.levels.get(index).cloned())?;
        let place = if level.place().is_empty() { &self.sketch.place } else { level.place() };
        let level = level.clone().with_place(place).ok()?.named_or(&say!(
            "level-of-pack",
            pack = self.title(),
            number = index + 1
        ));
        let mut game = Game::new(Session::new(level), Origin::TestRun);
        game.leads_to = Some(index + 1).filter(|&next| next < self.sketch.levels.len());
        Some(Destination::Play(Box::new(game)))
    }
}

impl Editing for EditedPack {
    type Content = PackSketch;

    fn document(&mut self) -> &mut OpenPack {
        &mut self.sketch
    }
}

/// A document is in its file now.
#[derive(Event)]
pub struct FileSaved;

pub fn save<E: Editing>(mut editor: ResMut<E>, mut commands: Commands) {
    E::save(&mut editor, &mut commands);
}

pub fn save_as<E: Editing>(mut editor: ResMut<E>, mut commands: Commands) {
    let document = editor.document();
    if let Err(cause) = document.to_document() {
        return commands.run_system_cached_with(explain::<E>, NotSaved::Incomplete(cause));
    }
    let folder = document.file().map_or(Shelf::Levels.folder(), FileName::folder);
    let name = file_stem_for(&document.title().unwrap_or("untitled".to_owned()));
    let chosen =
        |In((file, may_replace)): In<(FileName, bool)>, data: Res<Data>, mut commands: Commands| {
            let is_agreed = may_replace && !data.is_read_only(&file);
            let target = if is_agreed { Target::Over(file) } else { Target::As(file) };
            commands.run_system_cached_with(save_to::<E>, target);
        };
    choose_new_file(&mut commands, folder, (&name, "ron"), chosen);
}

pub fn save_to<E: Editing>(
    In(target): In<Target>,
    (mut editor, saved): (ResMut<E>, Res<Saved>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match editor.document().save(target, saved.queue()) {
        Ok(file) => {
            notices.tell(say!("saved-file", path = saved.queue().data().show(&file)));
            commands.trigger(FileSaved);
        }
        Err(reason) => commands.run_system_cached_with(explain::<E>, reason),
    }
}

/// Tells why a document was not saved, or asks what would let it be.
pub fn explain<E: Editing>(
    In(reason): In<NotSaved<E::Content>>,
    (mut editor, saved): (ResMut<E>, Res<Saved>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let (obstacle, file) = match reason {
        NotSaved::Incomplete(cause) | NotSaved::Failed(cause) => {
            let document = editor.document();
            return notices.warn(match document.is_unsaved() && document.secure(saved.queue()) {
                true => say!("not-saved-but-kept", cause = cause),
                false => say!("not-saved", cause = cause),
            });
        }
        NotSaved::Conflict(theirs) => {
            return commands.run_system_cached_with(ask_which_to_keep::<E>, (theirs, true));
        }
        NotSaved::InTheWay(obstacle, file) => (obstacle, file),
    };
    let path = clipped(&saved.queue().data().show(&file), 120);
    let (title, about, replace) = match obstacle {
        Obstacle::Changed => (
            say!("file-changed"),
            say!("file-changed-about", path = path),
            say!("file-changed-replace"),
        ),
        Obstacle::Taken => {
            (say!("file-taken"), say!("file-about", file = path), say!("file-replace"))
        }
        Obstacle::ReadOnly => {
            (say!("file-read-only"), say!("file-about", file = path), say!("file-replace"))
        }
    };
    let choices = [
        Choice::runs(Icon::FilePlus, say!("file-save-new"), save_to::<E>, Target::Levels),
        Choice::runs(Icon::FileX, replace, save_to::<E>, Target::Over(file)).not_by_default(),
    ];
    question::ask(&mut commands, title, about, choices);
}

/// Tells what a look at a document's home has found.
pub fn tell_news<E: Editing>(
    In(news): In<News<E::Content>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match news {
        News::Nothing => {}
        News::TookOver => notices.tell(say!("reloaded-in-editor")),
        News::Conflict(theirs) => {
            commands.run_system_cached_with(ask_which_to_keep::<E>, (theirs, false))
        }
    }
}

fn ask_which_to_keep<E: Editing>(
    In((theirs, is_saving)): In<(E::Content, bool)>,
    (mut editor, mut thumbnails): (ResMut<E>, Thumbnails),
    mut commands: Commands,
) {
    let mine: &E::Content = editor.document();
    let mut side = |heading, one: &E::Content, other| {
        let picture =
            one.grid_unlike(other).map(|grid| thumbnails.image(grid, question::PICTURE_SIDE));
        question::Picture { heading, picture, name: clipped(one.name(), 60) }
    };
    let pictures = vec![
        side(say!("conflict-mine"), mine, &theirs),
        side(say!("conflict-theirs"), &theirs, mine),
    ];
    let choice = |symbol, words, keep| {
        Choice::runs(symbol, words, resolve::<E>, (theirs.clone(), keep, is_saving))
    };
    let choices = vec![
        choice(Icon::CopyPlus, say!("keep-both"), Keep::Both),
        choice(Icon::PencilLine, say!("conflict-keep-mine"), Keep::Mine).not_by_default(),
        choice(Icon::File, say!("conflict-keep-theirs"), Keep::Theirs).not_by_default(),
    ];
    Question { title: say!("file-changed"), text: say!("conflict-about"), pictures, choices }
        .ask(&mut commands);
}

fn resolve<E: Editing>(
    In((theirs, keep, is_saving)): In<(E::Content, Keep, bool)>,
    (mut editor, data): (ResMut<E>, Res<Data>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match (editor.document().resolve(theirs, keep, &data), keep) {
        (Err(cause), _) => notices.warn(cause),
        (Ok(()), Keep::Both | Keep::Mine) if is_saving => E::save(&mut editor, &mut commands),
        (Ok(()), Keep::Both) => notices.tell(say!("conflict-kept-both")),
        (Ok(()), Keep::Mine) => notices.tell(say!("conflict-kept-mine")),
        (Ok(()), Keep::Theirs) => notices.tell(say!("conflict-kept-theirs")),
    }
}
