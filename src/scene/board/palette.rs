//! The woods and the cloth of each chapter.

use bevy::prelude::*;
use marble_core::Colour;

use crate::model::campaign::Chapter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub table: Color,
    pub floor: Color,
    pub wall: Color,
    pub frame: Color,
}

const fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const fn palette([table, floor, wall, frame]: [u32; 4]) -> Palette {
    Palette { table: rgb(table), floor: rgb(floor), wall: rgb(wall), frame: rgb(frame) }
}

/// In the order of the folders. The cloth, the floor, the walls and the frame.
const CHAPTERS: [Palette; 16] = [
    palette([0x2C4A44, 0xEED6A8, 0x7A4E30, 0x53321E]),
    palette([0x2B3F58, 0xF0DFC0, 0x8F4F33, 0x5E2F1E]),
    palette([0x4B3142, 0xEBD9BC, 0x5E4A3E, 0x3C2D25]),
    palette([0x28502E, 0xF1DCB4, 0x6B3524, 0x43201A]),
    palette([0x203A66, 0xEEDDBE, 0x86603E, 0x4E3626]),
    palette([0x54401F, 0xF3E3C2, 0x4A372B, 0x2E221B]),
    palette([0x1F4C5E, 0xF3E8D2, 0xA27A4C, 0x6E4E2E]),
    palette([0x3A4230, 0xF2D9A0, 0x70382A, 0x47211A]),
    palette([0x39424B, 0xEBDCC0, 0x453A36, 0x6F6258]),
    palette([0x224752, 0xF0E2C4, 0x94683A, 0x654221]),
    palette([0x5E3529, 0xEBD0A0, 0x5B4636, 0xA07846]),
    palette([0x452F60, 0xF0DDB8, 0x7C5636, 0x3F2A22]),
    palette([0x39355A, 0xE6D5B8, 0x4F3B35, 0x7A5433]),
    palette([0x2E3326, 0xEAD3A4, 0x80452A, 0x2F221C]),
    palette([0x1C2444, 0xF4E2BC, 0x632C26, 0xA47A34]),
    palette([0x52292B, 0xF1DDB0, 0x3D322D, 0x8C6430]),
];

impl Palette {
    /// For a level that belongs to no chapter.
    pub const USUAL: Self = CHAPTERS[0];
    /// For the editor and the player's own levels.
    pub const WORKSHOP: Self = CHAPTERS[1];
    /// For packs and endless play.
    pub const GUEST: Self = CHAPTERS[9];
    pub const DAILY: Self = CHAPTERS[15];
    pub const MAP: Self = palette([0x2A3336, 0xEED6A8, 0x7A4E30, 0x53321E]);

    pub fn of(chapter: &Chapter) -> Self {
        chapter.built_in.as_ref().map_or(Self::GUEST, |built_in| Self::of_chapter(built_in.place))
    }

    pub fn of_chapter(index: usize) -> Self {
        CHAPTERS[index % CHAPTERS.len()]
    }

    /// Paper and ink, the ink tinted like the cloth.
    pub fn printed(self) -> Self {
        let ink = Hsla::from(self.table).with_lightness(0.33).into();
        Self {
            floor: rgb(0xFAF5E8),
            wall: ink,
            frame: rgb(0xFAF5E8),
            table: self.table.darker(0.018),
        }
    }

    /// The cloth beyond the lamp's reach.
    pub fn backdrop(self) -> Color {
        (self.table.to_linear() * 0.5).with_alpha(1.0).into()
    }

    pub fn contrasted(self) -> Self {
        Self {
            floor: rgb(0xFFFDF6),
            wall: rgb(0x2A2623),
            frame: rgb(0xB9AE9C),
            table: rgb(0x101214),
        }
    }
}

/// What tells a marble from the others without colour. Its trails and its ring follow suit.
#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    Stripes,
    Dots,
    /// No pattern: a mirror.
    Polish,
}

pub struct MarbleLook {
    pub body: Color,
    pub marks: Marks,
    pub marks_colour: Color,
}

impl MarbleLook {
    /// Red is lighter than blue, so that they differ in grey as well.
    pub fn of(colour: Colour) -> Self {
        let (body, marks, marks_colour) = match colour {
            Colour::Red => (0xF0412D, Marks::Stripes, 0xFFEBCC),
            Colour::Blue => (0x1436A8, Marks::Dots, 0xB8DBFF),
            Colour::Steel => (0x7C858F, Marks::Polish, 0xFFFFFF),
        };
        Self { body: rgb(body), marks, marks_colour: rgb(marks_colour) }
    }
}

pub fn marble_colour(colour: Colour) -> Color {
    MarbleLook::of(colour).body
}
