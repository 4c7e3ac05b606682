//! Saving the level, exporting its picture, and taking over changes made to its file.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use marble_core::{Document, Level};

use super::{Editor, Sketch};
use crate::engine::phase::Phase;
use crate::locale::{Explain, say};
use crate::model::advice::Advice;
use crate::model::following::{FileChanged, FollowedFile};
use crate::model::game::Game;
use crate::model::navigation::{Destination, EditorSource, Screen, goes_to, on};
use crate::model::packs::PutInPack;
use crate::model::saving::Data;
use crate::panels::captions::captioned;
use crate::panels::drafts::about_the_file;
use crate::panels::saving_files::{self, FileSaved, Work};
use crate::panels::sharing;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for;

pub(super) fn plugin(app: &mut App) {
    let follow = |editor: Res<Editor>, mut file: ResMut<FollowedFile>| file.follow(editor.path());
    app.add_systems(Update, follow.in_set(Phase::Session).run_if(on(Screen::Editor)))
        .add_observer(note_saved)
        .add_observer(reload.run_if(on(Screen::Editor)));
}

impl Editor {
    pub(super) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    fn to_save(&self, notices: &mut Notices) -> Option<Level> {
        self.sketch.level().map_err(|cause| notices.warn(say!("not-saved", cause = cause))).ok()
    }
}

pub(super) fn offer(editor: Res<Editor>, mut commands: Commands) {
    let choices = [
        Choice::new(Icon::FilePlus, say!("new"), goes_to(Destination::Editor(EditorSource::Blank))),
        Choice::new(Icon::FolderOpen, say!("open-file"), sharing::open_to_edit),
        Choice::new(Icon::SaveAll, say!("save-as"), save_as),
        Choice::new(Icon::Image, say!("export-picture"), export_picture),
    ];
    let about = match editor.place_in_pack {
        Some(place) => say!("level-of-a-pack", number = place + 1),
        None => about_the_file(editor.file.as_ref(), editor.is_unsaved()),
    };
    question::ask(&mut commands, say!("file-menu"), about, choices);
}

pub(super) fn save(
    (mut editor, mut notices): (ResMut<Editor>, ResMut<Notices>),
    mut commands: Commands,
) {
    let Some(level) = editor.to_save(&mut notices) else { return };
    if editor.place_in_pack.is_some() {
        // From here on it is in the pack's file, or else in the pack's draft.
        editor.untouched = Sketch::of(&level);
        commands.trigger(PutInPack { place: editor.place_in_pack, levels: vec![level] });
    } else {
        saving_files::save(
            &mut commands,
            Work { document: Document::Level(level), file: editor.file.clone() },
        );
    }
}

fn save_as(editor: Res<Editor>, mut notices: ResMut<Notices>, mut commands: Commands) {
    if let Some(level) = editor.to_save(&mut notices) {
        let work = Work { document: Document::Level(level), file: editor.file.clone() };
        commands.run_system_cached_with(saving_files::save_as, work);
    }
}

/// A level of a pack that is saved in a file of its own is only copied there.
fn note_saved(saved: On<FileSaved>, mut editor: If<ResMut<Editor>>) {
    if let (Document::Level(level), None) = (&saved.document, editor.place_in_pack) {
        editor.untouched = Sketch::of(level);
        editor.file = Some(saved.file.clone());
    }
}

fn export_picture(
    (editor, game, advice): (Res<Editor>, Option<Res<Game>>, Res<Advice>),
    data: Res<Data>,
    mut commands: Commands,
) {
    let (grid, title, folder) = (editor.sketch.grid.clone(), editor.title(), data.0.clone());
    let par =
        game.filter(|game| *game.level().board().grid() == grid).and_then(|game| advice.par(&game));
    let export = captioned(&title, &editor.sketch.author, par);
    let work = move |_, _: &_| {
        folder
            .export(&title, "png", |file| export.write_png(&grid, file))
            .map_err(|error| error.explain())
    };
    let tell = |In(path): In<PathBuf>, mut notices: ResMut<Notices>| {
        notices.tell(say!("saved-file", path = path.to_string_lossy()))
    };
    wait_for(&mut commands, say!("exporting"), work, tell);
}

/// Takes over what another program wrote, as a step that can be undone.
fn reload(
    changed: On<FileChanged>,
    (mut editor, mut followed): (ResMut<Editor>, ResMut<FollowedFile>),
    mut notices: ResMut<Notices>,
) {
    let Some(level) = followed.only_level(&changed) else { return };
    let (had_changes, from_file) = (editor.is_unsaved(), Sketch::of(level));
    let document = Document::Level(level.clone());
    if editor.file.as_mut().is_some_and(|file| file.take_over(&changed.bytes, &document))
        && std::mem::replace(&mut editor.untouched, from_file.clone()) != from_file
    {
        editor.edit(|sketch| *sketch = from_file);
        notices.tell(if had_changes { say!("reloaded-over-changes") } else { say!("reloaded") });
    }
}
