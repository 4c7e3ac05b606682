//! Tests of the public interface, in one binary so that they link once.

mod analysis;
mod authored;
mod board_text;
mod daily;
mod generator;
mod help;
mod ideas;
mod maze;
mod mistakes;
mod packs;
mod piece_files;
mod piece_reference;
mod pieces;
mod programs;
mod rating;
mod reference;
mod replays;
mod results;
mod ron_files;
mod rules;
mod session;
mod solver;

use marble_core::{Board, Direction, Grid, Level, Tile};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const EXAMPLE: &str = "######## #.#O.#R# #....#B# #.#....# #......# #......# ########";

fn board(rows: &str) -> Board {
    Board::from_rows(&rows.split_whitespace().collect::<Vec<_>>()).unwrap()
}

fn level(rows: &str) -> Level {
    Level::new(board(rows))
}

fn moves(letters: &str) -> Vec<Direction> {
    marble_core::parse_moves(letters).unwrap()
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(13460),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Boards with sides in `side` and up to `extra` pieces beside the first red and hole.
fn boards(side: std::ops::RangeInclusive<usize>, extra: usize) -> impl Strategy<Value = Board> {
    let piece =
        prop::sample::select(vec![Tile::Red, Tile::Red, Tile::Blue, Tile::Blue, Tile::Hole]);
    (side.clone(), side, prop::collection::vec(piece, 0..=extra)).prop_flat_map(
        |(rows, columns, pieces)| {
            let cells = rows * columns;
            let places = Just((0..cells).collect::<Vec<_>>()).prop_shuffle();
            (prop::collection::vec(prop::bool::weighted(0.2), cells), places).prop_map(
                move |(walls, places)| {
                    let mut tiles: Vec<Tile> = walls
                        .iter()
                        .map(|&wall| if wall { Tile::Wall } else { Tile::Floor })
                        .collect();
                    for (&place, &piece) in
                        places.iter().zip([Tile::Red, Tile::Hole].iter().chain(&pieces))
                    {
                        tiles[place] = piece;
                    }
                    let tile_at = |cell: marble_core::Cell| {
                        tiles[cell.row as usize * columns + cell.column as usize]
                    };
                    Board::new(Grid::from_fn(rows, columns, tile_at).unwrap()).unwrap()
                },
            )
        },
    )
}

fn tilts(most: usize) -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(prop::sample::select(Direction::ALL.to_vec()), 0..=most)
}
