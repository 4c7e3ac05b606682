//! The maze in the viewer: small over the timeline or large beside the board, with a marble where the game is.

use bevy::prelude::*;
use marble_core::{Colour, Direction, Edge, Status};

use super::Viewer;
use super::exploring::MazeCanvas;
use crate::engine::idle::Awake;
use crate::locale::say;
use crate::model::game::Game;
use crate::model::places::Place;
use crate::model::saving::Saved;
use crate::panels::hud_layout::news_width;
use crate::panels::maze::{DrawnMaze, MazeView, MazeWanted, key};
use crate::panels::replay_choice::warn_of_spoiler;
use crate::platform::jobs::Jobs;
use crate::scene::animation::Pace;
use crate::scene::board::{Stage, marble_colour};
use crate::ui::interface::{Element, Emphasis, Focus, Role};
use crate::ui::pictures::Pictures;
use crate::ui::theme::*;

/// How quickly the marble follows the game, per second.
const GLIDE: f32 = 11.0;

#[derive(Default)]
pub(super) struct ViewedMaze {
    pub view: MazeView,
    /// The lines of play that are drawn on it.
    pub games: Vec<Vec<Direction>>,
    /// Whether those are all that the player tried.
    pub are_own_games: bool,
    pub is_large: bool,
    /// Whether it may be seen without a question: the level has been won, or the player has agreed.
    pub is_no_secret: bool,
    /// The room that is pointed at, and shown on the board.
    pub pointed: Option<usize>,
    /// Where the game is, for this revision of it.
    pub here: Option<(u64, Edge)>,
    marble: Option<Vec2>,
}

impl ViewedMaze {
    pub fn of(viewed: &marble_core::Replay, saved: &Saved) -> Self {
        let is_no_secret = viewed.status() == Status::Won
            || saved.progress().shortest_win(viewed.level()).is_some();
        Self { games: vec![viewed.moves().to_vec()], is_no_secret, ..default() }
    }

    /// Whether it has the chart's place, or is large.
    pub fn is_shown(&self) -> bool {
        self.is_no_secret && !self.view.is_too_large()
    }

    fn size(&self) -> Vec2 {
        let (width, height) = (news_width() - 8.0, room().y);
        let size = match (self.is_large, shape()) {
            (false, _) => Vec2::new(width.min(900.0), (0.115 * height).clamp(44.0, 130.0)),
            (true, Shape::Wide) => Vec2::new(0.6 * room().x - 48.0, height - 372.0),
            (true, Shape::Upright) => Vec2::new(width, 0.27 * height),
            (true, Shape::Low) => Vec2::new(width, 0.4 * height),
        };
        size.max(Vec2::splat(44.0)).floor()
    }

    /// With the marble, and a ring round the room that is pointed at.
    fn picture(&self, place: &Place) -> Element {
        let marks = self.view.drawn().into_iter().flat_map(|drawn: &DrawnMaze| {
            let ring = |id: &str, middle: Vec2, radius: f32| {
                Element::default()
                    .with(id, Pickable::IGNORE)
                    .sized(px(2.0 * radius), px(2.0 * radius))
                    .rounded(radius)
                    .style(|node| node.border = px(2).all())
                    .pinned((middle - radius).round())
            };
            let radius = drawn.marble_radius().round() + 1.0;
            let marble = self.marble.map(|at| {
                ring("maze marble", at, radius).fill(marble_colour(Colour::Red)).edge(INK)
            });
            let pointed = self.pointed.and_then(|room| drawn.point_of(Edge::To(room as u32)));
            marble
                .into_iter()
                .chain(pointed.map(|at| ring("maze cursor", at, radius + 4.0).edge(Color::WHITE)))
        });
        self.view.element(self.size(), place).children(marks)
    }

    pub fn small(&self, place: &Place) -> Element {
        let more = icon(Icon::Maximize2, 14.0)
            .coloured(MUTED)
            .pinned(Vec2::new(self.size().x - 20.0, 4.0));
        pressable(row(0.0).child(self.picture(place).child(more)), say!("maze"), Emphasis::Quiet)
            .on_press(open_large)
    }

    pub fn large(&self, place: &Place, takes_the_keys: bool) -> Element {
        let canvas = row(0.0)
            .with("maze", MazeCanvas)
            .spoken(Role::Canvas, say!("maze"))
            .control(|it| {
                (it.emphasis, it.is_canvas, it.first, it.skips_focus) =
                    (Emphasis::Unseen, true, true, !takes_the_keys)
            })
            .child(self.picture(place));
        let seen = self.view.drawn().filter(|_| self.are_own_games).map(|drawn| {
            label(say!("maze-seen", seen = drawn.seen, count = drawn.maze.rooms.len()))
                .coloured(ACCENT)
                .centred()
        });
        let lines = [caption(self.view.summary()).coloured(INK).centred(), key(place, true)];
        let padding = snug(12.0);
        // It is a little wider than its content, or Taffy takes its cached least size for the real one.
        panel()
            .padded(padding, padding)
            .sized(px(self.size().x + 2.0 * padding + 4.0), auto())
            .style(|node| (node.row_gap, node.align_items) = (px(2), AlignItems::Center))
            .child(canvas)
            .children(seen)
            .children(lines)
            .children(self.view.drawn().into_iter().flat_map(DrawnMaze::regions))
    }
}

/// Its positions can then be seen on the board, which gives the moves away.
pub(super) fn open_large(viewer: Res<Viewer>, saved: Res<Saved>, mut commands: Commands) {
    let open = |mut viewer: ResMut<Viewer>, mut saved: ResMut<Saved>, mut focus: ResMut<Focus>| {
        (viewer.maze.is_large, viewer.maze.is_no_secret) = (true, true);
        saved.note_shown(viewer.replay.level());
        focus.forget();
    };
    match viewer.maze.is_no_secret {
        true => commands.run_system_cached(open),
        false => warn_of_spoiler(&mut commands, viewer.replay.level(), &saved, open),
    }
}

pub(super) fn draw(
    mut viewer: ResMut<Viewer>,
    stage: If<Res<Stage>>,
    pictures: Pictures,
    jobs: Res<Jobs>,
) {
    let Viewer { maze, replay, .. } = &mut *viewer;
    let wanted = maze.is_no_secret.then(|| MazeWanted {
        level: replay.level().clone(),
        place: stage.place,
        size: maze.size(),
    });
    maze.view.look_at(wanted, &maze.games, &pictures, &jobs, |it: &mut Viewer| &mut it.maze.view);
}

pub(super) fn roll_the_marble(
    mut viewer: ResMut<Viewer>,
    game: Res<Game>,
    time: Res<Time>,
    pace: Res<Pace>,
    mut awake: ResMut<Awake>,
) {
    let ViewedMaze { view, here, marble, .. } = &mut viewer.maze;
    let Some(drawn) = view.drawn() else { return *marble = None };
    here.take_if(|(revision, _)| *revision != game.revision());
    let (_, place) = *here.get_or_insert_with(|| {
        let walk = drawn.maze.walk(&game.session().moves());
        // A game that has been lost stays at its last room.
        (game.revision(), walk.into_iter().rfind(|&it| it != Edge::Nowhere).unwrap_or(Edge::To(0)))
    });
    let target = drawn.point_of(place);
    *marble = match marble.zip(target) {
        Some((from, to)) if from.distance(to) > 1.0 && !pace.reduced_motion => {
            awake.redraw();
            Some(from.lerp(to, 1.0 - (-GLIDE * pace.playback.max(1.0) * time.delta_secs()).exp()))
        }
        _ => target,
    };
}
