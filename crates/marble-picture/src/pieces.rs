//! Each tile as flat shapes: for pictures, and for the game's 2D view.

use marble_core::{Direction, Tile};

use crate::drawing::{BRASS, PAPER, SHAFT};
use crate::shapes::{Rgb, Shape, blend, polar};

/// The cloth of a felt pad.
const FELT: Rgb = [0x2F, 0x8A, 0x4C];
/// The tint of glass.
const GLASS: Rgb = [0x7F, 0xCF, 0xE8];

/// The paint of plates and doors.
const LACQUER: Rgb = [0x7B, 0x45, 0xB5];
/// What is set into lacquer, and a tunnel's whirl.
const INLAY: Rgb = [0xFF, 0xF3, 0xD0];
/// The dark of a tunnel's middle, and of the lines in brass.
const DARK: Rgb = [0x2B, 0x1C, 0x0C];
const WHITE: Rgb = [0xFF; 3];
/// Up to this posture glass only cracks.
pub const CRACKED: f32 = 0.22;

/// How a tile is to be drawn.
#[derive(Clone, Copy)]
pub struct Drawing {
    /// The tile to draw.
    pub tile: Tile,
    /// See [`crate::beats`].
    pub posture: f32,
    /// With black outlines.
    pub high_contrast: bool,
}

impl Drawing {
    /// The tile's shapes, bottom layer first. Floor, walls and marbles have none.
    pub fn shapes(self) -> Vec<Shape> {
        match self.tile {
            Tile::Hole => vec![Shape::disc(0.46, BRASS), Shape::disc(0.37, SHAFT)],
            Tile::Felt => felt(self),
            Tile::ArrowUp | Tile::ArrowRight | Tile::ArrowDown | Tile::ArrowLeft => arrow(self),
            Tile::Glass => glass(self),
            Tile::Cup => cup(self),
            Tile::Plate => plate(self),
            Tile::Door => door(self),
            Tile::Mouth1 | Tile::Mouth2 | Tile::Mouth3 | Tile::Mouth4 => mouth(self),
            Tile::Floor | Tile::Wall | Tile::Red | Tile::Blue | Tile::Steel => Vec::new(),
        }
    }

    /// The edge of something of this colour.
    fn outline(self, colour: Rgb) -> Rgb {
        blend(colour, [0; 3], if self.high_contrast { 1.0 } else { 0.45 })
    }

    /// How far clockwise an arrow is from pointing right.
    pub fn turns(self) -> f32 {
        match self.tile.pointing() {
            None | Some(Direction::Right) => 0.0,
            Some(Direction::Down) => 0.25,
            Some(Direction::Left) => 0.5,
            Some(Direction::Up) => 0.75,
        }
    }

    /// The colour of a tunnel's mouth, lighter as it glows, and its emblem.
    fn livery(self) -> (Rgb, Shape) {
        const LIVERIES: [(Rgb, usize, f32); Tile::MOUTHS.len()] = [
            ([0x0E, 0x85, 0x8C], 3, 1.0),
            ([0xB0, 0x78, 0x10], 3, 0.5),
            ([0xC8, 0x38, 0x8A], 18, 0.76),
            ([0x4A, 0x54, 0x68], 2, 0.75),
        ];
        let number = Tile::MOUTHS.iter().position(|&mouth| mouth == self.tile).unwrap_or(0);
        let (colour, points, inner) = LIVERIES[number];
        (
            blend(colour, [0xFF, 0xF6, 0xB0], 0.6 * self.posture),
            Shape::star(points, 0.115, inner, INLAY),
        )
    }

    /// The seam round a felt pad.
    fn stitches(self) -> impl Iterator<Item = Shape> {
        let thread = blend(FELT, WHITE, 0.4);
        (0..14).map(move |stitch| {
            Shape::line([0.36, -0.045], [0.36, 0.045], 0.028, thread).turned(stitch as f32 / 14.0)
        })
    }

    /// The two chevrons of an arrow that points right.
    fn chevrons(self) -> [Shape; 2] {
        let corners =
            [[0.0, 0.0], [-0.2, -0.27], [-0.04, -0.27], [0.17, 0.0], [-0.04, 0.27], [-0.2, 0.27]];
        [-0.14, 0.13].map(|along| {
            Shape::new(corners, self.outline(blend(DARK, BRASS, 0.3))).moved([along, 0.0])
        })
    }

