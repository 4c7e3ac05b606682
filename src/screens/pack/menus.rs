//! What can be done to a pack, and to one of its levels.

use std::collections::HashMap;

use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;
use marble_core::{Board, Level};
use marble_store::{FileName, Shelf};
use marble_work::{Figures, SolveInOrder};

use super::exporting::save_if;
use super::{EditedPack, remove};
use crate::locale::{Explain, Words, clipped, say};
use crate::model::documents::{AddedLevel, OpenPack, PackSketch};
use crate::model::navigation::{Destination, EditorSource, Navigate, goes_to};
use crate::model::results::Inbox;
use crate::model::saving::{Data, Preferences, Saved};
use crate::model::trashing::Trash;
use crate::panels::copying::{PutOnClipboard, copy_a_link};
use crate::panels::details;
use crate::platform::host::Host;
use crate::ui::interface::{Effect, Focus, triggers};
use crate::ui::notices::Notify;
use crate::ui::prompt::{Form, ask_for_text};
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::{wait_for, wait_for_reply};
use crate::workflows::choosing_files::choose_file;
use crate::workflows::describing::{sets, sets_author, sets_number};
use crate::workflows::drafts::offer_file_menu;
use crate::workflows::opening::{open_file, open_to_edit};
use crate::workflows::saving::save_as;

pub(super) fn of_level(
    In(index): In<usize>,
    mut editor: ResMut<EditedPack>,
    host: Res<Host>,
    mut commands: Commands,
) {
    let Some(level) = editor.sketch.levels.get(index).cloned() else { return };
    editor.chosen = index;
    let title = say!("level-by-number", number = index + 1, name = clipped(level.name(), 60));
    let (name, code) = (level.name().to_owned(), level.to_share_code());
    let rename = move |mut commands: Commands| {
        let set = move |In(name): In<String>, mut editor: ResMut<EditedPack>| {
            let renamed =
                editor.sketch.levels.get(index).and_then(|it| it.clone().with_name(&name).ok());
            renamed.into_iter().for_each(|level| editor.sketch.edit(|it| it.levels[index] = level));
        };
        ask_for_text(&mut commands, say!("name"), &name, MAX_NAME_CHARS, set);
    };
    let twin = level.clone().with_name(&say!("name-of-copy", name = level.name())).unwrap_or(level);
    let duplicate = move |mut editor: ResMut<EditedPack>| {
        editor
            .sketch
            .edit(|it| it.insert(it.levels.len().min(index + 1), std::slice::from_ref(&twin)))
    };
    let shift = |symbol: Icon, words: Words, to: usize| {
        let shift = move |mut editor: ResMut<EditedPack>, mut focus: ResMut<Focus>| {
            editor.shift(index, to);
            focus.forget();
        };
        (to < editor.sketch.levels.len()).then(|| Choice::new(symbol, words, shift))
    };

    let choices = [
        Some(Choice::new(
            Icon::PencilLine,
            say!("edit"),
            goes_to(Destination::Editor(EditorSource::InPack(index))),
        )),
        editor.test_run(index, None).map(|run| Choice::new(Icon::Play, say!("test"), goes_to(run))),
        Some(Choice::new(Icon::Tag, say!("rename"), rename)),
        Some(Choice::new(Icon::CopyPlus, say!("duplicate"), duplicate)),
        Some(Choice::new(
            Icon::Link,
            copy_a_link(&host),
            triggers(PutOnClipboard { text: code, confirmation: say!("copied-level-code") }),
        )),
        shift(Icon::ArrowLeft, say!("pack-move-sooner"), index.wrapping_sub(1)),
        shift(Icon::ArrowRight, say!("pack-move-later"), index + 1),
        Some(
            Choice::runs(Icon::Trash2, say!("pack-remove"), remove, (index, Trash::Use))
                .not_by_default(),
        ),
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
        let work = move |_| AddedLevel::all_in_file(&file, &data).map_err(|error| error.explain());
        let add = |In(levels), mut editor: ResMut<EditedPack>| editor.add(levels);
        wait_for(&mut commands, say!("opening"), work, add);
    };
    choose_file(&mut commands, Shelf::Levels.folder(), read);
}

