//! The picture of a puzzle's [`Maze`], for the game and the command alike.

mod layout;
mod painting;
mod pen;
mod poster;
mod spots;
mod stress;

use marble_core::{Direction, Maze};
use serde::{Deserialize, Serialize};
use tiny_skia::{Color, Pixmap, Transform};

use crate::drawing::table::CREAM;
use crate::places::Place;
use crate::shapes::{Point, Rgb, blend};
use layout::Layout;
use painting::Painting;
use pen::Pen;
pub use poster::NamedMaze;
pub(crate) use poster::{contact_sheet, poster};

/// What each part of a maze is painted with.
#[derive(Clone, Copy)]
pub struct MazeColours {
    /// The background.
    pub ground: Rgb,
    /// The shortest route.
    pub route: Rgb,
    /// The ring round a position that every win passes.
    pub passed: Rgb,
    /// Positions that can still be won.
    pub open: Rgb,
    /// Positions that can no longer be won.
    pub lost: Rgb,
    /// Where a player went.
    pub own_way: Rgb,
}

impl MazeColours {
    /// The colours for `place`: the background takes its table's hue, and winnable positions
    /// its floor's colour.
    pub fn of(place: &Place) -> Self {
        Self {
            ground: blend(blend(place.cloth(), place.ink, 0.25), [0; 3], 0.55),
            route: [0xF2, 0xBE, 0x5C],
            passed: CREAM,
            open: place.floor,
            lost: [0xF0, 0x6A, 0x5A],
            own_way: [0xC9, 0xA4, 0xFF],
        }
    }
}

/// A maze at one size, with no words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MazePicture {
    /// Its width and height in pixels.
    pub size: [u32; 2],
    /// Rows of RGBA bytes.
    pub pixels: Vec<u8>,
    /// Where each room is, in the units of the size that was asked for.
    pub points: Vec<Point>,
    /// Where the win is.
    pub goal: Point,
    /// The radius of a marble that travels it.
    pub marble: f32,
}

impl MazePicture {
    /// Draws a maze with the path of each of `games` on it. Each unit of `size` is `scale` pixels.
    pub fn of(
        maze: &Maze,
        games: &[Vec<Direction>],
        place: &Place,
        size: Point,
        scale: f32,
    ) -> Self {
        let (layout, colours) = (Layout::of(maze, size), MazeColours::of(place));
        let mut picture = blank(size, scale, colours);
        let mut pen = Pen { picture: &mut picture, to_pixels: Transform::from_scale(scale, scale) };
        Painting { maze, layout: &layout, colours }.paint(&mut pen, games);
        Self {
            size: [picture.width(), picture.height()],
            pixels: picture.take(),
            goal: layout.middles[layout.spots.fixed - 1],
            marble: layout.unit,
            points: layout.points,
        }
    }
}

fn blank(size: Point, scale: f32, colours: MazeColours) -> Pixmap {
    let [width, height] = size.map(|side| (side * scale).round().max(1.0) as u32);
    let mut picture = Pixmap::new(width, height).expect("the size is never zero");
    let [red, green, blue] = colours.ground;
    picture.fill(Color::from_rgba8(red, green, blue, 255));
    picture
}