    /// The cracks in glass. Whole glass has a small crack too, to show that it can break.
    fn cracks(self) -> impl Iterator<Item = Shape> {
        let grown = 0.55 + 0.45 * (self.posture / CRACKED).min(1.0);
        let colour = self.outline(blend(GLASS, [0x20, 0x70, 0xA0], 0.6));
        [(0.04, 0.42), (0.2, 0.36), (0.37, 0.52), (0.56, 0.4), (0.7, 0.34), (0.87, 0.52)]
            .into_iter()
            .flat_map(move |(turns, reach)| {
                let (bend, tip) =
                    (polar(0.5 * reach * grown, turns + 0.035), polar(reach * grown, turns));
                [Shape::line([0.0; 2], bend, 0.03, colour), Shape::line(bend, tip, 0.018, colour)]
            })
    }

    /// The shards of glass that has shattered.
    fn shards(self) -> impl Iterator<Item = Shape> {
        let flown = (self.posture - CRACKED) / (1.0 - CRACKED);
        (0..14).map(move |shard| {
            let (turns, size) = (shard as f32 / 14.0, [0.2, 0.13, 0.16][shard % 3]);
            // They end round the edge of the cell, which leaves its middle plainly floor.
            let start = [0.3, 0.14][shard % 2];
            let out = start + ([0.4, 0.31][shard % 2] - start) * flown + flown * (1.0 - flown);
            let colour = [GLASS, WHITE, blend(GLASS, self.outline(GLASS), 0.6)][shard % 3];
            let splinter = Shape::new(
                [[size, 0.0], [-0.6 * size, 0.55 * size], [-0.4 * size, -0.5 * size]],
                colour,
            );
            let spun =
                splinter.turned(turns + flown * [0.4, -0.3][shard % 2]).scaled(1.0 - 0.62 * flown);
            spun.moved(polar(out, turns)).faint(0.95 - 0.25 * flown)
        })
    }
}

fn felt(drawing: Drawing) -> Vec<Shape> {
    [Shape::disc(0.47, drawing.outline(FELT)), Shape::disc(0.44, FELT)]
        .into_iter()
        .chain(drawing.stitches())
        .collect()
}

/// The shapes of an arrow. The bar at its front marks the side that blocks, and stays visible
/// beside a marble.
fn arrow(drawing: Drawing) -> Vec<Shape> {
    let edge = drawing.outline(BRASS);
    let plate = [
        Shape::slab([0.45, 0.42], 0.09, edge),
        Shape::slab([0.42, 0.39], 0.07, blend(BRASS, edge, 0.4 * drawing.posture)),
        Shape::slab([0.05, 0.44], 0.04, DARK).moved([0.43, 0.0]),
    ];
    let placed = |shape: Shape| shape.scaled(1.0 - 0.1 * drawing.posture).turned(drawing.turns());
    plate.into_iter().chain(drawing.chevrons()).map(placed).collect()
}

fn glass(drawing: Drawing) -> Vec<Shape> {
    if drawing.posture > CRACKED {
        return drawing.shards().collect();
    }
    let pane = [
        Shape::slab([0.47; 2], 0.08, drawing.outline(GLASS)),
        Shape::slab([0.44; 2], 0.06, WHITE),
        Shape::slab([0.39; 2], 0.03, blend(GLASS, PAPER, 0.35)),
        Shape::line([-0.32, -0.14], [-0.14, -0.32], 0.06, WHITE),
        Shape::line([0.2, 0.32], [0.32, 0.2], 0.04, WHITE),
    ];
    pane.into_iter().chain(drawing.cracks()).collect()
}

/// The shapes of a cup: as dark as a hole, but with a bottom. A full cup has no brass, as it is
/// no longer a goal.
fn cup(drawing: Drawing) -> Vec<Shape> {
    let fading = |colour: Rgb| blend(colour, blend(PAPER, DARK, 0.08), drawing.posture);
    vec![
        Shape::disc(0.47, fading(drawing.outline(BRASS))),
        Shape::disc(0.45, fading(BRASS)),
        Shape::disc(0.37, fading([0x4A, 0x2A, 0x18])),
        Shape::disc(0.26, fading(SHAFT)),
        Shape::disc(0.15, fading(BRASS)),
        Shape::disc(0.11, fading(SHAFT)),
    ]
}

