//! A document and its file have both changed, and the user chooses.

use bevy::prelude::*;

use super::editing::Editing;
use super::trash::explain_failure;
use crate::locale::{clipped, say};
use crate::model::documents::{Content, Keep, News, OpenDocument};
use crate::model::save_queue::SaveQueue;
use crate::model::trashing::Trash;
use crate::panels::thumbnails::Thumbnails;
use crate::ui::notices::Notify;
use crate::ui::question::{self, Choice, Question};
use crate::ui::theme::Icon;

#[derive(Event)]
pub struct ConflictResolved;

/// Tells what a look at a document's home has found.
pub fn handle_file_change<E: Editing>(news: News<E::Content>, commands: &mut Commands) {
    match news {
        News::Nothing => {}
        News::TookOver => commands.tell(say!("reloaded-in-editor")),
        News::Conflict(theirs) => {
            commands.run_system_cached_with(ask_which_to_keep::<E>, (theirs, false))
        }
    }
}

pub(super) fn ask_which_to_keep<E: Editing>(
    In((theirs, is_saving)): In<(E::Content, bool)>,
    mut editor: ResMut<E>,
    mut thumbnails: Thumbnails,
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
        Choice::runs(
            symbol,
            words,
            resolve::<E>,
            (Resolution { theirs: theirs.clone(), keep, is_saving }, Trash::Use),
        )
    };
    let choices = vec![
        choice(Icon::CopyPlus, say!("keep-both"), Keep::Both),
        choice(Icon::PencilLine, say!("conflict-keep-mine"), Keep::Mine).not_by_default(),
        choice(Icon::File, say!("conflict-keep-theirs"), Keep::Theirs).not_by_default(),
    ];
    Question { title: say!("file-changed"), text: say!("conflict-about"), pictures, choices }
        .ask(&mut commands);
}

/// The user's choice, and whether it was a save that met the conflict.
#[derive(Clone)]
struct Resolution<C> {
    theirs: C,
    keep: Keep,
    is_saving: bool,
}

fn resolve<E: Editing>(
    In((resolution, trash)): In<(Resolution<E::Content>, Trash)>,
    mut commands: Commands,
) {
    let Resolution { theirs, keep, is_saving } = resolution.clone();
    let work = move |document: &mut OpenDocument<E::Content>, queue: &SaveQueue| {
        document.resolve(theirs, keep, &trash.applied_to(queue.data()))
    };
    E::with_document(&mut commands, work, move |resolved, commands| {
        match (resolved, keep) {
            (Err(failure), _) => {
                return explain_failure(
                    commands,
                    failure,
                    say!("replace-anyway"),
                    resolve::<E>,
                    resolution,
                );
            }
            (Ok(()), Keep::Both | Keep::Mine) if is_saving => {
                commands.run_system_cached(super::saving::save::<E>)
            }
            (Ok(()), _) if trash == Trash::Skip => {}
            (Ok(()), Keep::Both) => commands.tell(say!("conflict-kept-both")),
            (Ok(()), Keep::Mine) => commands.tell(say!("conflict-kept-mine")),
            (Ok(()), Keep::Theirs) => commands.tell(say!("conflict-kept-theirs")),
        }
        commands.trigger(ConflictResolved);
    });
}

/// Looks at the document's file, and hands what it finds to `then`.
pub fn check_its_file<E: Editing>(
    commands: &mut Commands,
    then: impl FnOnce(News<E::Content>, &mut Commands) + Send + Sync + 'static,
) {
    E::with_document(commands, |document, queue| document.check_its_file(queue.data()), then);
}
