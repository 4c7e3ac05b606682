//! Follows the file of the level that is being played or edited.
//!
//! The path is polled, since a watch on the file itself would be lost when a text editor saves by
//! renaming a new file over it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use marble_core::{Diagnostic, Document, Level, Replay};

use crate::editor::{self, Editor};
use crate::game::{Game, Origin};
use crate::interface::Element;
use crate::jobs::{Job, Jobs};
use crate::notices::Notices;
use crate::phase::Phase;
use crate::screen::Screen;
use crate::theme::*;

const LOOK_EVERY: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.init_resource::<Watched>().add_systems(Update, follow.in_set(Phase::Session));
}

type Reading = (Vec<u8>, Result<Level, Diagnostic>);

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
        Some(remark(
            Icon::FileX,
            format!("The file is broken{place}: {}", clipped(error.message(), 140)),
            TROUBLE,
        ))
    }
}

/// Ends with the file's content as soon as that differs from `known`.
fn watch(path: &Path, known: Option<Vec<u8>>, jobs: &Jobs) -> (PathBuf, Job<Option<Reading>>) {
    let own_path = path.to_owned();
    let job = jobs.start_waiting(move |control| {
        while !control.is_cancelled() {
            if let Some(bytes) =
                marble_store::read_bytes(&own_path).filter(|bytes| Some(bytes) != known.as_ref())
            {
                let level = Document::parse(&bytes).and_then(|document| match document.levels() {
                    [level] => Ok(level.clone()),
                    _ => Err(Diagnostic::new("it now holds several levels")),
                });
                return Some((bytes, level));
            }
            std::thread::sleep(LOOK_EVERY);
        }
        None
    });
    (path.to_owned(), job)
}

fn follow(
    mut watched: ResMut<Watched>,
    (screen, jobs): (Res<Screen>, Res<Jobs>),
    (game, editor): (Option<Res<Game>>, Option<Res<Editor>>),
    mut commands: Commands,
) {
    let path = match (*screen, game.as_ref().map(|game| &game.origin)) {
        (Screen::Editor, _) => editor.as_ref().and_then(|editor| editor.path()),
        (Screen::Play, Some(Origin::File(path))) => Some(path.as_path()),
        _ => None,
    };
    if path != watched.watch.as_ref().map(|(path, _)| path.as_path()) {
        *watched = Watched { watch: path.map(|path| watch(path, None, &jobs)), error: None };
    }
    let Some((path, (bytes, level))) =
        path.zip(watched.watch.as_ref().and_then(|(_, job)| job.take().flatten()))
    else {
        return;
    };
    *watched = Watched {
        watch: Some(watch(path, Some(bytes.clone()), &jobs)),
        error: level.clone().err(),
    };
    match level {
        Ok(level) if *screen == Screen::Editor => {
            commands.queue(|world: &mut World| editor::file_changed(world, level, bytes))
        }
        Ok(level) => {
            let level = level.named_or(&marble_store::name_from_path(path));
            commands.queue(|world: &mut World| replace_in_play(world, level));
        }
        Err(_) => {}
    }
}

/// The moves so far are kept where only words have changed.
fn replace_in_play(world: &mut World, level: Level) {
    let game = world.resource::<Game>();
    if *game.level() == level || !matches!(game.origin, Origin::File(_)) {
        return;
    }
    let moves =
        if game.level().board() == level.board() { game.session().moves() } else { Vec::new() };
    let mut session = Replay::as_far_as_possible(level, &moves).0.session();
    session.seek(usize::MAX);
    let mut reloaded = Game::new(session, game.origin.clone());
    if game.has_seen_ghosts() {
        reloaded.note_ghosts();
    }
    world.insert_resource(reloaded);
    world.resource_mut::<Notices>().tell("The level was reloaded from its file.");
}
