//! The values of flags: sizes, pars, pieces, times and seeds.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use marble_core::Piece;

use crate::exit::tell;

pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, columns)| rows.trim().parse().ok().zip(columns.trim().parse().ok()));
    sides.ok_or("expected rows and columns, such as 10x10")
}

pub fn par(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    let range = least.trim().parse().ok().zip(most.trim().parse().ok());
    range
        .map(|(least, most)| least..=most)
        .ok_or("expected a number or a range, such as 12 or 8-12")
}

/// A piece's name, or its plural.
pub fn piece() -> impl TypedValueParser<Value = Piece> {
    let plural = |piece: Piece| match piece {
        Piece::Felt => "felts",
        Piece::Arrow => "arrows",
        Piece::Glass => "panes",
        Piece::Steel => "steels",
        Piece::Cup => "cups",
        Piece::Door => "doors",
        Piece::Tunnel => "tunnels",
    };
    let value = move |&piece: &Piece| PossibleValue::new(piece.name()).alias(plural(piece));
    PossibleValuesParser::new(Piece::ALL.iter().map(value)).try_map(move |name| {
        Piece::ALL
            .iter()
            .copied()
            .find(|piece| value(piece).matches(&name, true))
            .ok_or("no such piece")
    })
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds")
}

pub fn seed_or_new(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        tell(format!("seed {seed}"));
        seed
    })
}
