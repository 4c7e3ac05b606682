//! Follows the file of the level that is being played or edited.
//!
//! The path is polled, since a watch on the file itself would be lost when a text editor saves by
//! renaming a new file over it.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use marble_core::{Diagnostic, Document, Level, Pack, Replay};

use crate::campaign::Chapter;
use crate::editor::{self, Editor};
use crate::game::{Game, Origin};
use crate::interface::Element;
use crate::jobs::{Job, Jobs};
use crate::notices::Notices;
use crate::phase::Phase;
use crate::saving::Data;
use crate::screen::Screen;
use crate::theme::*;

const LOOK_EVERY: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.init_resource::<Watched>().add_systems(Update, follow.in_set(Phase::Session));
}

type Reading = (Vec<u8>, Result<Document, Diagnostic>);

#[derive(Resource, Default)]
pub struct Watched {
    watch: Option<(PathBuf, Job<Option<Reading>>)>,
    error: Option<Diagnostic>,
}

impl Watched {
    /// What is wrong with the file now, while its last good board is shown.
    pub fn complaint(&self) -> Option<Element> {
        let error = self.error.as_ref()?;
        let place = error
            .place()
            .map_or(String::new(), |(line, column)| format!(" at line {line}, column {column}"));
        let file = error.file().and_then(|file| Path::new(file).file_name()?.to_str());
        let file = clipped(file.unwrap_or("The file"), 60);
        let text = format!("{file} is broken{place}: {}", clipped(error.message(), 140));
        Some(remark(Icon::FileX, text, TROUBLE))
    }
}

/// A file's bytes. For a folder, a listing that changes whenever one of its levels does.
fn fingerprint(path: &Path) -> Option<Vec<u8>> {
    if !path.is_dir() {
        return marble_store::read_bytes(path);
    }
    let describe = |file: PathBuf| {
        format!("{file:?} {:?}", file.metadata().map(|it| (it.len(), it.modified())))
    };
    Some(
        marble_store::level_files(path)
            .into_iter()
            .flatten()
            .map(describe)
            .collect::<String>()
            .into_bytes(),
    )
}

/// Ends with what is at `path` as soon as its fingerprint differs from `known`.
fn watch(path: &Path, known: Option<Vec<u8>>, jobs: &Jobs) -> (PathBuf, Job<Option<Reading>>) {
    let own_path = path.to_owned();
    let job = jobs.start_waiting(move |control| {
        while !control.is_cancelled() {
            if let Some(bytes) =
                fingerprint(&own_path).filter(|bytes| Some(bytes) != known.as_ref())
            {
                let document = match own_path.is_dir() {
                    true => marble_store::read_document(&own_path).map(|(document, _)| document),
                    false => Document::parse(&bytes),
                };
                return Some((bytes, document));
            }
            std::thread::sleep(LOOK_EVERY);
        }
        None
    });
    (path.to_owned(), job)
}

fn follow(
    mut watched: ResMut<Watched>,
    (screen, jobs, data): (Res<Screen>, Res<Jobs>, Res<Data>),
    (game, editor): (Option<Res<Game>>, Option<Res<Editor>>),
    mut commands: Commands,
) {
    let origin = game.as_ref().map(|game| &game.origin).filter(|_| *screen == Screen::Play);
    let path = match origin {
        Some(Origin::File(path)) => Some(path.as_path()),
        Some(Origin::Chapter(chapter, _)) => chapter.path.as_deref(),
        _ => editor.as_ref().filter(|_| *screen == Screen::Editor).and_then(|editor| editor.path()),
    };
    if path != watched.watch.as_ref().map(|(path, _)| path.as_path()) {
        *watched = Watched { watch: path.map(|path| watch(path, None, &jobs)), error: None };
    }
    let Some((path, (bytes, document))) =
        path.zip(watched.watch.as_ref().and_then(|(_, job)| job.take().flatten()))
    else {
        return;
    };
    let name = marble_store::name_from_path(path);
    let reloaded = document.and_then(|document| match (origin, document.levels()) {
        (Some(&Origin::Chapter(ref old, index)), levels) => {
            let pack = match &document {
                Document::Pack(pack) => pack.clone(),
                _ => Pack::new(levels.to_vec()).map_err(Diagnostic::new)?,
            };
            let chapter = Chapter::of_pack(pack, &name, Some(path), &data);
            let index = place_in(&chapter.levels, &old.levels, index);
            Ok((chapter.levels[index].clone(), Some(Origin::Chapter(Arc::new(chapter), index))))
        }
        (Some(origin), [level]) => Ok((level.clone().named_or(&name), Some(origin.clone()))),
        (None, [level]) => Ok((level.clone(), None)),
        _ => Err(Diagnostic::new("it now holds several levels")),
    });
    *watched = Watched {
        watch: Some(watch(path, Some(bytes.clone()), &jobs)),
        error: reloaded.as_ref().err().cloned(),
    };
    match (reloaded, game.map(|game| game.id())) {
        (Ok((level, Some(origin))), Some(id)) => {
            commands.queue(move |world: &mut World| replace_in_play(world, id, level, origin))
        }
        (Ok((level, _)), _) => {
            commands.queue(|world: &mut World| editor::file_changed(world, level, bytes))
        }
        (Err(_), _) => {}
    }
}

/// Where the level at `index` of `old` is in a pack that may have been reordered as well as edited.
fn place_in(new: &[Level], old: &[Level], index: usize) -> usize {
    let likeness = |&place: &usize| {
        let is_another_left_alone = place != index && old.get(place) == new.get(place);
        (
            !is_another_left_alone,
            new[place].board() == old[index].board(),
            new[place].name() == old[index].name(),
            Reverse(place.abs_diff(index)),
        )
    };
    (0..new.len()).max_by_key(likeness).unwrap_or(0)
}

/// The moves so far are kept where only words have changed.
fn replace_in_play(world: &mut World, id: u64, level: Level, origin: Origin) {
    let mut game = world.resource_mut::<Game>();
    if game.id() != id {
        return;
    }
    if *game.level() == level {
        game.origin = origin;
        return;
    }
    let moves =
        if game.level().board() == level.board() { game.session().moves() } else { Vec::new() };
    let mut session = Replay::as_far_as_possible(level, &moves).0.session();
    session.seek(usize::MAX);
    let mut reloaded = Game::new(session, origin);
    if game.has_seen_ghosts() {
        reloaded.note_ghosts();
    }
    world.insert_resource(reloaded);
    world.resource_mut::<Notices>().tell("The level was reloaded from its file.");
}
