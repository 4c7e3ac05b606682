//! The editor of a pack: its levels in order, and its name, author and note.

mod cards;
mod curve;
mod dragging;
mod exporting;
mod menus;

use bevy::prelude::*;
use marble_core::Document;

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::say;
use crate::model::documents::{AddedLevel, OpenPack, PackSketch};
use crate::model::edited_pack::EditedPack;
use crate::model::following::{FileChanged, FollowedFile};
use crate::model::location::Location;
use crate::model::navigation::{Destination, Navigate};
use crate::model::opening::Source;
use crate::model::packs::PutInPack;
use crate::model::save_queue::SaveQueue;
use crate::model::screens::{Screen, ScreenState, screen};
use crate::model::trashing::Trash;
use crate::panels::gallery::Page;
use crate::ui::interface::Focus;
use crate::workflows::conflicts::{check_its_file, handle_file_change};
use crate::workflows::editing::Editing;
use crate::workflows::opening::Received;
use crate::workflows::trash::explain_failure;
use crate::workflows::{drafts, saving};

pub(super) fn plugin(app: &mut App) {
    let follow = |editor: Res<EditedPack>, mut followed: ResMut<FollowedFile>| {
        followed.follow(editor.sketch.file())
    };
    screen::<EditedPack>(app)
        .observe(paste)
        .observe(reload)
        .during(Phase::Session, (act, follow))
        .during(Phase::Presentation, cards::show);
    // These keep running while one of the pack's levels is open in front of this screen.
    app.add_plugins(dragging::plugin)
        .add_observer(|put: On<PutInPack>, mut editor: If<ResMut<EditedPack>>| {
            editor.add(put.0.clone())
        })
        .add_systems(Update, drafts::keep::<EditedPack>.in_set(Phase::Stage));
}

impl EditedPack {
    fn page(&self) -> Page {
        let count = self.sketch.levels.len();
        Page::new(self.chosen.min(count.saturating_sub(1)), count)
    }

    fn add(&mut self, levels: Vec<AddedLevel>) {
        self.chosen = self.sketch.levels.len();
        self.sketch.insert(self.chosen, levels);
    }

    fn shift(&mut self, from: usize, to: usize) {
        if from.max(to) < self.sketch.levels.len() {
            self.chosen = to;
            self.sketch.edit(|sketch| {
                let level = sketch.levels.remove(from);
                sketch.levels.insert(to, level);
            });
        }
    }
}

fn remove(
    In((index, trash)): In<(usize, Trash)>,
    mut editor: ResMut<EditedPack>,
    mut commands: Commands,
) {
    editor.chosen = index;
    let work = move |pack: &mut OpenPack, queue: &SaveQueue| {
        pack.remove(index, &trash.applied_to(queue.data()))
    };
    EditedPack::with_document(&mut commands, work, move |removed, commands| {
        if let Err(failure) = removed {
            explain_failure(commands, failure, say!("delete-for-good"), remove, index);
        }
    });
}

impl ScreenState for EditedPack {
    const SCREEN: Screen = Screen::Pack;

    fn location(&self, _: &World) -> Option<Location> {
        Location::editing(self.sketch.file())
    }

    fn enter(world: &mut World) {
        crate::workflows::results::gather(&mut world.commands(), None);
    }

    fn close(self, world: &mut World) {
        drafts::close(self.sketch, world);
    }
}

impl Editing for EditedPack {
    type Content = PackSketch;

    fn document(&mut self) -> &mut OpenPack {
        &mut self.sketch
    }
}

fn reload(_: On<FileChanged>, mut editor: ResMut<EditedPack>, mut commands: Commands) {
    editor.dragged = None;
    check_its_file::<EditedPack>(&mut commands, handle_file_change::<EditedPack>);
}

/// A pasted or dropped level joins the pack. Another pack, or a replay, is left to be opened.
fn paste(mut received: On<Received>, mut editor: ResMut<EditedPack>, mut focus: ResMut<Focus>) {
    if let Some(document) = received.document.take_if(|it| matches!(it, Document::Level(_))) {
        let file = match &received.source {
            Source::File(file) | Source::Pipe(file) => Some(file),
            Source::Pasted | Source::ShareCode => None,
        };
        editor.add(AddedLevel::all_in(&document, &received.bytes, file));
        focus.forget();
    }
}

fn act(
    mut actions: MessageReader<Action>,
    mut editor: ResMut<EditedPack>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        if let Some(chosen) = editor.page().turned_by(action, &mut focus) {
            editor.chosen = chosen;
            continue;
        }
        editor.dragged = None;
        match (action, focus.card()) {
            (Action::StepBack | Action::StepOn, Some(index)) => {
                editor.chosen = index;
                editor.shift(
                    index,
                    if action == Action::StepOn { index + 1 } else { index.saturating_sub(1) },
                );
                focus.forget();
            }
            (Action::Delete, Some(index)) => {
                commands.run_system_cached_with(remove, (index, Trash::Use))
            }
            (Action::Undo | Action::UndoHeld, _) => editor.sketch.history().undo(),
            (Action::Redo, _) => editor.sketch.history().redo(),
            (Action::Save, _) => commands.run_system_cached(saving::save::<EditedPack>),
            (Action::Back | Action::Cancel, _) => commands.run_system_cached_with(
                drafts::ask_before_leaving::<EditedPack>,
                Navigate::To(Destination::Library),
            ),
            _ => {}
        }
    }
}
