//! The editor of a pack: its levels in order, and its words.

mod cards;
mod curve;
mod dragging;
mod exporting;
mod files;
mod menus;
mod sketch;

use bevy::prelude::*;
use marble_core::{Document, Level};

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::say;
use crate::model::files::OpenedFile;
use crate::model::history::History;
use crate::model::navigation::{Arrive, Destination, Leave, PackSource, Screen, on};
use crate::model::packs::PutInPack;
use crate::model::saving::{Preferences, Saved};
use crate::panels::gallery::Page;
use crate::panels::sharing::Received;
use crate::ui::interface::Focus;
use crate::ui::notices::Notices;
use sketch::PackSketch;

/// Before the number of a card, from 1, in its id.
const CARD: &str = "place ";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cards::plugin, dragging::plugin, files::plugin))
        .add_observer(arrive)
        .add_observer(leave)
        .add_observer(put_in)
        .add_observer(paste.run_if(on(Screen::Pack)))
        .add_systems(Update, act.in_set(Phase::Session).run_if(on(Screen::Pack)));
}

#[derive(Resource)]
pub struct PackEditor {
    sketch: History<PackSketch>,
    /// The sketch as it is in its file, or as it began.
    untouched: PackSketch,
    file: Option<OpenedFile>,
    draft_id: u64,
    /// What the draft on disk holds.
    drafted: Option<PackSketch>,
    /// Takes the focus, and decides the page.
    chosen: usize,
    held: Option<dragging::Held>,
}

impl PackEditor {
    fn new(sketch: PackSketch, file: Option<OpenedFile>) -> Self {
        Self {
            untouched: sketch.clone(),
            sketch: History::new(sketch),
            file,
            draft_id: crate::engine::host::microseconds_now(),
            drafted: None,
            chosen: 0,
            held: None,
        }
    }

    #[cfg(test)]
    pub fn levels(&self) -> &[Level] {
        &self.sketch.levels
    }

    fn is_unsaved(&self) -> bool {
        *self.sketch != self.untouched
    }

    fn page(&self) -> Page {
        let count = self.sketch.levels.len();
        Page { chosen: self.chosen.min(count.saturating_sub(1)), count }
    }

    fn title(&self) -> String {
        match (self.sketch.name.as_str(), &self.file) {
            ("", Some(file)) => marble_store::name_from_path(&file.path),
            ("", None) => say!("untitled-pack").into(),
            (name, _) => name.to_owned(),
        }
    }

    fn add(&mut self, levels: &[Level]) {
        self.chosen = self.sketch.levels.len();
        self.sketch.edit(|sketch| sketch.levels.extend_from_slice(levels));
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

    fn remove(&mut self, place: usize) {
        if place < self.sketch.levels.len() {
            self.chosen = place;
            self.sketch.edit(|sketch| drop(sketch.levels.remove(place)));
        }
    }
}

fn arrive(
    arrive: On<Arrive>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Destination::Pack(source) = &arrive.0 else { return };
    commands.insert_resource(match source {
        PackSource::New(levels) => {
            let mut editor = PackEditor::new(PackSketch::blank(&preferences.author, levels), None);
            editor.sketch.edit(|sketch| sketch.levels.clone_from(levels));
            editor
        }
        PackSource::File(path, pack) => {
            let file = path
                .as_deref()
                .and_then(|path| OpenedFile::holding(path, &Document::Pack(pack.clone())));
            PackEditor::new(PackSketch::of(pack), file)
        }
        PackSource::Draft(id, draft) => PackEditor::of_draft(*id, draft, &mut notices),
    });
}

fn leave(
    leave: On<Leave>,
    editor: Option<ResMut<PackEditor>>,
    mut saved: ResMut<Saved>,
    mut commands: Commands,
) {
    if let Some(mut editor) = editor.filter(|_| leave.0 == Screen::Pack) {
        editor.keep_draft(&mut saved);
        commands.remove_resource::<PackEditor>();
    }
}

/// Saving a level of the pack in the level editor saves the pack.
fn put_in(put: On<PutInPack>, mut editor: If<ResMut<PackEditor>>, mut commands: Commands) {
    let Some(place) = put.place else { return editor.add(&put.levels) };
    editor.chosen = place;
    editor.sketch.edit(|sketch| {
        let count = sketch.levels.len();
        sketch.levels.splice(place.min(count)..(place + 1).min(count), put.levels.clone());
    });
    commands.run_system_cached(files::save);
}

/// A pasted or dropped level joins the pack. Another pack is left to be opened.
fn paste(mut received: On<Received>, mut editor: ResMut<PackEditor>, mut focus: ResMut<Focus>) {
    let name = received.path.as_deref().map(marble_store::name_from_path).unwrap_or_default();
    if let Some(document) = received.document.take_if(|it| it.levels().len() == 1) {
        editor.add(&[document.levels()[0].clone().named_or(&name)]);
        focus.forget();
    }
}

fn act(
    mut actions: MessageReader<Action>,
    (mut editor, mut focus): (ResMut<PackEditor>, ResMut<Focus>),
    mut commands: Commands,
) {
    for &action in actions.read() {
        if let Some(chosen) = editor.page().turned_by(action, &mut focus) {
            editor.chosen = chosen;
            continue;
        }
        editor.held = None;
        match (action, focus.number_after(CARD).map(|number| number - 1)) {
            (Action::StepBack | Action::StepOn, Some(place)) => {
                editor.chosen = place;
                editor.shift(
                    place,
                    if action == Action::StepOn { place + 1 } else { place.saturating_sub(1) },
                );
                focus.forget();
            }
            (Action::Delete, Some(place)) => editor.remove(place),
            (Action::Undo | Action::UndoMore, _) => editor.sketch.undo(),
            (Action::Redo, _) => editor.sketch.redo(),
            (Action::Save, _) => commands.run_system_cached(files::save),
            (Action::Back | Action::Cancel, _) => commands.run_system_cached(menus::leave),
            _ => {}
        }
    }
}
