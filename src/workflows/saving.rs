//! Saving a level or a pack, and the questions that this may raise.

use bevy::prelude::*;
use marble_store::{FileName, Shelf, file_stem_for};

use super::choosing_files::choose_new_file;
use super::conflicts::ask_which_to_keep;
use super::drafts::{self, UnsavedChanges};
use super::editing::Editing;
use super::trash::explain_failure;
use crate::locale::{Explain, Words, clipped, say};
use crate::model::documents::{NotSaved, Obstacle, OpenDocument, Target};
use crate::model::save_queue::SaveQueue;
use crate::model::saving::{Saved, with_files};
use crate::model::trashing::{Failure, Trash};
use crate::ui::interface::Effect;
use crate::ui::notices::Notify;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

/// A document is in its file now.
#[derive(Event)]
pub struct FileSaved;

pub fn save<E: Editing>(editor: Res<E>, mut commands: Commands) {
    editor.save(&mut commands);
}

pub fn save_as<E: Editing>(mut editor: ResMut<E>, mut commands: Commands) {
    let document = editor.document();
    if let Err(cause) = document.to_document() {
        return commands
            .run_system_cached_with(explain::<E>, (NotSaved::Incomplete(cause), Target::Home));
    }
    let folder = document.file().map_or(Shelf::Levels.folder(), FileName::folder);
    let name = file_stem_for(&document.title().unwrap_or("untitled".to_owned()));
    let chosen = |In((file, may_replace)): In<(FileName, bool)>, mut commands: Commands| {
        let target = if may_replace { Target::Chosen(file) } else { Target::As(file) };
        commands.run_system_cached_with(save_to::<E>, (target, Trash::Use));
    };
    choose_new_file(&mut commands, folder, (&name, "ron"), chosen);
}

pub fn save_to<E: Editing>(In((target, trash)): In<(Target, Trash)>, mut commands: Commands) {
    let save = move |document: &mut OpenDocument<E::Content>, queue: &SaveQueue| {
        let saved = document.save(target.clone(), trash, queue);
        saved.map(|file| queue.data().show(&file)).map_err(|reason| (reason, target))
    };
    E::with_document(&mut commands, save, |saved, commands| match saved {
        Ok(path) => {
            commands.tell(say!("saved-file", path = path));
            commands.trigger(FileSaved);
        }
        Err(not_saved) => commands.run_system_cached_with(explain::<E>, not_saved),
    });
}

/// Tells why a document was not saved, or asks what would let it be.
pub fn explain<E: Editing>(
    In((reason, target)): In<(NotSaved<E::Content>, Target)>,
    mut editor: ResMut<E>,
    saved: Res<Saved>,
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
            return explain_failure(
                &mut commands,
                failure,
                say!("save-anyway"),
                save_to::<E>,
                target,
            );
        }
        NotSaved::Incomplete(cause) | NotSaved::Failed(Failure::Other(cause)) => {
            return drafts::secure(
                editor.document(),
                saved.queue(),
                &mut commands,
                |changes, commands| {
                    commands.warn(match changes {
                        UnsavedChanges::InADraft => say!("not-saved-but-kept", cause = cause),
                        UnsavedChanges::None | UnsavedChanges::OnlyInMemory => {
                            say!("not-saved", cause = cause)
                        }
                    })
                },
            );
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

/// Writes `text` to a new file among the exports. `then` gets the file, and its path for a message.
pub fn export_ron(
    commands: &mut Commands,
    name: String,
    text: Result<String, Words>,
    then: impl FnOnce(FileName, String, &mut Commands) + Send + Sync + 'static,
) {
    let write = move |queue: &SaveQueue| {
        let (data, text) = (queue.data(), text?);
        let file = data
            .export(&name, "ron", |file| file.write_all(text.as_bytes()))
            .map_err(|error| error.explain())?;
        Ok::<_, Words>((clipped(&data.show(&file), 200), file))
    };
    with_files(commands, write, |written, commands| match written {
        Ok((path, file)) => then(file, path, commands),
        Err(cause) => commands.warn(say!("not-exported", cause = cause)),
    });
}
