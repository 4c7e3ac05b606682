//! A board and what happens on it, in sentences.

use marble_core::{Board, Cell, Event, Outcome, Position, Roll, Stop, Tile};

use super::{Words, colour, list, say};

/// The most rolls that are described for one tilt. Where more marbles roll, only their falls are told.
const MOST_ROLLS: usize = 6;
const MOST_LISTED: usize = 40;

pub fn place(cell: Cell) -> Words {
    say!("cell-place", row = cell.row + 1, column = cell.column + 1)
}

pub fn tilt(outcome: &Outcome) -> Vec<Words> {
    let colour_of = |marble: usize| colour(outcome.position.marbles()[marble].colour);
    let rolls: Vec<&Roll> = outcome.rolls.iter().filter(|roll| roll.length > 0).collect();
    let is_a_crowd = rolls.len() > MOST_ROLLS;
    let mut told = Vec::from_iter(is_a_crowd.then(|| say!("tell-crowd", count = rolls.len())));
    for roll in rolls.into_iter().filter(|roll| !is_a_crowd || roll.stop.is_fall()) {
        let (colour, place) = (colour_of(roll.marble), place(roll.to));
        told.extend((outcome.path(roll).len() > 1).then(|| say!("tell-tunnel", colour = colour)));
        let stop = match roll.stop {
            Stop::Marble(other) => colour_of(other),
            Stop::Hole => "hole",
            Stop::Cup => "cup",
            Stop::Felt => "felt",
            Stop::Arrow => "arrow",
            Stop::Glass => "glass",
            Stop::Door => "door",
            Stop::Wall => "wall",
        };
        told.push(say!("tell-roll", colour = colour, place = place, stop = stop));
    }
    for event in &outcome.events {
        let sentence = match *event {
            Event::Shattered { .. } => say!("tell-glass-breaks"),
            Event::DoorMoved { open: true, .. } => say!("tell-door-opens"),
            Event::DoorMoved { .. } => say!("tell-door-shuts"),
            Event::Fell { .. }
            | Event::Filled { .. }
            | Event::WentThrough { .. }
            | Event::PlateMoved { .. } => continue,
        };
        if !told.contains(&sentence) {
            told.push(sentence);
        }
    }
    told
}

pub fn tile(tile: Tile) -> Words {
    let id = match tile {
        Tile::Floor => "floor",
        Tile::Wall => "wall",
        Tile::Hole => "hole",
        Tile::Red => "red",
        Tile::Blue => "blue",
        Tile::Felt => "felt",
        Tile::ArrowUp => "arrow-up",
        Tile::ArrowRight => "arrow-right",
        Tile::ArrowDown => "arrow-down",
        Tile::ArrowLeft => "arrow-left",
        Tile::Glass => "glass",
        Tile::Steel => "steel",
        Tile::Cup => "cup",
        Tile::Plate => "plate",
        Tile::Door => "door",
        Tile::Mouth1 => "mouth-1",
        Tile::Mouth2 => "mouth-2",
        Tile::Mouth3 => "mouth-3",
        Tile::Mouth4 => "mouth-4",
    };
    say!("tell-tile", tile = id)
}

/// What a cell is now, whether or not a marble is on it.
fn tile_now(board: &Board, position: &Position, cell: Cell) -> Tile {
    let laid = board.grid().tile(cell);
    if laid.marble().is_some() || position.is_spent(cell) { Tile::Floor } else { laid }
}

fn ground(board: &Board, position: &Position, cell: Cell) -> Words {
    match tile_now(board, position, cell) {
        Tile::Door if board.is_open(position, cell) => say!("tell-open-door"),
        under => tile(under),
    }
}

fn content(board: &Board, position: &Position, cell: Cell) -> Words {
    let ground = ground(board, position, cell);
    match position
        .marble_on(cell)
        .map(|index| say!("tell-tile", tile = colour(position.marbles()[index].colour)))
    {
        Some(marble) if tile_now(board, position, cell) == Tile::Floor => marble,
        Some(marble) => say!("tell-marble-on", marble = marble, ground = ground),
        None => ground,
    }
}

pub fn thing_at(thing: Words, cell: Cell) -> Words {
    say!("tell-thing-at", thing = thing, place = place(cell))
}

pub fn cell(board: &Board, position: &Position, cell: Cell) -> Words {
    thing_at(content(board, position, cell), cell)
}

/// Describes a row from left to right, with cells that are alike counted together.
pub fn row(board: &Board, position: &Position, row: u8) -> Words {
    let cells = board.grid().cells().filter(|cell| cell.row == row);
    let things: Vec<Words> = cells.map(|cell| content(board, position, cell)).collect();
    let runs = things.chunk_by(|one, next| one == next);
    let runs = runs.map(|run| say!("tell-run", thing = run[0].clone(), count = run.len()));
    say!("tell-row", row = row + 1, things = list(runs).map(String::from).unwrap_or_default())
}

/// Where the marbles that are left lie, in the order in which they are told.
pub fn marble_cells(position: &Position) -> Vec<Cell> {
    let mut left: Vec<_> = position.marbles().iter().filter(|marble| !marble.fallen).collect();
    left.sort_by_key(|marble| (marble.colour as usize, marble.cell));
    left.iter().map(|marble| marble.cell).collect()
}

pub fn marbles(board: &Board, position: &Position) -> Vec<Words> {
    match marble_cells(position).as_slice() {
        [] => vec![say!("tell-no-marbles")],
        cells => cells.iter().map(|&at| cell(board, position, at)).collect(),
    }
}

/// The holes and cups first, and then the other pieces.
pub fn holes(board: &Board, position: &Position) -> Vec<Words> {
    let grid = board.grid();
    let is_listed = |cell: &Cell| {
        let tile = grid[*cell];
        (tile == Tile::Hole || tile.piece().is_some() && tile.marble().is_none())
            && !position.is_spent(*cell)
    };
    let mut cells: Vec<Cell> = grid.cells().filter(is_listed).collect();
    cells.sort_by_key(|&cell| (!grid[cell].swallows(), grid[cell]));
    let more = cells.len().checked_sub(MOST_LISTED).filter(|&count| count > 0);
    let told = |&cell: &Cell| thing_at(ground(board, position, cell), cell);
    let more = more.map(|count| say!("tell-more", count = count));
    cells.iter().take(MOST_LISTED).map(told).chain(more).collect()
}
