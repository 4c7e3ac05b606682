//! The fields of Details change a level or a pack as they are typed, each as one step of undo.

use bevy::prelude::*;

use super::editing::Editing;
use crate::model::saving::Preferences;
use crate::ui::prompt::Typed;

/// A system for a field of text.
pub fn sets<E: Editing>(
    field: fn(&mut E::Content) -> &mut String,
) -> impl Fn(In<Typed>, ResMut<E>) + Clone {
    move |In(Typed { text, run }), mut editor| {
        editor.document().history().edit_in_run(run, |it| *field(it) = text)
    }
}

/// A system for the author field. It also remembers the author for the next new level or pack.
pub fn sets_author<E: Editing>(
    field: fn(&mut E::Content) -> &mut String,
) -> impl Fn(In<Typed>, ResMut<E>, ResMut<Preferences>) + Clone {
    move |typed, editor, mut preferences| {
        preferences.author.clone_from(&typed.text);
        sets(field)(typed, editor)
    }
}

pub fn sets_number<E: Editing>(
    field: fn(&mut E::Content) -> &mut Option<u32>,
) -> impl Fn(In<(Option<u32>, u64)>, ResMut<E>) + Clone {
    move |In((number, run)), mut editor| {
        editor.document().history().edit_in_run(run, |it| *field(it) = number)
    }
}
