//! What can be done to a pack, and to one of its levels.

use bevy::prelude::*;
use marble_core::{Level, Session};
use marble_store::{FileName, Shelf};

use super::{EditedPack, remove};
use crate::locale::{Explain, Words, clipped, say};
use crate::model::documents::{OpenPack, PackSketch};
use crate::model::game::{Game, Origin};
use crate::model::navigation::{Destination, EditorSource, goes_to};
use crate::model::saving::{Data, Preferences, Saved};
use crate::panels::details::Details;
use crate::ui::interface::{Effect, Focus};
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for;
use crate::workflows::choosing_files::choose_file;
use crate::workflows::drafts::about_the_file;
use crate::workflows::opening::open_to_edit;
use crate::workflows::saving::save_as;

pub(super) fn of_level(
    In(place): In<usize>,
    mut editor: ResMut<EditedPack>,
    mut commands: Commands,
) {
    let Some(level) = editor.sketch.levels.get(place).cloned() else { return };
    editor.chosen = place;
    let title = say!("level-by-number", number = place + 1, name = clipped(level.name(), 60));
    let test_run = Game::new(Session::new(level.named_or(&editor.title())), Origin::TestRun);
    let shift = |symbol: Icon, words: Words, to: usize| {
        let shift = move |mut editor: ResMut<EditedPack>, mut focus: ResMut<Focus>| {
            editor.shift(place, to);
            focus.forget();
        };
        (to < editor.sketch.levels.len()).then(|| Choice::new(symbol, words, shift))
    };

    let choices = [
        Some(Choice::new(
            Icon::PencilLine,
            say!("edit"),
            goes_to(Destination::Editor(EditorSource::InPack(place))),
        )),
        Some(Choice::new(Icon::Play, say!("test"), goes_to(Destination::Play(Box::new(test_run))))),
        shift(Icon::ArrowLeft, say!("pack-move-sooner"), place.wrapping_sub(1)),
        shift(Icon::ArrowRight, say!("pack-move-later"), place + 1),
        Some(Choice::runs(Icon::Trash2, say!("pack-remove"), remove, place).not_by_default()),
    ];
    question::ask(&mut commands, title, say!("pack-level-about"), choices.into_iter().flatten());
}

pub(super) fn add(editor: Res<EditedPack>, mut commands: Commands) {
    let new = EditorSource::InPack(editor.sketch.levels.len());
    let choices = [
        Choice::new(Icon::Folder, say!("pack-add-own"), goes_to(Destination::Picking)),
        Choice::new(Icon::PencilRuler, say!("new-level"), goes_to(Destination::Editor(new))),
        Choice::new(Icon::FileUp, say!("pack-add-file"), add_a_file),
    ];
    question::ask(&mut commands, say!("pack-add"), say!("pack-add-about"), choices);
}

fn add_a_file(mut commands: Commands) {
    let read = |In(file): In<FileName>, data: Res<Data>, mut commands: Commands| {
        let data = data.0.clone();
        let work = move |_| {
            let (document, _) = data.read_document(&file).map_err(|error| error.explain())?;
            Ok(document.levels().iter().map(|level| level.clone().named_or(&file.stem())).collect())
        };
        let add = |In(levels): In<Vec<Level>>, mut editor: ResMut<EditedPack>| editor.add(&levels);
        wait_for(&mut commands, say!("opening"), work, add);
    };
    choose_file(&mut commands, Shelf::Levels.folder(), read);
}

pub(super) fn details(editor: Res<EditedPack>, mut commands: Commands) {
    let PackSketch { name, author, note, place, revision, .. } = &*editor.sketch;
    let revision = revision.map_or(String::new(), |revision| revision.to_string());
    let set = |field: fn(&mut PackSketch) -> &mut String| {
        move |In(typed): In<String>, mut editor: ResMut<EditedPack>| {
            editor.sketch.edit(|it| *field(it) = typed)
        }
    };
    let list = Details(Effect::new(details));
    let words = [say!("revision"), say!("details-revision", value = &revision), say!("revision")];
    let choices = [
        list.name(name, set(|it| &mut it.name)),
        list.author(author, set(|it| &mut it.author)),
        list.note(note, set(|it| &mut it.note)),
        list.place(place, set(|it| &mut it.place)),
        list.field(Icon::History, words, (&revision, 9), set_revision),
    ];
    question::ask(&mut commands, say!("details"), say!("pack-details-about"), choices);
}

fn set_revision(
    In(typed): In<String>,
    mut editor: ResMut<EditedPack>,
    mut notices: ResMut<Notices>,
) {
    match typed.parse().ok() {
        None if !typed.is_empty() => notices.warn(say!("revision-is-whole")),
        revision => editor.sketch.edit(|sketch| sketch.revision = revision),
    }
}

pub(super) fn file(
    mut editor: ResMut<EditedPack>,
    (saved, preferences): (Res<Saved>, Res<Preferences>),
    mut commands: Commands,
) {
    let new = Destination::Pack(Box::new(OpenPack::of_levels(Vec::new(), &preferences.author)));
    let choices = [
        Choice::new(Icon::FilePlus, say!("new"), goes_to(new)),
        Choice::new(Icon::FolderOpen, say!("open-file"), open_to_edit),
        Choice::new(Icon::SaveAll, say!("save-as"), save_as::<EditedPack>),
    ];
    question::ask(&mut commands, say!("file-menu"), about_the_file(&mut *editor, &saved), choices);
}
