//! The level's words and limit.

use bevy::prelude::*;
use marble_core::limits::{MAX_MOVES, MAX_NAME_CHARS, MAX_NOTE_CHARS};

use super::{Editor, Sketch};
use crate::locale::{Words, clipped, say};
use crate::ui::interface::{Effect, OneShot};
use crate::ui::notices::Notices;
use crate::ui::prompt::ask_for_text;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

pub(super) fn offer(editor: Res<Editor>, mut commands: Commands) {
    let Sketch { name, author, note, move_limit, .. } = &editor.sketch;
    let limit = move_limit.map_or(String::new(), |limit| limit.to_string());
    let set = |field: fn(&mut Sketch) -> &mut String| {
        move |In(typed): In<String>, mut editor: ResMut<Editor>| {
            editor.edit(|it| *field(it) = typed)
        }
    };
    let shown = |value: &str| clipped(value, MAX_NAME_CHARS);
    let choices = [
        field(
            Icon::Tag,
            [say!("name"), say!("details-name", value = shown(name)), say!("name")],
            name,
            MAX_NAME_CHARS,
            set(|it| &mut it.name),
        ),
        field(
            Icon::User,
            [say!("author"), say!("details-author", value = shown(author)), say!("author")],
            author,
            MAX_NAME_CHARS,
            set(|it| &mut it.author),
        ),
        field(
            Icon::StickyNote,
            [say!("note"), say!("details-note", value = shown(note)), say!("note")],
            note,
            MAX_NOTE_CHARS,
            set(|it| &mut it.note),
        ),
        field(
            Icon::Timer,
            [say!("move-limit"), say!("details-limit", value = &limit), say!("move-limit-prompt")],
            &limit,
            7,
            set_limit,
        ),
    ];
    question::ask(&mut commands, say!("details"), say!("details-about"), choices);
}

/// An author who gives a name will often give more, so either answer leads back to the list.
fn field<M>(
    symbol: Icon,
    [when_empty, with_value, title]: [Words; 3],
    value: &str,
    most_characters: usize,
    set: impl OneShot<In<String>, M>,
) -> Choice {
    let (value, set) = (value.to_owned(), Effect::with_input(set));
    let set_and_return = move |In(typed), mut commands: Commands| {
        set.run(&mut commands, typed);
        commands.run_system_cached(offer);
    };
    let words = if value.is_empty() { when_empty } else { with_value.known_as(&when_empty) };
    Choice::new(symbol, words, move |mut commands: Commands| {
        commands.run_system_cached(offer);
        ask_for_text(&mut commands, title.clone(), &value, most_characters, set_and_return.clone());
    })
}

fn set_limit(In(typed): In<String>, mut editor: ResMut<Editor>, mut notices: ResMut<Notices>) {
    match typed.parse().ok().filter(|limit| (1..=MAX_MOVES).contains(limit)) {
        None if !typed.is_empty() => notices.warn(say!("move-limit-range", most = MAX_MOVES)),
        limit => editor.edit(|sketch| sketch.move_limit = limit),
    }
}
