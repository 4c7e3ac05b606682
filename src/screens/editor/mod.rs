//! The level editor.

mod assists;
mod brushes;
mod details;
mod drafts;
mod exchange;
mod files;
mod marks;
mod menu;
mod painting;
mod selection;
mod shapes;
mod sketch;
mod status;
mod strokes;
mod telling;
mod tools;
mod verdict;
mod what_if;

use bevy::prelude::*;
use marble_core::{Cell, Document, Grid, Level, Session, Tile};

use crate::engine::phase::Phase;
use crate::locale::{Words, say};
use crate::model::advice::{self, Advice, Outlook};
use crate::model::files::OpenedFile;
use crate::model::game::{Game, Origin};
use crate::model::history::History;
use crate::model::navigation::{
    Arrive, Destination, EditorSource, Leave, Navigate, Resume, Screen, on,
};
use crate::model::saving::{Preferences, Saved};
use crate::scene::board::{Palette, Stage};
use crate::scene::ghosts::Ghosts;
use crate::ui::notices::Notices;
use brushes::BRUSHES;
use shapes::{Symmetry, Tool};
pub use sketch::Sketch;
#[cfg(test)]
pub use {verdict::Verdict, what_if::WhatIf, what_if::what_if};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        painting::plugin,
        verdict::plugin,
        what_if::plugin,
        marks::plugin,
        status::plugin,
        files::plugin,
        exchange::plugin,
        telling::plugin,
    ))
    .add_observer(arrive)
    .add_observer(resume)
    .add_observer(leave)
    .add_systems(
        Update,
        (lay_out, drafts::keep_draft)
            .after(crate::model::following::follow)
            .before(Phase::Stage)
            .run_if(on(Screen::Editor)),
    )
    .add_systems(
        Update,
        offer_route.in_set(Phase::Stage).after(advice::consult).run_if(on(Screen::Editor)),
    );
}

#[derive(Resource)]
pub struct Editor {
    sketch: History<Sketch>,
    /// The sketch as it is in its file, or as it began.
    untouched: Sketch,
    file: Option<OpenedFile>,
    /// Where saving puts it in the pack that waits, in place of a file.
    place_in_pack: Option<usize>,
    draft_id: u64,
    /// What the draft on disk holds.
    drafted: Option<Sketch>,
    /// What is on the table. None asks for it to be laid again.
    laid: Option<Sketch>,
    brush: usize,
    tool: Tool,
    symmetry: Symmetry,
    selection: Option<selection::Selection>,
    /// The region that was copied last.
    clipping: Option<Grid>,
    /// What the arrow brush lays.
    arrow: Tile,
    cursor: Cell,
    shows_route: bool,
    shows_what_if: bool,
    /// Any other change ends it.
    stroke: Option<strokes::Stroke>,
}

impl Editor {
    /// Without a file, the sketch is saved as a new level in the data folder.
    fn new(sketch: Sketch, file: Option<OpenedFile>) -> Self {
        Self {
            untouched: sketch.clone(),
            sketch: History::new(sketch),
            file,
            place_in_pack: None,
            draft_id: crate::engine::host::microseconds_now(),
            drafted: None,
            laid: None,
            brush: 0,
            tool: Tool::Pencil,
            symmetry: Symmetry::default(),
            selection: None,
            clipping: None,
            arrow: brushes::FIRST_ARROW,
            cursor: Cell::new(1, 1),
            shows_route: false,
            shows_what_if: false,
            stroke: None,
        }
    }

    #[cfg(test)]
    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// Makes one step that can be undone, unless nothing changes.
    fn edit(&mut self, change: impl FnOnce(&mut Sketch)) {
        self.stroke = None;
        self.sketch.edit(change);
    }

    fn is_unsaved(&self) -> bool {
        *self.sketch != self.untouched
    }

    fn title(&self) -> String {
        match self.sketch.name.as_str() {
            "" => self.path().map_or(say!("untitled").into(), marble_store::name_from_path),
            name => name.to_owned(),
        }
    }

    /// The sketch as a level. Where it is none yet, the author is told why.
    fn playable(&self, notices: &mut Notices) -> Option<Level> {
        self.sketch.level().map_err(|cause| notices.warn(not_playable(cause))).ok()
    }
}

fn not_playable(cause: Words) -> Words {
    say!("not-playable", cause = cause)
}

fn arrive(
    arrive: On<Arrive>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Destination::Editor(source) = &arrive.0 else { return };
    let blank = Sketch { author: preferences.author.clone(), ..Sketch::blank() };
    commands.insert_resource(match source {
        EditorSource::Blank => Editor::new(blank, None),
        EditorSource::CopyOf(level) => Editor::new(Sketch::of(level), None),
        EditorSource::File(path, Some(level)) => Editor::new(
            Sketch::of(level),
            OpenedFile::holding(path, &Document::Level(level.clone())),
        ),
        EditorSource::File(path, None) => {
            Editor::new(blank, Some(OpenedFile { path: path.clone(), bytes: None }))
        }
        EditorSource::InPack(place, level) => Editor {
            place_in_pack: Some(*place),
            ..Editor::new(level.as_ref().map_or(blank, Sketch::of), None)
        },
        EditorSource::Draft(id, draft) => Editor::of_draft(*id, draft).unwrap_or_else(|| {
            notices.warn(say!("draft-damaged"));
            Editor::new(Sketch::blank(), None)
        }),
    });
}

fn resume(resume: On<Resume>, editor: Option<ResMut<Editor>>) {
    if let Some(mut editor) = editor.filter(|_| resume.0 == Screen::Editor) {
        editor.laid = None;
    }
}

/// The last change may have come in this very frame.
fn leave(
    leave: On<Leave>,
    editor: Option<ResMut<Editor>>,
    mut saved: ResMut<Saved>,
    mut commands: Commands,
) {
    if let Some(mut editor) = editor.filter(|_| leave.0 == Screen::Editor) {
        editor.keep_draft(&mut saved);
        commands.remove_resource::<Editor>();
    }
}

fn test_run(editor: Res<Editor>, mut notices: ResMut<Notices>, mut commands: Commands) {
    if let Some(level) = editor.playable(&mut notices) {
        let game = Game::new(Session::new(level.named_or(&editor.title())), Origin::TestRun);
        commands.trigger(Navigate::To(Destination::Play(Box::new(game))));
    }
}

/// A playable sketch is also made the game, so that the solver and the ghosts work on it as in play.
fn lay_out(mut editor: ResMut<Editor>, mut commands: Commands) {
    let Editor { sketch, laid, cursor, .. } = &mut *editor;
    *cursor = Cell::new(
        cursor.row.min(sketch.grid.rows() as u8 - 1),
        cursor.column.min(sketch.grid.columns() as u8 - 1),
    );
    if laid.as_ref() != Some(sketch) {
        *laid = Some(Sketch::clone(sketch));
        commands.insert_resource(Stage::whole(sketch.grid.clone(), Palette::WORKSHOP));
        if let Ok(level) = sketch.level() {
            commands.insert_resource(Game::new(Session::new(level), Origin::TestRun));
        }
    }
}

fn offer_route(
    editor: Res<Editor>,
    game: If<Res<Game>>,
    advice: Res<Advice>,
    mut ghosts: ResMut<Ghosts>,
) {
    if let Outlook::Route(route) = advice.at_start(&game)
        && editor.shows_route
        && *game.level().board().grid() == editor.sketch.grid
    {
        ghosts.show(&game, route, 0);
    }
}
