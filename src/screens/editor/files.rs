//! Saving the level, exporting its picture, and taking over changes made to its file.

use bevy::prelude::*;
use marble_work::{Draw, Subject};

use super::{Editor, Sketch};
use crate::engine::phase::Phase;
use crate::locale::say;
use crate::model::advice::Advice;
use crate::model::documents::{Home, News, OpenLevel, Target};
use crate::model::following::{FileChanged, FollowedFile};
use crate::model::game::Game;
use crate::model::navigation::{Destination, EditorSource, Screen, goes_to, on};
use crate::model::places::Place;
use crate::model::saving::{Data, Saved};
use crate::model::trashing::Trash;
use crate::panels::captions::captioned;

use crate::model::edited_pack::EditedPack;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::workflows::conflicts::{ConflictResolved, tell_news};
use crate::workflows::drafts::about_the_file;
use crate::workflows::opening::open_to_edit;
use crate::workflows::pictures;
use crate::workflows::saving::{self, Editing, FileSaved};

pub(super) fn plugin(app: &mut App) {
    let follow = |editor: Res<Editor>, mut file: ResMut<FollowedFile>| {
        file.follow(match editor.sketch.home() {
            Home::File(file) => Some(file),
            Home::InPack { file, .. } => file.as_ref(),
            Home::Nowhere => None,
        })
    };
    app.add_systems(Update, follow.in_set(Phase::Session).run_if(on(Screen::Editor)))
        .add_observer(|_: On<FileSaved>, mut commands: Commands| {
            commands.run_system_cached(look_at_the_pack)
        })
        .add_observer(|_: On<ConflictResolved>, mut commands: Commands| {
            commands.run_system_cached(look_at_the_pack)
        })
        .add_observer(reload.run_if(on(Screen::Editor)));
}

impl Editing for Editor {
    type Content = Sketch;

    fn document(&mut self) -> &mut OpenLevel {
        &mut self.sketch
    }

    fn save(editor: &mut Self, commands: &mut Commands) {
        match editor.sketch.is_in_a_pack() {
            true => commands.run_system_cached(save_in_the_pack),
            false => {
                commands.run_system_cached_with(saving::save_to::<Self>, (Target::Home, Trash::Use))
            }
        }
    }
}

fn save_in_the_pack(
    (mut editor, mut pack): (ResMut<Editor>, ResMut<EditedPack>),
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
        commands
            .run_system_cached_with(tell_news::<Editor>, editor.sketch.look_at_pack(&pack.sketch));
    }
}

/// Nothing here leaves a pack.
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
    let about = about_the_file(&mut *editor, &saved);
    question::ask(&mut commands, say!("file-menu"), about, choices.into_iter().flatten());
}

fn export_picture(
    (editor, game, advice): (Res<Editor>, Option<Res<Game>>, Res<Advice>),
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
    (mut editor, mut followed): (ResMut<Editor>, ResMut<FollowedFile>),
    (data, pack): (Res<Data>, Option<ResMut<EditedPack>>),
    mut commands: Commands,
) {
    if let Some(mut pack) = pack.filter(|_| editor.sketch.is_in_a_pack()) {
        match pack.sketch.look_at_file(&data) {
            News::Nothing => {}
            News::TookOver => {
                editor.stroke = None;
                commands.run_system_cached(look_at_the_pack)
            }
            conflict => commands.run_system_cached_with(tell_news::<EditedPack>, conflict),
        }
    } else if followed.only_level(&changed).is_some() {
        let news = editor.sketch.look_at_file(&data);
        editor.stroke.take_if(|_| news != News::Nothing);
        commands.run_system_cached_with(tell_news::<Editor>, news);
    }
}
