//! What the editors of levels and of packs have in common.

use std::sync::Arc;

use bevy::prelude::*;

use super::saving::save_to;
use crate::model::documents::{Content, OpenDocument, Target};
use crate::model::save_queue::SaveQueue;
use crate::model::saving::Saved;
use crate::model::screens::ScreenState;
use crate::model::trashing::Trash;
use crate::ui::file_queue::{go_on_off_the_frame, in_turn};

/// The state of a screen that edits a document.
pub trait Editing: ScreenState {
    type Content: Content;

    fn document(&mut self) -> &mut OpenDocument<Self::Content>;

    /// What the Save button does.
    fn save(&self, commands: &mut Commands) {
        commands.run_system_cached_with(save_to::<Self>, (Target::Home, Trash::Use));
    }

    /// As `with_files`, for work on the document. That is done on a copy, which then takes its place.
    fn with_document<T: Send + 'static>(
        commands: &mut Commands,
        work: impl FnOnce(&mut OpenDocument<Self::Content>, &SaveQueue) -> T + Send + Sync + 'static,
        then: impl FnOnce(T, &mut Commands) + Send + Sync + 'static,
    ) {
        in_turn(commands, |world| {
            let queue = Arc::clone(world.resource::<Saved>().queue());
            let Some(mut editor) = world.get_resource_mut::<Self>() else { return };
            // Otherwise the original would queue this draft later, over what the copy does with it.
            editor.document().keep_draft(&queue);
            let mut copy = editor.document().clone();
            go_on_off_the_frame(
                world,
                move || (work(&mut copy, &queue), copy),
                |(result, copy), world| {
                    if let Some(mut editor) = world.get_resource_mut::<Self>() {
                        *editor.document() = copy;
                        then(result, &mut world.commands());
                    }
                },
            );
        });
    }
}
