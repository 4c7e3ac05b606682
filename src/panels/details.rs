//! The fields of a level's or a pack's form.

use marble_core::limits::{MAX_NAME_CHARS, MAX_NOTE_CHARS};

use crate::locale::{Words, clipped, say};
use crate::model::places::{Place, name_of};
use crate::ui::dialogs::{Dialog, opens};
use crate::ui::interface::Effect;
use crate::ui::prompt::{Field, FieldKind, Form};

pub fn line(label: Words, value: &str) -> Field {
    Field { label, value: value.to_owned(), kind: FieldKind::Line(MAX_NAME_CHARS) }
}

pub fn note(value: &str) -> Field {
    Field {
        label: say!("note"),
        value: value.to_owned(),
        kind: FieldKind::Paragraph(MAX_NOTE_CHARS),
    }
}

pub fn number(label: Words, value: Option<u32>) -> Field {
    Field {
        label,
        value: value.map_or(String::new(), |it| it.to_string()),
        kind: FieldKind::Line(10),
    }
}

pub fn place(value: &str) -> Field {
    let words = |id: &str| match id {
        "" => say!("place-any"),
        _ => say!(
            "title-with-name",
            name = clipped(Place::with_id(id).map_or(id, name_of), MAX_NAME_CHARS)
        ),
    };
    Field {
        label: say!("place"),
        value: value.to_owned(),
        kind: FieldKind::Chosen(words, Effect::new(opens(Dialog::Places))),
    }
}

/// The value of the form's [`place`].
pub(super) fn place_in(form: &mut Form) -> Option<&mut String> {
    form.fields
        .iter_mut()
        .find(|it| matches!(it.kind, FieldKind::Chosen(..)))
        .map(|it| &mut it.value)
}

/// A new author is remembered for the next new level or pack.
pub fn set_author(author: &mut String, typed: String, remembered: &mut String) {
    if *author != typed {
        remembered.clone_from(&typed);
        *author = typed;
    }
}
