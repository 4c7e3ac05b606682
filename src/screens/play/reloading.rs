//! Takes over changes to the file of the level that is being played.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Document, Pack, Replay};

use crate::locale::say;
use crate::model::campaign::Chapter;
use crate::model::following::{FileChanged, FollowedFile};
use crate::model::game::{Game, Origin};
use crate::model::packs::keep_copy;
use crate::model::resuming::as_left;
use crate::model::saving::Saved;
use crate::ui::notices::Notify;

pub(super) fn follow(game: Res<Game>, mut followed: ResMut<FollowedFile>) {
    followed.follow(game.origin.file());
}

/// The moves so far are kept where only words have changed.
pub(super) fn reload(
    changed: On<FileChanged>,
    mut game: ResMut<Game>,
    mut followed: ResMut<FollowedFile>,
    saved: Res<Saved>,
    mut commands: Commands,
) {
    let name = changed.file.stem();
    let reloaded = match &game.origin {
        origin if origin.file() != Some(&changed.file) => None,
        &Origin::Chapter(ref old, index) => {
            let pack = match &changed.document {
                Document::Pack(pack) => Some(pack.clone()),
                other => Pack::new(other.levels().to_vec()).ok(),
            };
            pack.map(|pack| {
                let chapter = Chapter::of_pack(pack, &name, Some(changed.file.clone()));
                keep_copy(&chapter, &mut commands);
                let origins = marble_core::origins(&old.levels, &chapter.levels);
                let index = origins
                    .iter()
                    .position(|&it| it == Some(index))
                    .unwrap_or(index.min(origins.len() - 1));
                (chapter.levels[index].clone(), Origin::Chapter(Arc::new(chapter), index))
            })
        }
        origin => {
            followed.only_level(&changed).map(|it| (it.clone().named_or(&name), origin.clone()))
        }
    };
    let Some((level, origin)) = reloaded else { return };
    if *game.level() == level {
        game.origin = origin;
        return;
    }
    commands.tell(say!("reloaded"));
    // The stored game has the history and the bookmark, unless the limit has changed.
    if game.level().board() != level.board()
        || game.level().plays_like(&level) && saved.progress().has_unfinished(&level)
    {
        *game = as_left(saved.progress(), level, origin);
        return;
    }
    let mut session = Replay::as_far_as_possible(level, &game.session().moves()).0.session();
    session.seek(usize::MAX);
    if let Some(moves) = game.session().bookmark() {
        session = session.with_bookmark(moves);
    }
    let earlier = std::mem::replace(&mut *game, Game::new(session, origin));
    if earlier.is_helped() {
        game.note_help();
    }
}
