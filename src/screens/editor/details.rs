//! The level's words, limit and size.

use bevy::prelude::*;
use marble_core::limits::{MAX_MOVES, MAX_SIDE};

use super::{Editor, Sketch};
use crate::locale::say;
use crate::model::saving::Preferences;
use crate::panels::details;
use crate::ui::notices::Notices;
use crate::ui::prompt::{ask_for_fields, ask_for_text};

pub(super) fn offer(editor: Res<Editor>, mut commands: Commands) {
    let Sketch { name, author, note, hint, place, move_limit, .. } = &*editor.sketch;
    let fields = vec![
        details::line(say!("name"), name),
        details::line(say!("author"), author),
        details::note(note),
        details::line(say!("hint"), hint),
        details::place(place),
        details::number(say!("move-limit"), *move_limit),
    ];
    ask_for_fields(&mut commands, say!("details"), fields, set);
}

fn set(
    In(values): In<Vec<String>>,
    (mut editor, mut preferences): (ResMut<Editor>, ResMut<Preferences>),
    mut notices: ResMut<Notices>,
) {
    let Ok([name, author, note, hint, place, limit]) = <[String; _]>::try_from(values) else {
        return;
    };
    editor.edit(|it| {
        (it.name, it.note, it.hint, it.place) = (name, note, hint, place);
        details::set_author(&mut it.author, author, &mut preferences.author);
        match limit.parse().ok().filter(|limit| (1..=MAX_MOVES).contains(limit)) {
            None if !limit.is_empty() => notices.warn(say!("move-limit-range", most = MAX_MOVES)),
            limit => it.move_limit = limit,
        }
    });
}

pub(super) fn ask_for_size(editor: Res<Editor>, mut commands: Commands) {
    let size = say!(
        "board-size",
        rows = editor.sketch.grid.rows(),
        columns = editor.sketch.grid.columns()
    );
    ask_for_text(&mut commands, say!("size-prompt"), &size, 20, set_size);
}

/// One number is a square.
fn set_size(In(typed): In<String>, mut editor: ResMut<Editor>, mut notices: ResMut<Notices>) {
    let parts = typed
        .split(|it: char| it.is_whitespace() || "xX×*,".contains(it))
        .filter(|it| !it.is_empty());
    let sides: Option<Vec<usize>> =
        parts.map(|side| side.parse().ok().filter(|it| (1..=MAX_SIDE).contains(it))).collect();
    match sides.as_deref() {
        Some(&[side]) => editor.edit(|sketch| sketch.set_size(side, side)),
        Some(&[rows, columns]) => editor.edit(|sketch| sketch.set_size(rows, columns)),
        _ => notices.warn(say!("size-range", most = MAX_SIDE)),
    }
}
