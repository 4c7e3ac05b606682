//! Saving the pack, keeping its draft, and taking over changes made to its file.

use bevy::prelude::*;
use marble_core::Document;
use marble_store::Draft;

use super::{PackEditor, PackSketch};
use crate::engine::phase::Phase;
use crate::locale::say;
use crate::model::files::OpenedFile;
use crate::model::following::{FileChanged, FollowedFile};
use crate::model::navigation::{Screen, on};
use crate::model::saving::Saved;
use crate::panels::saving_files::{self, FileSaved, Work};
use crate::ui::notices::Notices;

pub(super) fn plugin(app: &mut App) {
    let follow = |editor: Res<PackEditor>, mut followed: ResMut<FollowedFile>| {
        followed.follow(editor.file.as_ref().map(|file| file.path.as_path()))
    };
    let keep_draft =
        |mut editor: ResMut<PackEditor>, mut saved: ResMut<Saved>| editor.keep_draft(&mut saved);
    app.add_systems(Update, follow.in_set(Phase::Session).run_if(on(Screen::Pack)))
        .add_systems(Update, keep_draft.in_set(Phase::Stage).run_if(resource_exists::<PackEditor>))
        .add_observer(note_saved)
        .add_observer(reload.run_if(on(Screen::Pack)));
}

impl PackEditor {
    pub(super) fn keep_draft(&mut self, saved: &mut Saved) {
        let wanted = self.is_unsaved().then_some(&*self.sketch);
        if wanted != self.drafted.as_ref() {
            let draft = wanted.map(|sketch| {
                let mut draft = sketch.to_draft();
                self.file.iter().for_each(|file| file.note_in(&mut draft));
                draft
            });
            saved.keep_draft(self.draft_id, draft);
            self.drafted = wanted.cloned();
        }
    }

    /// With the draft as one step on from what its file held.
    pub(super) fn of_draft(id: u64, draft: &Draft, notices: &mut Notices) -> Self {
        let (sketch, file) = (PackSketch::from_draft(draft), OpenedFile::of_draft(draft));
        let in_file = match file.as_ref().and_then(OpenedFile::document) {
            Some(Document::Pack(pack)) => PackSketch::of(&pack),
            _ => PackSketch::default(),
        };
        let mut editor = Self::new(in_file, file);
        editor.drafted = Some(sketch.clone());
        if sketch.levels.len() == draft.levels.as_ref().map_or(0, Vec::len) {
            editor.draft_id = id;
        } else {
            // Changes go to a new draft, so that this one keeps what could not be read.
            notices.warn(say!("draft-damaged"));
        }
        editor.sketch.edit(|current| *current = sketch);
        editor
    }

    fn work(&self, notices: &mut Notices) -> Option<Work> {
        let pack =
            self.sketch.pack().map_err(|cause| notices.warn(say!("not-saved", cause = cause)));
        Some(Work { document: Document::Pack(pack.ok()?), file: self.file.clone() })
    }
}

pub(super) fn save(editor: Res<PackEditor>, mut notices: ResMut<Notices>, mut commands: Commands) {
    if let Some(work) = editor.work(&mut notices) {
        saving_files::save(&mut commands, work);
    }
}

pub(super) fn save_as(
    editor: Res<PackEditor>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if let Some(work) = editor.work(&mut notices) {
        commands.run_system_cached_with(saving_files::save_as, work);
    }
}

fn note_saved(saved: On<FileSaved>, mut editor: If<ResMut<PackEditor>>) {
    if let Document::Pack(pack) = &saved.document {
        editor.untouched = PackSketch::of(pack);
        editor.file = Some(saved.file.clone());
    }
}

/// Takes over what another program wrote, as a step that can be undone.
fn reload(changed: On<FileChanged>, mut editor: ResMut<PackEditor>, mut notices: ResMut<Notices>) {
    let Document::Pack(pack) = &changed.document else { return };
    let from_file = PackSketch::of(pack);
    if editor.file.as_mut().is_some_and(|file| file.take_over(&changed.bytes, &changed.document))
        && std::mem::replace(&mut editor.untouched, from_file.clone()) != from_file
    {
        editor.held = None;
        editor.sketch.edit(|sketch| *sketch = from_file);
        notices.tell(say!("pack-reloaded"));
    }
}