pub(super) fn details(editor: Res<EditedPack>, mut commands: Commands) {
    let PackSketch { name, author, note, place, revision, .. } = &*editor.sketch;
    let fields = vec![
        details::line(say!("name"), name).on_edit(sets::<EditedPack>(|it| &mut it.name)),
        details::line(say!("author"), author)
            .on_edit(sets_author::<EditedPack>(|it| &mut it.author)),
        details::note(note).on_edit(sets::<EditedPack>(|it| &mut it.note)),
        details::place(place).on_edit(sets::<EditedPack>(|it| &mut it.place)),
        details::number(
            (say!("revision"), *revision),
            (0..=u32::MAX, say!("revision-is-whole")),
            sets_number::<EditedPack>(|it| &mut it.revision),
        ),
    ];
    Form::of_fields(say!("details"), fields).open(&mut commands);
}

/// Sorts the levels by difficulty. Levels with no known difficulty go last.
pub(super) fn sort(editor: Res<EditedPack>, mut commands: Commands) {
    let boards: Vec<Board> = editor.sketch.levels.iter().map(|it| it.board().clone()).collect();
    let question = SolveInOrder { levels: boards.iter().cloned().map(Level::new).collect() };
    let by_board = |found: Vec<Figures>| {
        Ok(boards
            .into_iter()
            .zip(found)
            .filter_map(|(board, it)| Some((board, it.difficulty?)))
            .collect())
    };
    let apply = |In(known): In<HashMap<Board, f32>>, mut editor: ResMut<EditedPack>| {
        let difficulty = |level: &Level| known.get(level.board()).copied().unwrap_or(f32::MAX);
        editor.sketch.edit(|it| {
            it.levels.sort_by(|one, other| difficulty(one).total_cmp(&difficulty(other)))
        });
    };
    wait_for_reply(&mut commands, say!("solving"), question, by_board, apply);
}

pub(super) fn results(editor: Res<EditedPack>, inbox: Res<Inbox>, mut commands: Commands) {
    match editor.sketch.to_pack().ok().and_then(|pack| inbox.for_pack(&pack).next().cloned()) {
        Some(results) => commands.trigger(Navigate::To(Destination::Results(results))),
        None => question::ask(
            &mut commands,
            say!("results"),
            say!("results-about"),
            [Choice::new(Icon::FileUp, say!("results-add"), open_file)],
        ),
    }
}

pub(super) fn copy_the_pack(editor: Res<EditedPack>, mut commands: Commands) {
    if editor.sketch.is_author_in_doubt() {
        return super::saving::ask_whose_pack::<EditedPack>(
            &mut commands,
            Effect::new(copy_the_pack),
        );
    }
    match editor
        .sketch
        .to_pack()
        .and_then(|pack| pack.to_share_code().ok_or(say!("pack-too-long-for-a-link")))
    {
        Ok(text) => {
            commands.trigger(PutOnClipboard { text, confirmation: say!("copied-pack-code") });
            // The code holds the pack's id, which its next edition must have too.
            save_if(&mut commands, |pack, queue| !pack.is_own(queue.data()));
        }
        Err(cause) => commands.warn(cause),
    }
}

pub(super) fn file(
    mut editor: ResMut<EditedPack>,
    saved: Res<Saved>,
    preferences: Res<Preferences>,
    host: Res<Host>,
    mut commands: Commands,
) {
    let new = Destination::Pack(Box::new(OpenPack::of_levels(Vec::new(), &preferences.author)));
    let choices = [
        Choice::new(Icon::FilePlus, say!("new"), goes_to(new)),
        Choice::new(Icon::FolderOpen, say!("open-file"), open_to_edit),
        Choice::new(Icon::SaveAll, say!("save-as"), save_as::<EditedPack>),
        Choice::new(Icon::Link, copy_a_link(&host), copy_the_pack),
    ];
    offer_file_menu(&mut editor.sketch, &saved, &mut commands, choices.into());
}
