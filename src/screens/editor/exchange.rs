//! Copying the level out of the editor, and pasting one in.

use bevy::prelude::*;

use super::Editor;
use crate::locale::{Words, piece_list, say};
use crate::model::navigation::{Screen, on};
use crate::panels::sharing::{CopyWanted, PutOnClipboard, Received};
use crate::ui::interface::triggers;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy.run_if(on(Screen::Editor)))
        .add_observer(paste.run_if(on(Screen::Editor)));
}

fn copy(
    _: On<CopyWanted>,
    editor: Res<Editor>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if let Some(level) = editor.playable(&mut notices) {
        let text = level.to_share_code();
        commands.trigger(PutOnClipboard { text, confirmation: say!("copied-level-code") });
    }
}

/// A dropped file, or a pack, is left to be opened.
fn paste(mut received: On<Received>, mut editor: ResMut<Editor>) {
    let is_pasted = received.path.is_none();
    if let Some(document) = received.document.take_if(|it| is_pasted && it.levels().len() == 1) {
        editor.edit(|sketch| sketch.paste(&document.levels()[0]));
    }
}

pub(super) fn offer_copy(
    editor: Res<Editor>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(level) = editor.playable(&mut notices) else { return };
    let form = |symbol: Icon, name: Words, text: String| {
        Choice::new(
            symbol,
            name,
            triggers(PutOnClipboard { text, confirmation: say!("copied-level") }),
        )
    };
    let choices = [
        Some(form(Icon::Link, say!("form-code"), level.to_share_code())),
        Some(form(Icon::FileText, say!("form-ron"), level.to_ron())),
        level.board().try_to_text().ok().map(|text| form(Icon::Grid3x3, say!("form-text"), text)),
    ];
    let about = match piece_list(level.board().pieces()) {
        Some(pieces) => say!("copy-as-no-text", pieces = pieces),
        None => say!("copy-as-about"),
    };
    question::ask(&mut commands, say!("copy-as"), about, choices.into_iter().flatten());
}
