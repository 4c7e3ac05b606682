//! The level's words, limit and size.

use bevy::prelude::*;
use marble_core::limits::{MAX_MOVES, MAX_SIDE};

use super::{Editor, Sketch};
use crate::locale::say;
use crate::panels::details;
use crate::ui::notices::Notices;
use crate::ui::prompt::{Form, ask_for_text};
use crate::workflows::describing::{sets, sets_author, sets_number};

pub(super) fn offer(mut editor: ResMut<Editor>, mut commands: Commands) {
    editor.stroke = None;
    let Sketch { name, author, note, hint, place, move_limit, .. } = &*editor.sketch;
    let fields = vec![
        details::line(say!("name"), name).on_edit(sets::<Editor>(|it| &mut it.name)),
        details::line(say!("author"), author).on_edit(sets_author::<Editor>(|it| &mut it.author)),
        details::note(note).on_edit(sets::<Editor>(|it| &mut it.note)),
        details::line(say!("hint"), hint).on_edit(sets::<Editor>(|it| &mut it.hint)),
        details::place(place).on_edit(sets::<Editor>(|it| &mut it.place)),
        details::number(
            (say!("move-limit"), *move_limit),
            (1..=MAX_MOVES, say!("move-limit-range", most = MAX_MOVES)),
            sets_number::<Editor>(|it| &mut it.move_limit),
        ),
    ];
    Form::of_fields(say!("details"), fields).open(&mut commands);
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
