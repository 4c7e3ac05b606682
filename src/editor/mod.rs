//! The level editor.

mod assists;
mod details;
mod drafts;
mod files;
mod marks;
mod menu;
mod painting;
mod sketch;
mod status;
mod tools;
mod verdict;
mod what_if;

use bevy::prelude::*;
use marble_core::{Cell, Level, Session, Tile};

use crate::board::{Palette, Stage};
use crate::game::{Game, Origin};
use crate::ghosts::{self, Advice, Ghosts, Outlook};
use crate::notices::Notices;
use crate::phase::Phase;
use crate::play;
use crate::screen::{self, Screen, on};
pub use drafts::{offer_draft, open_draft};
pub use files::{OpenedFile, file_changed};
pub use sketch::Sketch;
#[cfg(test)]
pub use {verdict::Verdict, what_if::WhatIf, what_if::what_if};

/// In the order of the number keys.
const BRUSHES: [(Tile, &str); 5] = [
    (Tile::Wall, "Wall"),
    (Tile::Floor, "Floor"),
    (Tile::Hole, "Hole"),
    (Tile::Red, "Red"),
    (Tile::Blue, "Blue"),
];

pub fn plugin(app: &mut App) {
    app.add_plugins((
        painting::plugin,
        verdict::plugin,
        what_if::plugin,
        marks::plugin,
        status::plugin,
    ))
    .add_systems(
        Update,
        (lay_out, drafts::keep_draft)
            .after(Phase::Session)
            .before(Phase::Stage)
            .run_if(on(Screen::Editor)),
    )
    .add_systems(
        Update,
        offer_route.in_set(Phase::Stage).after(ghosts::consult).run_if(on(Screen::Editor)),
    );
}

#[derive(Resource)]
pub struct Editor {
    sketch: Sketch,
    past: Vec<Sketch>,
    future: Vec<Sketch>,
    /// The sketch as it is in its file, or as it began.
    untouched: Sketch,
    file: Option<OpenedFile>,
    draft_id: u64,
    /// What the draft on disk holds.
    drafted: Option<Sketch>,
    /// What is on the table. None asks for it to be laid again.
    laid: Option<Sketch>,
    brush: usize,
    cursor: Cell,
    shows_route: bool,
    shows_what_if: bool,
    /// Any other change ends it.
    stroke: Option<painting::Stroke>,
}

impl Editor {
    #[cfg(test)]
    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// Makes one step that can be undone, unless nothing changes.
    pub fn edit(&mut self, change: impl FnOnce(&mut Sketch)) {
        self.stroke = None;
        let before = self.sketch.clone();
        change(&mut self.sketch);
        if self.sketch != before {
            self.past.push(before);
            self.future.clear();
        }
    }

    fn undo(&mut self) {
        self.stroke = None;
        self.future
            .extend(self.past.pop().map(|earlier| std::mem::replace(&mut self.sketch, earlier)));
    }

    fn redo(&mut self) {
        self.stroke = None;
        self.past.extend(self.future.pop().map(|later| std::mem::replace(&mut self.sketch, later)));
    }

    fn is_unsaved(&self) -> bool {
        self.sketch != self.untouched
    }

    pub fn title(&self) -> String {
        match self.sketch.name.as_str() {
            "" => self.path().map_or("Untitled".to_owned(), marble_store::name_from_path),
            name => name.to_owned(),
        }
    }
}

/// Without a file, the sketch is saved as a new level in the data folder.
pub fn open(world: &mut World, sketch: Sketch, file: Option<OpenedFile>) {
    world.insert_resource(Editor {
        untouched: sketch.clone(),
        sketch,
        past: Vec::new(),
        future: Vec::new(),
        file,
        draft_id: crate::host::microseconds_now(),
        drafted: None,
        laid: None,
        brush: 0,
        cursor: Cell::new(1, 1),
        shows_route: false,
        shows_what_if: false,
        stroke: None,
    });
    resume(world);
}

pub fn edit_a_copy(world: &mut World, level: &Level) {
    open(world, Sketch::of(level), None);
}

/// Back from a test run.
pub fn resume(world: &mut World) {
    world.resource_mut::<Editor>().laid = None;
    screen::enter(world, Screen::Editor);
}

/// The sketch as a level. Where it is none yet, the author is told why.
pub fn playable(world: &mut World) -> Option<Level> {
    let level = world.resource::<Editor>().sketch.level();
    level.map_err(|fault| world.resource_mut::<Notices>().warn(not_playable(&fault))).ok()
}

fn not_playable(fault: &str) -> String {
    format!("Not playable yet: {fault}.")
}

fn test_run(world: &mut World) {
    if let Some(level) = playable(world) {
        let level = level.named_or(&world.resource::<Editor>().title());
        play::start(world, Game::new(Session::new(level), Origin::TestRun));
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
        *laid = Some(sketch.clone());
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
        ghosts.show(&game, route);
    }
}
