//! Mazes as files: one with its board and a key, or many on a sheet.

use marble_core::{Direction, Level, Maze, printable};
use tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::layout::Layout;
use super::painting::Painting;
use super::pen::Pen;
use super::{MazeColours, blank};
use crate::Export;
use crate::drawing::{SHAFT, Sheet};
use crate::lettering::Lettering;
use crate::shapes::{Point, blend};

const POSTER: Point = [1280.0, 640.0];
const BOARD: f32 = 190.0;
const TILE: Point = [400.0, 230.0];
const BODY: Lettering = Lettering { size: 15.0, bold: false };

/// A maze to be exported.
pub struct NamedMaze<'a> {
    /// What it is called.
    pub name: String,
    /// The level that the maze belongs to.
    pub level: &'a Level,
    /// The maze itself.
    pub maze: Maze,
}

impl NamedMaze<'_> {
    fn summary(&self) -> String {
        let Self { maze, level, .. } = self;
        let plural = if maze.rooms.len() == 1 { "" } else { "s" };
        let wins = match maze.passed() {
            _ if maze.route.is_empty() => ". There is no win".to_owned(),
            0 => String::new(),
            passed => format!(", and {passed} that every win passes"),
        };
        let limit =
            if level.move_limit().is_some() { " The move limit is not counted." } else { "" };
        format!("{} position{plural}: {} lost{wins}.{limit}", maze.rooms.len(), maze.lost())
    }

    fn paint(
        &self,
        pen: &mut Pen,
        [corner, size]: [Point; 2],
        games: &[Vec<Direction>],
        colours: MazeColours,
    ) {
        let mut within = Pen {
            picture: pen.picture,
            to_pixels: pen.to_pixels.pre_translate(corner[0], corner[1]),
        };
        Painting { maze: &self.maze, layout: &Layout::of(&self.maze, size), colours }
            .paint(&mut within, games);
    }

    fn heading(
        &self,
        pen: &mut Pen,
        size: f32,
        [left, middle]: Point,
        room: f32,
        colours: MazeColours,
    ) {
        let (title, small) = (
            Lettering { size, bold: true },
            Lettering { size: (0.6 * size).max(11.0), bold: false },
        );
        pen.words(
            &title.fitted(&printable(&self.name), room),
            title,
            [left, middle],
            colours.passed,
        );
        let quiet = blend(colours.ground, colours.passed, 0.75);
        pen.words(&small.fitted(&self.summary(), room), small, [left, middle + 1.15 * size], quiet);
    }
}

pub(crate) fn poster(export: &Export, named: &NamedMaze, games: &[Vec<Direction>]) -> Pixmap {
    let (scale, colours) =
        (export.size.map_or(1.0, |it| f32::from(it) / POSTER[0]), MazeColours::of(export.place()));
    let mut picture = blank(POSTER, scale, colours);
    let board =
        Sheet::fitted(named.level.board().grid(), (BOARD * scale) as u16, export.place().ink);
    let [left, top] =
        [POSTER[0] - BOARD - 24.0, (POSTER[1] - BOARD) / 2.0].map(|it| (it * scale) as i32);
    picture.draw_pixmap(
        left,
        top,
        board.with_starting_marbles().as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
    let mut pen = Pen { picture: &mut picture, to_pixels: Transform::from_scale(scale, scale) };
    named.heading(&mut pen, 28.0, [32.0, 36.0], POSTER[0] - 64.0, colours);
    named.paint(
        &mut pen,
        [[16.0, 92.0], [POSTER[0] - BOARD - 56.0, POSTER[1] - 150.0]],
        games,
        colours,
    );
    key(&mut pen, !games.is_empty(), colours);
    picture
}

fn key(pen: &mut Pen, has_a_way: bool, colours: MazeColours) {
    let MazeColours { ground, route, passed, open, lost, own_way } = colours;
    let (mut left, y) = (32.0, POSTER[1] - 28.0);
    let mut entry = |words: &str, sample: &dyn Fn(&mut Pen, Point)| {
        sample(pen, [left + 9.0, y]);
        left = pen.words(words, BODY, [left + 26.0, y], passed) + 24.0;
    };
    let across = |[x, y]: Point| [[x - 8.0, y], [x + 8.0, y]];
    entry("Shortest route", &|pen, at| pen.line(&across(at), 5.0, route));
    entry("End of a stage", &|pen, at| {
        pen.disc(at, 9.0, route);
        pen.number(1, 13.0, at, SHAFT);
    });
    entry("Every win passes here", &|pen, at| {
        [(9.0, passed), (7.0, ground), (4.5, route)]
            .into_iter()
            .for_each(|(size, colour)| pen.disc(at, size, colour))
    });
    entry("Can still be won", &|pen, at| pen.disc(at, 5.0, open));
    entry("Lost", &|pen, at| pen.disc(at, 5.0, lost));
    entry("No way back", &|pen, at| pen.arrowhead(across(at), 7.0, open));
    if has_a_way {
        entry("This replay", &|pen, at| pen.line(&across(at), 3.0, own_way));
    }
}

pub(crate) fn contact_sheet(export: &Export, mazes: &[NamedMaze]) -> Pixmap {
    let columns = ((mazes.len() as f32).sqrt().ceil() as usize).max(1);
    let size = [TILE[0] * columns as f32, TILE[1] * mazes.len().div_ceil(columns).max(1) as f32];
    let longer = size[0].max(size[1]);
    let scale = export.size.map_or(longer.min(f32::from(*Export::SIZES.end())), f32::from) / longer;
    let colours = MazeColours::of(export.place());
    let mut picture = blank(size, scale, colours);
    let mut pen = Pen { picture: &mut picture, to_pixels: Transform::from_scale(scale, scale) };
    for (index, named) in mazes.iter().enumerate() {
        let [left, top] =
            [(index % columns) as f32 * TILE[0] + 24.0, (index / columns) as f32 * TILE[1]];
        named.heading(&mut pen, 15.0, [left, top + 16.0], TILE[0] - 48.0, colours);
        named.paint(&mut pen, [[left, top + 44.0], [TILE[0] - 48.0, TILE[1] - 50.0]], &[], colours);
    }
    picture
}
