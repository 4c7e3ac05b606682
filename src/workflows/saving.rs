//! Saving a level or a pack, and the questions that this may raise.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use marble_store::{FileName, Shelf, file_stem_for};

use super::choosing_files::choose_new_file;
use super::conflicts::ask_which_to_keep;
use super::trash::explain_failure;
use crate::locale::{clipped, say};
use crate::model::documents::{
    Content, NotSaved, Obstacle, OpenDocument, OpenPack, PackSketch, Target,
};
use crate::model::edited_pack::EditedPack;
use crate::model::saving::{Data, Saved};
use crate::model::trashing::{Failure, Trash};
use crate::ui::interface::Effect;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

/// The resource of a screen that edits a document.
pub trait Editing: Resource<Mutability = Mutable> + Sized {
    type Content: Content;

    fn document(&mut self) -> &mut OpenDocument<Self::Content>;

    /// What the Save button does.
    fn save(_editor: &mut Self, commands: &mut Commands) {
        commands.run_system_cached_with(save_to::<Self>, (Target::Home, Trash::Use));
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
        return commands
            .run_system_cached_with(explain::<E>, (NotSaved::Incomplete(cause), Target::Home));
    }
    let folder = document.file().map_or(Shelf::Levels.folder(), FileName::folder);
    let name = file_stem_for(&document.title().unwrap_or("untitled".to_owned()));
    let chosen =
        |In((file, may_replace)): In<(FileName, bool)>, data: Res<Data>, mut commands: Commands| {
            let is_agreed = may_replace && !data.is_read_only(&file);
            let target = if is_agreed { Target::Over(file) } else { Target::As(file) };
            commands.run_system_cached_with(save_to::<E>, (target, Trash::Use));
        };
    choose_new_file(&mut commands, folder, (&name, "ron"), chosen);
}

pub fn save_to<E: Editing>(
    In((target, trash)): In<(Target, Trash)>,
    (mut editor, saved): (ResMut<E>, Res<Saved>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match editor.document().save(target.clone(), trash, saved.queue()) {
        Ok(file) => {
            notices.tell(say!("saved-file", path = saved.queue().data().show(&file)));
            commands.trigger(FileSaved);
        }
        Err(reason) => commands.run_system_cached_with(explain::<E>, (reason, target)),
    }
}

/// Tells why a document was not saved, or asks what would let it be.
pub fn explain<E: Editing>(
    In((reason, target)): In<(NotSaved<E::Content>, Target)>,
    (mut editor, saved): (ResMut<E>, Res<Saved>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let (obstacle, file) = match reason {
        NotSaved::AuthorInDoubt => {
            let save = move |mut commands: Commands| {
                commands.run_system_cached_with(save_to::<E>, (target.clone(), Trash::Use))
            };
            return ask_whose_pack::<E>(&mut commands, Effect::new(save));
        }
        NotSaved::Failed(failure @ Failure::NoTrash(_)) => {
            let anyway =
                Choice::runs(Icon::Save, say!("save-anyway"), save_to::<E>, (target, Trash::Skip));
            return explain_failure(&mut commands, failure, anyway);
        }
        NotSaved::Incomplete(cause) | NotSaved::Failed(Failure::Other(cause)) => {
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
        Choice::runs(
            Icon::FilePlus,
            say!("file-save-new"),
            save_to::<E>,
            (Target::Levels, Trash::Use),
        ),
        Choice::runs(Icon::FileX, replace, save_to::<E>, (Target::Over(file), Trash::Use))
            .not_by_default(),
    ];
    question::ask(&mut commands, title, about, choices);
}

/// Neither answer is the default, since a wrong one would reach the pack's players.
pub fn ask_whose_pack<E: Editing>(commands: &mut Commands, then: Effect) {
    let answer = |symbol, words, is_own| {
        let then = then.clone();
        let settle = move |mut editor: ResMut<E>, mut commands: Commands| {
            editor.document().settle_author(is_own);
            then.run(&mut commands, ());
        };
        Choice::new(symbol, words, settle).not_by_default()
    };
    let choices = [
        answer(Icon::User, say!("whose-pack-mine"), true),
        answer(Icon::CopyPlus, say!("whose-pack-theirs"), false),
    ];
    question::ask(commands, say!("whose-pack"), say!("whose-pack-about"), choices);
}
