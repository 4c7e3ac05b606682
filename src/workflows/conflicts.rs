//! A document and its file have both changed, and the user chooses.

use bevy::prelude::*;

use super::saving::Editing;
use super::trash::explain_failure;
use crate::locale::{clipped, say};
use crate::model::documents::{Content, Keep, News};
use crate::model::saving::Data;
use crate::model::trashing::Trash;
use crate::panels::thumbnails::Thumbnails;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice, Question};
use crate::ui::theme::Icon;

#[derive(Event)]
pub struct ConflictResolved;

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

pub(super) fn ask_which_to_keep<E: Editing>(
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
        Choice::runs(symbol, words, resolve::<E>, (theirs.clone(), keep, is_saving, Trash::Use))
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
    In((theirs, keep, is_saving, trash)): In<(E::Content, Keep, bool, Trash)>,
    (mut editor, data): (ResMut<E>, Res<Data>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match (editor.document().resolve(theirs.clone(), keep, &trash.applied_to(&data)), keep) {
        (Err(failure), _) => {
            let anyway = Choice::runs(
                Icon::FileX,
                say!("replace-anyway"),
                resolve::<E>,
                (theirs, keep, is_saving, Trash::Skip),
            );
            return explain_failure(&mut commands, failure, anyway);
        }
        (Ok(()), Keep::Both | Keep::Mine) if is_saving => E::save(&mut editor, &mut commands),
        (Ok(()), _) if trash == Trash::Skip => {}
        (Ok(()), Keep::Both) => notices.tell(say!("conflict-kept-both")),
        (Ok(()), Keep::Mine) => notices.tell(say!("conflict-kept-mine")),
        (Ok(()), Keep::Theirs) => notices.tell(say!("conflict-kept-theirs")),
    }
    commands.trigger(ConflictResolved);
}
