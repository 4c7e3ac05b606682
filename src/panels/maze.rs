//! A level's maze on a screen: asking for its picture, and the words that go with it.

use bevy::prelude::*;
use marble_core::{Direction, Edge, Level, Maze};
use marble_picture::maze::{MazeColours, MazePicture};
use marble_work::DrawMaze;

use crate::locale::{Words, say};
use crate::model::places::Place;
use crate::model::screens::ScreenState;
use crate::platform::jobs::{Failed, Job, Jobs};
use crate::scene::board::colour_of;
use crate::ui::interface::{Element, Role, picture_of};
use crate::ui::pictures::Pictures;
use crate::ui::theme::*;

/// A screen reader is told of so many of the largest regions.
const REGIONS_LISTED: usize = 8;
/// A sharper picture would cost more memory than it is worth.
const MOST_PIXELS_ACROSS: f32 = 2048.0;

/// A part of the state of a screen that shows a maze.
#[derive(Default)]
pub struct MazeView {
    asked: Option<(MazeWanted, Job)>,
    is_answered: bool,
    /// The last that arrived. It stays while the next is drawn, so that nothing flickers.
    drawn: Option<DrawnMaze>,
}

#[derive(Clone, PartialEq)]
pub struct MazeWanted {
    pub level: Level,
    pub place: &'static Place,
    /// In the interface's units.
    pub size: Vec2,
}

pub struct DrawnMaze {
    pub maze: Maze,
    /// Without its pixels, which are in `image`.
    picture: MazePicture,
    image: Handle<Image>,
    /// How many rooms the games that are drawn on it have been in.
    pub seen: usize,
}

impl MazeView {
    /// Has that maze drawn, with `games` on it, and forgets any other. `own` picks this out of its screen.
    pub fn look_at<S: ScreenState>(
        &mut self,
        wanted: Option<MazeWanted>,
        games: &[Vec<Direction>],
        pictures: &Pictures,
        jobs: &Jobs,
        own: fn(&mut S) -> &mut Self,
    ) {
        let Some(wanted) = wanted else { return *self = Self::default() };
        if self.asked.as_ref().is_some_and(|(asked, _)| *asked == wanted) {
            return;
        }
        let question = DrawMaze {
            level: wanted.level.clone(),
            games: games.to_vec(),
            place: wanted.place.id.clone(),
            size: wanted.size.into(),
            scale: (pictures.pixels(wanted.size).x as f32).min(MOST_PIXELS_ACROSS) / wanted.size.x,
        };
        let games = games.to_vec();
        let keep = move |found: Result<Option<(Maze, MazePicture)>, Failed>, world: &mut World| {
            let drawn = found.ok().flatten().map(|(maze, mut picture)| {
                let image = picture_of(picture.size.into(), std::mem::take(&mut picture.pixels));
                DrawnMaze {
                    seen: maze.seen_in(&games),
                    maze,
                    picture,
                    image: world.add_asset(image),
                }
            });
            if let Some(mut screen) = world.get_resource_mut::<S>() {
                let view = own(&mut screen);
                (view.drawn, view.is_answered) = (drawn, true);
            }
        };
        (self.asked, self.is_answered) = (Some((wanted, jobs.ask(question, keep))), false);
    }

    /// None until the one that was asked for has arrived.
    pub fn drawn(&self) -> Option<&DrawnMaze> {
        self.drawn.as_ref().filter(|_| self.is_answered)
    }

    pub fn is_too_large(&self) -> bool {
        self.is_answered && self.drawn.is_none()
    }

    /// One line on what it shows.
    pub fn summary(&self) -> Words {
        let (Some(DrawnMaze { maze, .. }), Some((wanted, _))) = (self.drawn(), &self.asked) else {
            return if self.is_too_large() { say!("maze-too-large") } else { say!("thinking") };
        };
        let limit = if wanted.level.move_limit().is_some() { "some" } else { "none" };
        match maze.route.is_empty() {
            true => say!("maze-no-win", count = maze.rooms.len()),
            false => say!(
                "maze-summary",
                count = maze.rooms.len(),
                lost = maze.lost(),
                passed = maze.passed(),
                limit = limit
            ),
        }
    }

