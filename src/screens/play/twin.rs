//! What a twin has changed of the puzzle that it is a twin of.

use bevy::prelude::*;
use marble_core::{Cell, Level};

use crate::locale::telling::tile;
use crate::locale::{Words, say};
use crate::model::campaign::Kind;
use crate::model::game::{Game, Origin};
use crate::model::level_words::shown_name;
use crate::panels::pointing::Pointing;
use crate::ui::theme::ACCENT;

/// That puzzle, and the cell in which they differ.
fn change(game: &Game) -> Option<(&Level, Cell)> {
    let (Origin::Chapter(chapter, _), Kind::Twin(first)) = (&game.origin, game.origin.kind())
    else {
        return None;
    };
    let first = &chapter.levels[first];
    let (before, now) = (first.board().grid(), game.level().board().grid());
    Some((first, now.cells().find(|&cell| before.tile(cell) != now[cell])?))
}

pub(super) fn note(game: &Game) -> Option<Words> {
    Some(say!("twin-of", level = shown_name(change(game)?.0)))
}

pub(super) fn point_at_the_change(game: Res<Game>, mut pointing: Pointing) {
    if let Some((first, cell)) = change(&game).filter(|_| game.session().move_count() == 0) {
        pointing.ring(cell, ACCENT);
        let before = tile(first.board().grid().tile(cell));
        pointing.tag(cell, say!("twin-was", tile = before), false);
    }
}
