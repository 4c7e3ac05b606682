//! The fields of a level's or a pack's form.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use marble_core::limits::{MAX_NAME_CHARS, MAX_NOTE_CHARS};

use crate::locale::{Words, clipped, say};
use crate::model::places::{Place, name_of};
use crate::ui::dialogs::{Dialog, opens};
use crate::ui::interface::{Effect, OneShot};
use crate::ui::notices::Notices;
use crate::ui::prompt::{Field, FieldKind, Form, Typed};

pub fn line(label: Words, value: &str) -> Field {
    Field::new(label, value, FieldKind::Line(MAX_NAME_CHARS))
}

pub fn note(value: &str) -> Field {
    Field::new(say!("note"), value, FieldKind::Paragraph(MAX_NOTE_CHARS))
}

/// While it holds no number in `range`, `fault` is shown, and `set` gets the `value` that it opened with.
pub fn number<M>(
    (label, value): (Words, Option<u32>),
    (range, fault): (RangeInclusive<u32>, Words),
    set: impl OneShot<In<(Option<u32>, u64)>, M>,
) -> Field {
    let set = Effect::with_input(set);
    let read = move |In(typed): In<Typed>, mut notices: ResMut<Notices>, mut commands: Commands| {
        let number = typed.text.parse().ok().filter(|it| range.contains(it));
        let is_good = number.is_some() || typed.text.is_empty();
        if is_good {
            notices.withdraw(fault.clone())
        } else {
            notices.warn(fault.clone())
        }
        set.run(&mut commands, (if is_good { number } else { value }, typed.run));
    };
    let text = value.map_or(String::new(), |it| it.to_string());
    Field::new(label, &text, FieldKind::Line(10)).on_edit(read)
}

pub fn place(value: &str) -> Field {
    let words = |id: &str| match id {
        "" => say!("place-any"),
        _ => say!(
            "title-with-name",
            name = clipped(&Place::with_id(id).map_or(id.to_owned(), name_of), MAX_NAME_CHARS)
        ),
    };
    Field::new(say!("place"), value, FieldKind::Chosen(words, Effect::new(opens(Dialog::Places))))
}

/// The value of the form's [`place`].
pub(super) fn place_in(form: &mut Form) -> Option<&mut String> {
    form.fields
        .iter_mut()
        .find(|it| matches!(it.kind, FieldKind::Chosen(..)))
        .map(|it| &mut it.value)
}
