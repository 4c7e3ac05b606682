//! Copying the level or a region of it, and pasting either in.

use bevy::prelude::*;
use marble_core::{Document, Grid, Level};

use super::selection::Selection;
use super::{Editor, Sketch, Tool};
use crate::locale::{Words, piece_list, say};
use crate::model::documents::OpenLevel;
use crate::model::opening::Source;
use crate::model::save_queue::SaveQueue;
use crate::model::screens::screen;
use crate::model::trashing::Trash;
use crate::panels::copying::{CopyWanted, PutOnClipboard, copy_a_link};
use crate::platform::host::Host;
use crate::ui::interface::triggers;
use crate::ui::notices::{Notices, Notify};
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::workflows::editing::Editing;
use crate::workflows::opening::{Pasted, Received, read_to_edit};
use crate::workflows::trash::{self, explain_failure};

/// The region that was copied last, in this level or another.
#[derive(Resource, Default)]
struct Clipping(Option<Grid>);

pub(super) fn plugin(app: &mut App) {
    screen::<Editor>(app.init_resource::<Clipping>())
        .observe(copy)
        .observe(paste_region)
        .observe(paste);
}

fn copy(
    _: On<CopyWanted>,
    editor: Res<Editor>,
    mut clipping: ResMut<Clipping>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if let Some(region) = editor.selection().map(|selection| selection.content.clone()) {
        let text = clipping.0.insert(region).to_string();
        commands.trigger(PutOnClipboard { text, confirmation: say!("copied-region") });
    } else if let Some(level) = editor.playable(&mut notices) {
        let text = level.to_share_code();
        commands.trigger(PutOnClipboard { text, confirmation: say!("copied-level-code") });
    }
}

/// At the cursor, and selected, so that it can be dragged on.
fn paste_region(mut pasted: On<Pasted>, clipping: Res<Clipping>, mut editor: ResMut<Editor>) {
    let Some(region) = &clipping.0 else { return };
    if pasted.0.take_if(|text| text.split_whitespace().eq(&region.to_rows())).is_some() {
        let selection = Selection::pasted(&editor.sketch.grid, region, editor.cursor);
        editor.edit(|sketch| sketch.grid = selection.placed());
        (editor.tool, editor.selection) = (Tool::Select, Some(selection));
    }
}

/// A pasted level replaces the sketch, and the file of a level or a pack opens in its editor. All else is left to be opened.
fn paste(mut received: On<Received>, mut commands: Commands) {
    match (&received.document, &received.source) {
        (Some(Document::Level(level)), Source::Pasted) => {
            commands.run_system_cached_with(replace_with, (level.clone(), Trash::Use))
        }
        (Some(Document::Level(_) | Document::Pack(_)), Source::File(file)) => {
            commands.run_system_cached_with(read_to_edit, file.clone())
        }
        _ => return,
    }
    received.document = None;
}

pub(super) fn replace_with(
    In((level, trash)): In<(Level, Trash)>,
    mut editor: ResMut<Editor>,
    mut commands: Commands,
) {
    let mut pasted = Sketch::clone(&editor.sketch);
    pasted.paste(&level);
    editor.stroke = None;
    let replace = move |sketch: &mut OpenLevel, queue: &SaveQueue| {
        sketch.replace(pasted, &trash.applied_to(queue.data()))
    };
    Editor::with_document(&mut commands, replace, |trashed, commands| match trashed {
        Ok(None) => {}
        Ok(trashed) => {
            commands.tell(say!("sketch-trashed"));
            commands.run_system_cached_with(trash::note, trashed);
        }
        Err(failure) => {
            explain_failure(commands, failure, say!("replace-anyway"), replace_with, level)
        }
    });
}

pub(super) fn offer_copy(
    editor: Res<Editor>,
    host: Res<Host>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if editor.selection().is_some() {
        return commands.trigger(CopyWanted);
    }
    let Some(level) = editor.playable(&mut notices) else { return };
    let form = |symbol: Icon, name: Words, text: String| {
        Choice::new(
            symbol,
            name,
            triggers(PutOnClipboard { text, confirmation: say!("copied-level") }),
        )
    };
    let choices = [
        Some(form(Icon::Link, copy_a_link(&host), level.to_share_code())),
        Some(form(Icon::FileText, say!("form-ron"), level.to_ron())),
        level.board().to_text().ok().map(|text| form(Icon::Grid3x3, say!("form-text"), text)),
    ];
    let about = match piece_list(level.board().pieces()) {
        Some(pieces) => say!("copy-as-no-text", pieces = pieces),
        None => say!("copy-as-about"),
    };
    question::ask(&mut commands, say!("copy-as"), about, choices.into_iter().flatten());
}
