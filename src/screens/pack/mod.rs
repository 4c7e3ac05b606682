//! The editor of a pack: its levels in order, and its words.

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
use crate::model::documents::{AddedLevel, OpenPack};
use crate::model::edited_pack::EditedPack;
use crate::model::following::{FileChanged, FollowedFile};
use crate::model::navigation::{Arrive, Destination, Leave, Navigate, Screen, on};
use crate::model::opening::Source;
use crate::model::packs::PutInPack;
use crate::model::saving::Data;
use crate::model::trashing::Trash;
use crate::panels::gallery::Page;
use crate::ui::interface::Focus;
use crate::ui::question::Choice;
use crate::ui::theme::Icon;
use crate::workflows::conflicts::tell_news;
use crate::workflows::drafts;
use crate::workflows::opening::Received;
use crate::workflows::saving;
use crate::workflows::trash::explain_failure;
use dragging::Held;

/// Before the number of a card, from 1, in its id.
const CARD: &str = "place ";

pub(super) fn plugin(app: &mut App) {
    let follow = |editor: Res<EditedPack>, mut followed: ResMut<FollowedFile>| {
        followed.follow(editor.sketch.file())
    };
    app.add_plugins((cards::plugin, dragging::plugin))
        .add_observer(arrive)
        .add_observer(leave)
        .add_observer(|put: On<PutInPack>, mut editor: If<ResMut<EditedPack>>| {
            editor.add(put.0.clone())
        })
        .add_observer(paste.run_if(on(Screen::Pack)))
        .add_observer(reload.run_if(on(Screen::Pack)))
        .add_systems(Update, (act, follow).in_set(Phase::Session).run_if(on(Screen::Pack)))
        .add_systems(Update, drafts::keep::<EditedPack>.in_set(Phase::Stage));
}

impl EditedPack {
    fn page(&self) -> Page {
        let count = self.sketch.levels.len();
        Page { chosen: self.chosen.min(count.saturating_sub(1)), count }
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
    In((place, trash)): In<(usize, Trash)>,
    (mut editor, data): (ResMut<EditedPack>, Res<Data>),
    mut commands: Commands,
) {
    editor.chosen = place;
    if let Err(failure) = editor.sketch.remove(place, &trash.applied_to(&data)) {
        let anyway =
            Choice::runs(Icon::Trash2, say!("delete-for-good"), remove, (place, Trash::Skip));
        explain_failure(&mut commands, failure, anyway);
    }
}

fn arrive(arrive: On<Arrive>, mut commands: Commands) {
    if let Destination::Pack(pack) = &arrive.0 {
        commands.insert_resource(EditedPack { sketch: OpenPack::clone(pack), chosen: 0 });
    }
}

fn leave(leave: On<Leave>, mut commands: Commands) {
    if leave.0 == Screen::Pack {
        commands.run_system_cached(drafts::close::<EditedPack>);
    }
}

fn reload(
    _: On<FileChanged>,
    (mut editor, mut held): (ResMut<EditedPack>, ResMut<Held>),
    data: Res<Data>,
    mut commands: Commands,
) {
    held.0 = None;
    commands.run_system_cached_with(tell_news::<EditedPack>, editor.sketch.look_at_file(&data));
}

/// A pasted or dropped level joins the pack. Another pack, or a replay, is left to be opened.
fn paste(mut received: On<Received>, mut editor: ResMut<EditedPack>, mut focus: ResMut<Focus>) {
    if let Some(document) = received.document.take_if(|it| matches!(it, Document::Level(_))) {
        let file = match &received.source {
            Source::File(file) => Some(file),
            Source::Pasted | Source::ShareCode => None,
        };
        editor.add(AddedLevel::all_in(&document, &received.bytes, file));
        focus.forget();
    }
}

fn act(
    mut actions: MessageReader<Action>,
    (mut editor, mut held, mut focus): (ResMut<EditedPack>, ResMut<Held>, ResMut<Focus>),
    mut commands: Commands,
) {
    for &action in actions.read() {
        if let Some(chosen) = editor.page().turned_by(action, &mut focus) {
            editor.chosen = chosen;
            continue;
        }
        held.0 = None;
        match (action, focus.number_after(CARD).map(|number| number - 1)) {
            (Action::StepBack | Action::StepOn, Some(place)) => {
                editor.chosen = place;
                editor.shift(
                    place,
                    if action == Action::StepOn { place + 1 } else { place.saturating_sub(1) },
                );
                focus.forget();
            }
            (Action::Delete, Some(place)) => {
                commands.run_system_cached_with(remove, (place, Trash::Use))
            }
            (Action::Undo | Action::UndoMore, _) => editor.sketch.history().undo(),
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
