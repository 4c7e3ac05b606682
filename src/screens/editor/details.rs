//! The level's words, limit and size.

use bevy::prelude::*;
use marble_core::limits::{MAX_MOVES, MAX_NAME_CHARS, MAX_SIDE};

use super::{Editor, Sketch};
use crate::locale::{clipped, say};
use crate::panels::details::Details;
use crate::ui::interface::Effect;
use crate::ui::notices::Notices;
use crate::ui::prompt::ask_for_text;
use crate::ui::question;
use crate::ui::theme::Icon;

pub(super) fn offer(editor: Res<Editor>, mut commands: Commands) {
    let Sketch { name, author, note, hint, place, move_limit, .. } = &*editor.sketch;
    let limit = move_limit.map_or(String::new(), |limit| limit.to_string());
    let set = |field: fn(&mut Sketch) -> &mut String| {
        move |In(typed): In<String>, mut editor: ResMut<Editor>| {
            editor.edit(|it| *field(it) = typed)
        }
    };
    let list = Details(Effect::new(offer));
    let words =
        [say!("move-limit"), say!("details-limit", value = &limit), say!("move-limit-prompt")];
    let of_hint = [
        say!("hint"),
        say!("details-hint", value = clipped(hint, MAX_NAME_CHARS)),
        say!("hint-prompt"),
    ];
    let choices = [
        list.name(name, set(|it| &mut it.name)),
        list.author(author, set(|it| &mut it.author)),
        list.note(note, set(|it| &mut it.note)),
        list.field(Icon::Lightbulb, of_hint, (hint, MAX_NAME_CHARS), set(|it| &mut it.hint)),
        list.place(place, set(|it| &mut it.place)),
        list.field(Icon::Timer, words, (&limit, 7), set_limit),
    ];
    question::ask(&mut commands, say!("details"), say!("details-about"), choices);
}

fn set_limit(In(typed): In<String>, mut editor: ResMut<Editor>, mut notices: ResMut<Notices>) {
    match typed.parse().ok().filter(|limit| (1..=MAX_MOVES).contains(limit)) {
        None if !typed.is_empty() => notices.warn(say!("move-limit-range", most = MAX_MOVES)),
        limit => editor.edit(|sketch| sketch.move_limit = limit),
    }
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
