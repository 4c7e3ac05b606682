//! The level editor.

mod assists;
mod brushes;
mod candidates;
mod details;
mod exchange;
mod files;
mod idea;
mod in_pack;
mod marks;
mod maze;
mod menu;
mod painting;
mod remarks;
mod selection;
mod shapes;
mod status;
mod strokes;
mod telling;
mod tools;
mod verdict;
mod what_if;

use std::mem::discriminant;

use bevy::prelude::*;
use marble_core::{Cell, Direction, Grid, Level, Session, Tile};

use crate::engine::phase::Phase;
use crate::locale::{Words, say};
use crate::model::advice::{self, Advice, Outlook};
use crate::model::documents::{Home, OpenLevel, Sketch};
use crate::model::edited_pack::EditedPack;
use crate::model::game::{Game, Origin};
use crate::model::location::Location;
use crate::model::navigation::{Destination, EditorSource, Navigate};
use crate::model::places::own_place_or_packs;
use crate::model::saving::{Preferences, Saved};
use crate::model::screens::{OpenScreens, Screen, ScreenState, screen};
use crate::panels::maze::MazeView;
use crate::scene::board::Stage;
use crate::scene::ghosts::Ghosts;
use crate::ui::file_queue;
use crate::ui::notices::Notices;
use crate::ui::reader::is_heard;
use crate::workflows::drafts;
use brushes::BRUSHES;
use shapes::{Symmetry, Tool};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        candidates::plugin,
        idea::plugin,
        painting::plugin,
        files::plugin,
        exchange::plugin,
    ));
    screen::<Editor>(app)
        .during(Phase::Replies, (lay_out, drafts::keep::<Editor>).after(file_queue::advance))
        .during(
            Phase::Stage,
            ((verdict::judge, offer_route).chain(), what_if::chart, maze::draw)
                .after(advice::consult),
        )
        .during(Phase::Presentation, (marks::show, status::show, telling::tell.run_if(is_heard)));
}

#[derive(Resource)]
pub struct Editor {
    sketch: OpenLevel,
    /// What is on the table. None asks for it to be laid again.
    laid: Option<Sketch>,
    brush: usize,
    tool: Tool,
    symmetry: Symmetry,
    selection: Option<selection::Selection>,
    /// What the arrow brush lays.
    arrow: Tile,
    cursor: Cell,
    route: Option<ShownRoute>,
    /// The move of the route that the ghosts are at.
    route_step: usize,
    /// The panel has the tools that are seldom needed, in place of the brushes.
    shows_more: bool,
    shows_what_if: bool,
    /// The stroke in progress. Any other change ends it.
    stroke: Option<strokes::Stroke>,
    pub verdict: verdict::Verdict,
    pub what_if: what_if::WhatIf,
    pub maze: MazeView,
    /// The boards that were last asked for, to choose among.
    offer: Option<candidates::Offer>,
    /// The board and the moves of the last test run.
    test_run: Option<(Grid, Vec<Direction>)>,
    offered_events: idea::Offered,
    /// What a screen reader was last told is under the cursor.
    told: Option<(Cell, Tile)>,
}

/// Which win the ghosts go through.
#[derive(Clone, Copy, PartialEq)]
enum ShownRoute {
    /// The shortest solution with this index.
    Shortest(usize),
    RoundTheIdea,
}

