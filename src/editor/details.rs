//! The level's words and limit, and copying it out.

use bevy::prelude::*;
use marble_core::Level;
use marble_core::limits::{MAX_MOVES, MAX_NAME_CHARS, MAX_NOTE_CHARS};

use super::{Editor, Sketch};
use crate::notices::Notices;
use crate::prompt::ask_for_text;
use crate::question::{self, Choice};
use crate::sharing;
use crate::theme::{Icon, clipped};

pub(super) fn offer(world: &mut World) {
    let mut sketch = world.resource::<Editor>().sketch.clone();
    let caption = |name: &str, value: &str| {
        if value.is_empty() { name.to_owned() } else { format!("{name}: {}", clipped(value, 22)) }
    };
    let limit = sketch.move_limit.map_or(String::new(), |limit| limit.to_string());
    let mut text =
        |symbol: Icon, name: &'static str, most: usize, field: fn(&mut Sketch) -> &mut String| {
            let value = field(&mut sketch).clone();
            let set = move |world: &mut World, typed: String| {
                world.resource_mut::<Editor>().edit(|sketch| *field(sketch) = typed)
            };
            Choice::new(symbol, &caption(name, &value), move |world| {
                ask_over_the_list(world, name, &value, most, set)
            })
        };
    let choices = [
        text(Icon::Tag, "Name", MAX_NAME_CHARS, |sketch| &mut sketch.name),
        text(Icon::User, "Author", MAX_NAME_CHARS, |sketch| &mut sketch.author),
        text(Icon::StickyNote, "Note", MAX_NOTE_CHARS, |sketch| &mut sketch.note),
        Choice::new(Icon::Timer, &caption("Move limit", &limit), move |world| {
            ask_over_the_list(world, "Move limit (empty for none)", &limit, 7, set_limit)
        }),
    ];
    question::ask(world, "Details", "The note is shown under the board.", choices);
}

/// An author who gives a name will often give more, so either answer leads back to the list.
fn ask_over_the_list(
    world: &mut World,
    title: &str,
    value: &str,
    most: usize,
    set: impl Fn(&mut World, String) + Send + Sync + 'static,
) {
    offer(world);
    ask_for_text(world, title, value, most, move |world, typed| {
        set(world, typed);
        offer(world);
    });
}

fn set_limit(world: &mut World, typed: String) {
    match typed.parse().ok().filter(|limit| (1..=MAX_MOVES).contains(limit)) {
        None if !typed.is_empty() => world
            .resource_mut::<Notices>()
            .warn(format!("A move limit is a number from 1 to {MAX_MOVES}.")),
        limit => world.resource_mut::<Editor>().edit(|sketch| sketch.move_limit = limit),
    }
}

pub(super) fn offer_copy(world: &mut World) {
    let Some(level) = super::playable(world) else { return };
    let form = |symbol: Icon, name: &'static str, write: fn(&Level) -> String| {
        let text = write(&level);
        Choice::new(symbol, name, move |world| {
            sharing::put_on_clipboard(world, text.clone(), "the level")
        })
    };
    let choices = [
        form(Icon::Link, "Share code", Level::to_share_code),
        form(Icon::FileText, "RON", Level::to_ron),
        form(Icon::Grid3x3, "Board text", |level| level.board().to_text()),
    ];
    question::ask(world, "Copy as", "Board text holds only the board.", choices);
}