    /// The picture. One that is out of date is dim.
    pub fn element(&self, size: Vec2, place: &Place) -> Element {
        let image = self.drawn.as_ref().map(|drawn| {
            let node = ImageNode::new(drawn.image.clone())
                .with_color(Color::WHITE.with_alpha(if self.is_answered { 1.0 } else { 0.45 }));
            Element::default()
                .sized(px(size.x), px(size.y))
                .rounded(8.0)
                .pinned(Vec2::ZERO)
                .with(format!("{} {}", drawn.image.id(), self.is_answered), node)
        });
        let refusal = self.is_too_large().then(|| caption(self.summary()).centred());
        let ground = colour_of(MazeColours::of(place).ground);
        row(0.0)
            .with("maze ground", Pickable::IGNORE)
            .centred()
            .sized(px(size.x), px(size.y))
            .rounded(8.0)
            .fill(ground)
            .children(image)
            .children(refusal)
    }
}

impl DrawnMaze {
    /// Where a marble stands on the picture. None where the game has been lost.
    pub fn point_of(&self, place: Edge) -> Option<Vec2> {
        match place {
            Edge::To(room) => Some(self.picture.points[room as usize].into()),
            Edge::Win => Some(self.picture.goal.into()),
            Edge::Nowhere => None,
        }
    }

    pub fn marble_radius(&self) -> f32 {
        self.picture.marble
    }

    /// The room whose point has the least `cost`, of those that have any.
    pub fn room_with_least(&self, cost: impl Fn(Vec2) -> Option<f32>) -> Option<usize> {
        let costs = self
            .picture
            .points
            .iter()
            .zip(0..)
            .filter_map(|(&point, room)| Some((cost(point.into())?, room)));
        costs.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, room)| room)
    }

    /// What stands for the picture to a screen reader.
    pub fn regions(&self) -> impl Iterator<Item = Element> {
        self.maze.regions.iter().take(REGIONS_LISTED).zip(1_usize..).map(|(region, number)| {
            let (count, moves) = (region.size, self.maze.moves_to(region.entrance).len());
            let words = match self.maze.rooms[region.entrance].is_lost() {
                true => say!("maze-region-lost", number = number, count = count, moves = moves),
                false => say!("maze-region-open", number = number, count = count, moves = moves),
            };
            Element::default().id(format!("region {number}")).spoken(Role::ListItem, words)
        })
    }
}

/// What each mark means.
pub fn key(place: &Place, has_a_way: bool) -> Element {
    let colours = MazeColours::of(place);
    let patch = |width: f32, height: f32, colour| {
        Element::default().sized(px(width), px(height)).rounded(height).fill(colour_of(colour))
    };
    let ringed = row(0.0)
        .centred()
        .sized(px(15), px(15))
        .rounded(8.0)
        .style(|node| node.border = px(2).all())
        .edge(colour_of(colours.passed));
    let entries = [
        (patch(16.0, 5.0, colours.route), say!("maze-route")),
        (ringed.child(patch(7.0, 7.0, colours.route)), say!("maze-passed")),
        (patch(9.0, 9.0, colours.open), say!("maze-open")),
        (patch(9.0, 9.0, colours.lost), say!("maze-lost")),
        (icon(Icon::SendHorizontal, 13.0), say!("maze-one-way")),
    ];
    let own_way = has_a_way.then(|| (patch(16.0, 3.0, colours.own_way), say!("maze-own-way")));
    let entry = |(sample, words): (Element, Words)| {
        row(space::TINY).children([sample, caption(words).unbroken().unspoken()])
    };
    row(12.0)
        .wrapped()
        .style(|node| node.row_gap = px(0))
        .children(entries.into_iter().chain(own_way).map(entry))
}