impl Editor {
    fn new(sketch: OpenLevel) -> Self {
        Self {
            sketch,
            laid: None,
            brush: 0,
            tool: Tool::Pencil,
            symmetry: Symmetry::default(),
            selection: None,
            arrow: brushes::FIRST_ARROW,
            cursor: Cell::new(1, 1),
            route: None,
            test_run: None,
            offered_events: Vec::new(),
            route_step: 0,
            shows_more: false,
            shows_what_if: false,
            stroke: None,
            verdict: default(),
            what_if: default(),
            maze: default(),
            offer: None,
            told: None,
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

    fn toggle_route(&mut self, route: ShownRoute) {
        let is_shown = self.route.is_some_and(|it| discriminant(&it) == discriminant(&route));
        (self.route, self.route_step) = ((!is_shown).then_some(route), 0);
    }

    /// The route that the ghosts show. Falls back to `shortest` if the chosen route is not known.
    fn route_shown<'a>(&'a self, shortest: &'a [Direction]) -> &'a [Direction] {
        let chosen = match self.route {
            Some(ShownRoute::RoundTheIdea) => self.verdict.win_without_the_idea(),
            Some(ShownRoute::Shortest(index)) => self
                .verdict
                .findings
                .as_ref()
                .and_then(|it| it.shortest_routes.get(index))
                .map(Vec::as_slice),
            None => None,
        };
        chosen.unwrap_or(shortest)
    }

    fn title(&self) -> String {
        self.sketch.title().unwrap_or_else(|| say!("untitled").into())
    }

    /// The sketch as a level. Where it is none yet, the author is told why.
    fn playable(&self, notices: &mut Notices) -> Option<Level> {
        self.sketch.level().map_err(|cause| notices.warn(not_playable(cause))).ok()
    }
}

fn not_playable(cause: Words) -> Words {
    say!("not-playable", cause = cause)
}

impl ScreenState for Editor {
    const SCREEN: Screen = Screen::Editor;

    fn location(&self, _: &World) -> Option<Location> {
        Location::editing(self.sketch.file())
    }

    fn suspend(&mut self) {
        (self.laid, self.verdict, self.what_if, self.maze, self.offer) = default();
    }

    fn close(self, world: &mut World) {
        drafts::close(self.sketch, world);
    }
}

pub(super) fn open(world: &mut World, source: EditorSource) {
    let blank =
        Sketch { author: world.resource::<Preferences>().author.clone(), ..Sketch::blank() };
    let level = match (source, world.get_resource::<EditedPack>()) {
        (EditorSource::Blank(file), _) => {
            OpenLevel::new(blank, file.map_or(Home::Nowhere, Home::File))
        }
        (EditorSource::Open(level), _) => *level,
        (EditorSource::InPack(index), Some(pack)) => pack.sketch.open_level(index, blank),
        (EditorSource::InPack(_), None) => OpenLevel::new(blank, Home::Nowhere),
    };
    OpenScreens::open(world, Editor::new(level));
    world.commands().run_system_cached(files::look_at_the_pack);
}

fn test_run(
    editor: Res<Editor>,
    pack: Option<Res<EditedPack>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(level) = editor.playable(&mut notices) else { return };
    let in_pack = pack
        .zip(editor.sketch.index_in_pack())
        .and_then(|(pack, (index, _))| pack.test_run(index, Some(level.clone())));
    let alone = || {
        Destination::Play(Box::new(Game::new(
            Session::new(level.named_or(&editor.title())),
            Origin::TestRun,
        )))
    };
    commands.trigger(Navigate::To(in_pack.unwrap_or_else(alone)));
}

/// A playable sketch is also made the game, so that the solver and the ghosts work on it as in play.
fn lay_out(mut editor: ResMut<Editor>, pack: Option<Res<EditedPack>>, mut commands: Commands) {
    let Editor { sketch, laid, cursor, route_step, .. } = &mut *editor;
    *cursor = Cell::new(
        cursor.row.min(sketch.grid.rows() as u8 - 1),
        cursor.column.min(sketch.grid.columns() as u8 - 1),
    );
    if laid.as_ref() != Some(&**sketch) {
        (*laid, *route_step) = (Some(Sketch::clone(sketch)), 0);
        let of_the_pack = pack.filter(|_| sketch.is_in_a_pack()).map(|it| it.sketch.place.clone());
        let place = own_place_or_packs(&sketch.place, &of_the_pack.unwrap_or_default());
        commands.insert_resource(Stage::whole(sketch.grid.clone(), place));
        if let Some(level) = sketch.level().ok().and_then(|it| it.with_place(&place.id).ok()) {
            commands.insert_resource(Game::new(Session::new(level), Origin::TestRun));
        }
    }
}

fn offer_route(
    mut editor: ResMut<Editor>,
    game: If<Res<Game>>,
    advice: Res<Advice>,
    mut ghosts: ResMut<Ghosts>,
    mut saved: ResMut<Saved>,
) {
    if let Outlook::Route(route) = advice.at_start(&game)
        && editor.route.is_some()
        && *game.level().board().grid() == editor.sketch.grid
    {
        editor.route_step = editor.route_step.min(editor.route_shown(route).len() - 1);
        ghosts.show(&game, editor.route_shown(route), editor.route_step);
        // The boards between two saves are too many to keep, and nobody can play them.
        if editor.sketch.saved().is_some_and(|it| it.grid == editor.sketch.grid) {
            saved.note_shown(game.level());
        }
    }
}