/// The shapes of a plate. It is pale, while a door is dark.
fn plate(drawing: Drawing) -> Vec<Shape> {
    let button = blend(blend(LACQUER, WHITE, 0.88), LACQUER, 0.4 * drawing.posture);
    let octagon = |radius: f32, colour: Rgb| {
        Shape::new((0..8).map(|corner| polar(radius, (corner as f32 + 0.5) / 8.0)), colour)
    };
    let rings = [
        octagon(0.48, drawing.outline(LACQUER)),
        octagon(0.455, LACQUER),
        octagon(0.385, drawing.outline(LACQUER)),
        octagon(0.355 - 0.04 * drawing.posture, button),
    ];
    rings.into_iter().chain(key(LACQUER, button)).collect()
}

fn door(drawing: Drawing) -> Vec<Shape> {
    let (edge, floor) = (drawing.outline(LACQUER), blend(PAPER, LACQUER, 0.08));
    let lowered = |colour: Rgb| blend(colour, floor, drawing.posture);
    // The sill and the posts stay, so that an open one is still a door.
    let mut shapes = vec![
        Shape::slab([0.46; 2], 0.03, blend(edge, LACQUER, drawing.posture)),
        Shape::slab([0.39; 2], 0.0, lowered(blend(LACQUER, [0; 3], 0.75))),
    ];
    shapes.extend(
        [-0.27, -0.09, 0.09, 0.27]
            .map(|at| Shape::line([at, -0.39], [at, 0.39], 0.08, lowered(LACQUER))),
    );
    shapes.extend(padlock(lowered([0xFF, 0xD8, 0x70]), lowered(DARK)));
    shapes.extend((0..4).map(|post| {
        Shape::slab([0.095; 2], 0.03, edge).moved([0.39; 2]).turned(post as f32 / 4.0)
    }));
    shapes
}

/// A whirl with an arm from each of its four sides.
fn mouth(drawing: Drawing) -> Vec<Shape> {
    const STEPS: usize = 10;
    let (colour, emblem) = drawing.livery();
    let edge = |step: usize, way: f32| {
        let part = step as f32 / STEPS as f32;
        polar(0.43 - 0.3 * part, (-130.0 * part + way * (17.0 + 4.0 * part)) / 360.0)
    };
    // In pieces, since a shape may not bend inwards. They overlap, so that no seam shows.
    let piece = |step: usize| {
        let end = (step + 2).min(STEPS);
        Shape::new([edge(step, -1.0), edge(step, 1.0), edge(end, 1.0), edge(end, -1.0)], INLAY)
    };
    let arm = |side: u8| (0..STEPS).map(move |step| piece(step).turned(f32::from(side) / 4.0));
    [
        Shape::disc(0.49, drawing.outline(colour)),
        Shape::disc(0.465, INLAY),
        Shape::disc(0.42, colour),
    ]
    .into_iter()
    .chain((0..4).flat_map(arm))
    .chain([Shape::disc(0.16, DARK), emblem])
    .collect()
}

fn padlock(colour: Rgb, keyhole: Rgb) -> Vec<Shape> {
    let bend = |step: u8| polar(0.13, 0.5 + f32::from(step) / 12.0);
    let shackle = (0..6).map(|step| Shape::line(bend(step), bend(step + 1), 0.07, colour));
    let legs = [-0.13, 0.13].map(|x| Shape::line([x, -0.02], [x, 0.1], 0.07, colour));
    let body = [
        Shape::slab([0.21, 0.155], 0.04, colour).moved([0.0, 0.1]),
        Shape::disc(0.052, keyhole).moved([0.0, 0.065]),
        Shape::line([0.0, 0.065], [0.0, 0.195], 0.042, keyhole),
    ];
    shackle.chain(legs).map(|it| it.moved([0.0, -0.13])).chain(body).collect()
}

fn key(colour: Rgb, ground: Rgb) -> [Shape; 5] {
    let bar = |from, to| Shape::line(from, to, 0.07, colour);
    [
        bar([-0.05, 0.0], [0.25, 0.0]),
        bar([0.215, 0.0], [0.215, 0.13]),
        bar([0.11, 0.0], [0.11, 0.1]),
        Shape::disc(0.125, colour).moved([-0.13, 0.0]),
        Shape::disc(0.055, ground).moved([-0.13, 0.0]),
    ]
}
