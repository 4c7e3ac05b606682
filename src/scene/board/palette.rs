//! The plain colours of a board and of its marbles.

use bevy::prelude::*;
use marble_core::Colour;

use super::Look;
use crate::model::places::Place;

pub(super) struct Palette {
    pub table: Color,
    pub floor: Color,
    pub wall: Color,
    pub frame: Color,
}

const fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub fn colour_of([red, green, blue]: [u8; 3]) -> Color {
    Color::srgb_u8(red, green, blue)
}

impl Palette {
    pub fn of(place: &Place, look: Look) -> Self {
        let (table, paper, wall) = (colour_of(place.cloth()), rgb(0xFAF5E8), colour_of(place.wall));
        match (look.high_contrast, look.flat) {
            (true, _) => Self {
                table: rgb(0x101214),
                floor: rgb(0xFFFDF6),
                wall: rgb(0x2A2623),
                frame: rgb(0xB9AE9C),
            },
            (_, true) => Self { table, floor: paper, wall: colour_of(place.ink), frame: paper },
            _ => Self { table, floor: colour_of(place.floor), wall, frame: wall },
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
            // Darker than in flat pictures, since here it also mirrors its place.
            Colour::Steel => (0x7C858F, Marks::Polish, 0xFFFFFF),
        };
        Self { body: rgb(body), marks, marks_colour: rgb(marks_colour) }
    }
}

pub fn marble_colour(colour: Colour) -> Color {
    MarbleLook::of(colour).body
}
