//! Saving the level, exporting its picture, and taking over changes made to its file.

use bevy::prelude::*;
use marble_work::{Draw, Subject};

use super::{Editor, Sketch};
use crate::engine::phase::Phase;
use crate::locale::say;
use crate::model::advice::Advice;
use crate::model::documents::{Home, News, OpenLevel, Target};
use crate::model::edited_pack::EditedPack;
use crate::model::following::{FileChanged, FollowedFile};
use crate::model::game::Game;
use crate::model::navigation::{Destination, EditorSource, goes_to};
use crate::model::places::Place;
use crate::model::saving::Saved;
use crate::model::screens::screen;
use crate::model::trashing::Trash;
use crate::panels::captions::captioned;
use crate::ui::question::Choice;
use crate::ui::theme::Icon;
use crate::workflows::conflicts::{ConflictResolved, check_its_file, handle_file_change};
use crate::workflows::drafts::offer_file_menu;
use crate::workflows::editing::Editing;
use crate::workflows::opening::open_to_edit;
use crate::workflows::pictures;
use crate::workflows::saving::{self, FileSaved};

pub(super) fn plugin(app: &mut App) {
    let follow = |editor: Res<Editor>, mut file: ResMut<FollowedFile>| {
        file.follow(match editor.sketch.home() {
            Home::File(file) => Some(file),
            Home::InPack { file, .. } => file.as_ref(),
            Home::Nowhere => None,
        })
    };
    screen::<Editor>(app).observe(reload).during(Phase::Session, follow);
    app.add_observer(|_: On<FileSaved>, mut commands: Commands| {
        commands.run_system_cached(look_at_the_pack)
    })
    .add_observer(|_: On<ConflictResolved>, mut commands: Commands| {
        commands.run_system_cached(look_at_the_pack)
    });
}

impl Editing for Editor {
    type Content = Sketch;

    fn document(&mut self) -> &mut OpenLevel {
        &mut self.sketch
    }

    fn save(&self, commands: &mut Commands) {
        match self.sketch.is_in_a_pack() {
            true => check_its_file::<EditedPack>(commands, |_, commands| {
                commands.run_system_cached(save_in_the_pack)
            }),
            false => {
                commands.run_system_cached_with(saving::save_to::<Self>, (Target::Home, Trash::Use))
            }
        }
    }
}

fn save_in_the_pack(
    mut editor: ResMut<Editor>,
    mut pack: ResMut<EditedPack>,
    saved: Res<Saved>,
    mut commands: Commands,
) {
    if let Err(reason) = editor.sketch.put_in(&mut pack.sketch, saved.queue()) {
        return commands.run_system_cached_with(saving::explain::<Editor>, (reason, Target::Home));
    }
    if let Home::InPack { index, .. } = editor.sketch.home() {
        pack.chosen = *index;
    }
    commands.run_system_cached(saving::save::<EditedPack>);
}

pub(super) fn look_at_the_pack(
    editor: Option<ResMut<Editor>>,
    pack: Option<Res<EditedPack>>,
    mut commands: Commands,
) {
    if let Some((mut editor, pack)) = editor.zip(pack) {
        handle_file_change::<Editor>(editor.sketch.look_at_pack(&pack.sketch), &mut commands);
    }
}

/// Opens the File menu. For a level in a pack it omits New and Open, which would leave the pack.
pub(super) fn offer(mut editor: ResMut<Editor>, saved: Res<Saved>, mut commands: Commands) {
    let is_alone = !editor.sketch.is_in_a_pack();
    let choices = [
        is_alone.then(|| {
            Choice::new(
                Icon::FilePlus,
                say!("new"),
                goes_to(Destination::Editor(EditorSource::Blank(None))),
            )
        }),
        is_alone.then(|| Choice::new(Icon::FolderOpen, say!("open-file"), open_to_edit)),
        Some(Choice::new(Icon::SaveAll, say!("save-as"), saving::save_as::<Editor>)),
        Some(Choice::new(Icon::Image, say!("export-picture"), export_picture)),
    ];
    offer_file_menu(
        &mut editor.sketch,
        &saved,
        &mut commands,
        choices.into_iter().flatten().collect(),
    );
}

fn export_picture(
    editor: Res<Editor>,
    game: Option<Res<Game>>,
    advice: Res<Advice>,
    mut commands: Commands,
) {
    let (grid, title) = (editor.sketch.grid.clone(), editor.title());
    let par =
        game.filter(|game| *game.level().board().grid() == grid).and_then(|game| advice.par(&game));
    let export = captioned(&title, &editor.sketch.author, par)
        .in_place(Place::or_usual(&editor.sketch.place));
    pictures::export(&mut commands, title, Draw { export, subject: Subject::Board(grid) });
}

fn reload(
    changed: On<FileChanged>,
    editor: Res<Editor>,
    mut followed: ResMut<FollowedFile>,
    mut commands: Commands,
) {
    let end_the_stroke = |mut editor: ResMut<Editor>| editor.stroke = None;
    if editor.sketch.is_in_a_pack() {
        check_its_file::<EditedPack>(&mut commands, move |news, commands| match news {
            News::TookOver => {
                commands.run_system_cached(end_the_stroke);
                commands.run_system_cached(look_at_the_pack)
            }
            other => handle_file_change::<EditedPack>(other, commands),
        });
    } else if followed.only_level(&changed).is_some() {
        check_its_file::<Editor>(&mut commands, move |news, commands| {
            if news != News::Nothing {
                commands.run_system_cached(end_the_stroke);
            }
            handle_file_change::<Editor>(news, commands);
        });
    }
}
